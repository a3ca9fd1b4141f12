import { printShape, wholeSlice } from '../../lattice/index.js';
import { placeOf } from '../../src/program/index.js';
import type { Diagnostic } from '../../src/checks/index.js';
import { type Colors, plural, printable } from '../terminal.js';

const MAX_LINE = 140;

/** The source line, cut to the part around the expression, with a mark under it. */
function excerpt(
  { source, line, column, endLine, endColumn }: Diagnostic,
  paint: (text: string) => string,
  colors: Colors,
): string[] {
  const from = Math.max(0, Math.min(column - 1 - MAX_LINE / 4, source.length - MAX_LINE));
  const shown = (start: number, end: number): string => printable(wholeSlice(source, start, end).replaceAll('\t', ' '));
  const end = Math.min(endLine === line ? endColumn - 1 : source.trimEnd().length, from + MAX_LINE);
  const gutter = ' '.repeat(String(line).length);
  return [
    `  ${colors.dim(`${line} |`)} ${shown(from, from + MAX_LINE)}`,
    `  ${colors.dim(`${gutter} |`)} ${' '.repeat(shown(from, column - 1).length)}${paint('^'.repeat(Math.max(shown(column - 1, end).length, 1)))}`,
  ];
}

/** Findings with one cause, such as a name that is misspelt throughout a script, in the order of their first. */
function byCause(diagnostics: readonly Diagnostic[]): Diagnostic[][] {
  const groups = new Map<string | Diagnostic, Diagnostic[]>();
  for (const diagnostic of diagnostics) {
    const { file, rule, severity, message, subject, suggestion, calls } = diagnostic;
    const key =
      subject && calls.length === 0
        ? JSON.stringify([file, rule, severity, message, subject.code, suggestion])
        : diagnostic;
    const group = groups.get(key);
    if (group) group.push(diagnostic);
    else groups.set(key, [diagnostic]);
  }
  return [...groups.values()];
}

function renderCause([diagnostic, ...repeats]: readonly Diagnostic[], colors: Colors): string {
  if (!diagnostic) return '';
  const lines = [...new Set(repeats.map(({ line }) => line))];
  const { severity, rule, message, subject, origin, calls, suggestion } = diagnostic;
  const paint = severity === 'error' ? colors.red : colors.yellow;
  const notes: [string, string | undefined][] = [
    ['shape', subject && `\`${subject.code}\` is ${printShape(subject.shape)}`],
    ['from', origin && `${origin.file}:${origin.line}: ${wholeSlice(origin.source.trim(), 0, MAX_LINE)}`],
    ['via', calls.map((call) => `${call.function}() at ${call.file}:${call.line}`).join(' > ')],
    ['hint', suggestion],
    ['also', lines.length > 0 ? `on line${lines.length > 1 ? 's' : ''} ${lines.join(', ')}` : undefined],
  ];
  return [
    `${colors.bold(printable(placeOf(diagnostic)))}: ${paint(severity)}: ${printable(message)} ${colors.dim(`[${rule}]`)}`,
    ...excerpt(diagnostic, paint, colors),
    ...notes.flatMap(([label, text]) => (text ? `  ${colors.cyan(`${label}:`.padEnd(6))} ${printable(text)}` : [])),
  ].join('\n');
}

export function renderDiagnostics(diagnostics: readonly Diagnostic[], scripts: number, colors: Colors): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const counts = `${plural(errors, 'error')} and ${plural(diagnostics.length - errors, 'warning')}`;
  const total = `${diagnostics.length === 0 ? 'Nothing found' : counts} in ${plural(scripts, 'script')}.`;
  return [...byCause(diagnostics).map((group) => renderCause(group, colors)), total].join('\n\n');
}
