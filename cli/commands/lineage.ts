import { lineageOf } from '../../src/lineage/index.js';
import { lineageLines } from '../../src/lineage/text.js';
import { analyseInput } from '../input.js';
import type { CommandOptions } from '../options.js';
import { finish, jsonDocument, outputColors } from '../output.js';

interface LineageCommand extends CommandOptions<'text' | 'json'> {
  readonly of?: string;
  readonly column?: string;
}

export async function run(paths: readonly string[], options: LineageCommand): Promise<void> {
  const { of, column, format } = options;
  const analysis = await analyseInput(paths, options, { traces: true, wantsEdges: false });
  const lineage = lineageOf(analysis, { of, column });
  const text = (): string =>
    lineageLines(lineage.results, (of ?? column) !== undefined, outputColors(options)).join('\n');
  finish(analysis, format === 'json' ? jsonDocument(analysis, lineage) : text(), options);
}
