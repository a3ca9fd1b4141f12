import { groupBy, printShape } from '../../lattice/index.js';
import { type Binding, type Coverage, coverageOf, describeCoverage, listedBindings } from '../../src/program/index.js';
import { analyseInput } from '../input.js';
import type { CommandOptions } from '../options.js';
import { finish, jsonDocument, outputColors } from '../output.js';
import { type Colors, printable } from '../terminal.js';

const MAX_ALIGNED_NAME = 28;

function renderFile(file: string, bindings: readonly Binding[], colors: Colors): string {
  const rows = bindings.map(({ line, column, name, role, shape }) => ({
    place: `${line}:${column}`,
    label: printable(role === 'assignment' ? name : `${name} (${role})`),
    shape: (shape.kind === 'unknown' || shape.kind === 'unreachable' ? colors.dim : String)(
      printable(printShape(shape)),
    ),
  }));
  const placeWidth = rows.reduce((width, { place }) => Math.max(width, place.length), 0);
  const labelWidth = rows.reduce((width, { label }) => Math.max(width, Math.min(label.length, MAX_ALIGNED_NAME)), 0);
  const lines = rows.map(
    ({ place, label, shape }) =>
      `  ${colors.dim(place.padEnd(placeWidth))}  ${colors.cyan(label.padEnd(labelWidth))}  ${shape}`,
  );
  return [colors.bold(printable(file)), ...lines].join('\n');
}

function renderText(bindings: readonly Binding[], coverage: Coverage, colors: Colors): string {
  const byFile = groupBy(bindings, ({ file }) => file);
  const files = [...byFile].map(([file, own]) => renderFile(file, own, colors));
  return [...files, printable(describeCoverage(coverage))].join('\n\n');
}

type Options = CommandOptions<'text' | 'json'> & { readonly explain?: string };

export async function run(paths: readonly string[], options: Options): Promise<void> {
  if (options.explain !== undefined) return (await import('./explain.js')).run(options.explain, paths, options);
  const analysis = await analyseInput(paths, options, { wantsEdges: false });
  const [bindings, coverage] = [listedBindings(analysis), coverageOf(analysis)];
  const text =
    options.format === 'json'
      ? jsonDocument(analysis, { bindings, coverage })
      : renderText(bindings, coverage, outputColors(options));
  finish(analysis, text, options);
}
