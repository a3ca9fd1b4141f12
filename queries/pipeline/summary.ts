import { groupBy } from '../../lattice/index.js';
import type { Pipeline } from '../../src/recognizer/index.js';
import { filePrefix } from '../place.js';

export function summarize({ steps, edges }: Pipeline): string[] {
  if (steps.length === 0) return ['  No steps.'];
  const incoming = groupBy(edges, ({ to }) => to);
  return steps.map(({ id, kind, evidence, file, line, code }) => {
    const sources = [...new Set(incoming.get(id)?.map(({ from }) => from))];
    const notes = [`${filePrefix(file) || 'line '}${line}`, ...(evidence === 'assumed' ? [evidence] : [])];
    return `  - ${id} ${kind} (${notes.join(', ')}) \`${code}\`${sources.length > 0 ? ` from ${sources.join(', ')}` : ''}`;
  });
}
