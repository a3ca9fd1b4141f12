import { addTo, printShape, wholeSlice } from '../../lattice/index.js';
import { placeOf } from '../../src/program/index.js';
import type { Diagnostic, Verdict } from '../../src/checks/index.js';
import type { SourcePlace } from '../../src/program/places.js';
import { type Colors, plural, printable } from '../terminal.js';
import { renderVerdicts } from './verdicts.js';

const MAX_LINE = 140;
const MAX_LISTED_LINES = 12;
const MAX_LISTED_FILES = 6;

export interface Totals {
  readonly scripts: number;
  readonly syntaxErrors: number;
  /** How many findings the baseline has accounted for, and how many of its own were not found. */
  readonly baseline?: { readonly known: number; readonly gone: number };
}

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

const gravityOf = ({ severity, stops }: Diagnostic): number => (severity === 'error' ? 2 : Number(stops));

/** Findings that read alike, such as a name that is misspelt throughout. The worst come first, and else the earliest. */
function withRepeats(diagnostics: readonly Diagnostic[]): Diagnostic[][] {
  const groups = new Map<string, Diagnostic[]>();
  for (const diagnostic of diagnostics.toSorted((a, b) => gravityOf(b) - gravityOf(a))) {
    const { file, rule, severity, message, subject, suggestion } = diagnostic;
    // A name means the same only within its script. There, a column is one subject whichever table lacks it.
    const about = subject && [file, subject.shape.kind === 'dataset' ? '' : subject.code];
    addTo(groups, JSON.stringify([rule, severity, message, about, suggestion]), diagnostic);
  }
  return [...groups.values()];
}

function listed(items: readonly string[], limit: number, separator: string, noun: string): string {
  const rest = items.length - limit;
  return rest > 1 ? `${items.slice(0, limit).join(separator)} and ${rest} more ${noun}` : items.join(separator);
}

/** `on lines 3, 8; in fit.R on line 2`. */
function describePlaces(places: readonly SourcePlace[], home: SourcePlace): string {
  const byFile = new Map<string, number[]>([[home.file, []]]);
  for (const { file, line } of places) if (file !== home.file || line !== home.line) addTo(byFile, file, line);
  const parts = [...byFile].flatMap(([file, all]) => {
    const lines = [...new Set(all)].sort((a, b) => a - b).map(String);
    const where = `on line${lines.length > 1 ? 's' : ''} ${listed(lines, MAX_LISTED_LINES, ', ', 'lines')}`;
    return lines.length === 0 ? [] : file === home.file ? where : `in ${file} ${where}`;
  });
  return listed(parts, MAX_LISTED_FILES, '; ', 'scripts');
}

const quoted = ({ file, line, source }: SourcePlace & { readonly source: string }): string =>
  `${file}:${line}: ${wholeSlice(source.trim(), 0, MAX_LINE)}`;

function renderFinding(group: readonly Diagnostic[], colors: Colors): string {
  const [diagnostic, ...repeats] = group;
  if (!diagnostic) return '';
  const { severity, rule, message, subject, origin, calls, suggestion, evidence } = diagnostic;
  const paint = severity === 'error' ? colors.red : colors.yellow;
  const notes: [string, string | undefined][] = [
    ['shape', subject && `\`${subject.code}\` is ${printShape(subject.shape)}`],
    ['from', origin && quoted(origin)],
    ...evidence.map((one): [string, string] => ['why', `${one.file}:${one.line}: ${one.message}`]),
    ['via', calls.map((call) => `${call.function}() at ${call.file}:${call.line}`).join(' > ')],
    ['hint', suggestion],
    ['also', describePlaces([...repeats, ...group.flatMap(({ consequences }) => consequences)], diagnostic)],
  ];
  return [
    `${colors.bold(printable(placeOf(diagnostic)))}: ${paint(severity)}: ${printable(message)} ${colors.dim(`[${rule}]`)}`,
    ...excerpt(diagnostic, paint, colors),
    ...notes.flatMap(([label, text]) => (text ? `  ${colors.cyan(`${label}:`.padEnd(6))} ${printable(text)}` : [])),
  ].join('\n');
}

function summary(diagnostics: readonly Diagnostic[], { scripts, syntaxErrors, baseline }: Totals): string {
  const warnings = diagnostics.filter(({ severity }) => severity === 'warning').length;
  const errors = diagnostics.length - warnings + syntaxErrors;
  const counts =
    errors + warnings > 0 ? `${plural(errors, 'error')} and ${plural(warnings, 'warning')}` : 'Nothing found';
  const total = `${counts} in ${plural(scripts, 'script')}.`;
  if (!baseline) return total;
  const gone =
    baseline.gone > 0 ? ` It lists ${baseline.gone} more that no longer occur${baseline.gone > 1 ? '' : 's'}.` : '';
  return `${total}\nThe baseline hides ${plural(baseline.known, 'known finding')}.${gone}`;
}

export const renderFindings = (diagnostics: readonly Diagnostic[], colors: Colors): string[] =>
  withRepeats(diagnostics).map((group) => renderFinding(group, colors));

export const renderCheck = (
  diagnostics: readonly Diagnostic[],
  verdicts: readonly Verdict[],
  totals: Totals,
  colors: Colors,
): string =>
  [...renderFindings(diagnostics, colors), summary(diagnostics, totals), renderVerdicts(verdicts, colors)].join('\n\n');
