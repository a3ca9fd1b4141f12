/** Lineage as lines for a reader, for the command and the REPL. */
import { groupBy } from '../../lattice/index.js';
import { plural, printable } from '../project/printable.js';
import type { LineagePlace, LineageStep, RawColumn, ResultLineage, VariableLineage } from './lineage.js';
import { ALL_COLUMNS } from './sources.js';

export interface LineageStyle {
  readonly bold: (text: string) => string;
  readonly dim: (text: string) => string;
  readonly yellow: (text: string) => string;
}

const plain = (text: string): string => text;
const PLAIN: LineageStyle = { bold: plain, dim: plain, yellow: plain };

/** In a list of many results, so much is shown of each list. */
const BRIEF = { columns: 12, lines: 6 };
const LABEL_WIDTH = 10;

const placeText = ({ file, line }: LineagePlace): string => `${file}:${line}`;
const stepText = (step: LineageStep): string => `${step.code}  (${placeText(step)})`;

function cut(items: readonly string[], limit: number): string[] {
  return items.length > limit + 1 ? [...items.slice(0, limit), `and ${items.length - limit} more`] : [...items];
}

function byFile(sources: readonly RawColumn[], limit: number): string[] {
  const name = ({ column, possible }: RawColumn): string =>
    column === ALL_COLUMNS ? 'all columns' : possible ? `${column} (perhaps)` : column;
  return [...groupBy(sources, ({ file }) => file)].map(
    ([file, own]) => `${file}: ${cut(own.map(name), limit).join(', ')}`,
  );
}

/** As `byFile`; but in a list of many results, three or more files with the same columns share a line. */
function fileLines(sources: readonly RawColumn[], isBrief: boolean): string[] {
  if (!isBrief) return byFile(sources, Infinity);
  const files = [...groupBy(sources, ({ file }) => file).values()];
  const alike = groupBy(files, (own) => JSON.stringify(own.map(({ column, possible }) => [column, possible])));
  return [...alike.values()].flatMap((group) => {
    const [first = [], ...others] = group;
    const shared = first.map((source) => ({ ...source, file: `${source.file} and ${others.length} more files` }));
    return byFile(others.length > 1 ? shared : group.flat(), BRIEF.columns);
  });
}

function variableLines({ name, role, sources, chain }: VariableLineage, limit: number): string[] {
  const from = sources.length > 0 ? ` from ${byFile(sources, limit).join('; ')}` : '';
  const title = `${name}${role && role !== 'covariates' ? ` (${role})` : ''}${from}`;
  return [title, ...cut(chain.map(stepText), limit).map((line) => `  ${line}`)];
}

function sections(result: ResultLineage, isBrief: boolean): [label: string, lines: string[]][] {
  const { sources, inputs, restrictions, models, variables, gaps, calls, paths } = result;
  const lines = isBrief ? BRIEF.lines : Infinity;
  const rowsOnly = inputs.filter((file) => !sources.some((source) => source.file === file));
  const modelLines = models.flatMap((model) => [
    `${model.name ?? model.code}  (${placeText(model)})`,
    ...model.restrictions.filter((step) => !restrictions.includes(step)).map((step) => `  only ${stepText(step)}`),
  ]);
  const steps = restrictions.map((step, at) => `${at + 1}. ${stepText(step)}`);
  return [
    ['via', calls.map(stepText)],
    ['writes', [...paths]],
    [
      'uses',
      cut(
        fileLines(
          sources.filter(({ how }) => how === 'direct'),
          isBrief,
        ),
        lines,
      ),
    ],
    [
      'rows by',
      cut(
        [
          ...fileLines(
            sources.filter(({ how }) => how === 'indirect'),
            isBrief,
          ),
          ...rowsOnly,
        ],
        lines,
      ),
    ],
    [
      'sample',
      steps.length > 0 || inputs.length === 0 || models.length > 0 ? cut(steps, lines) : ['no step drops rows'],
    ],
    ['models', cut(modelLines, 2 * lines)],
    ['variables', isBrief ? [] : variables.flatMap((variable) => variableLines(variable, lines))],
    [
      'unknown',
      cut(
        gaps.map((gap) => `${gap.reason}  (${placeText(gap)})`),
        isBrief ? 2 : Infinity,
      ),
    ],
  ];
}

function resultLines(result: ResultLineage, isBrief: boolean, { bold, dim, yellow }: LineageStyle): string[] {
  const { kind, name, code, dependence } = result;
  const how = { direct: '', indirect: ' [chooses its rows]', perhaps: ' [perhaps]' }[dependence ?? 'direct'];
  const title = `${bold(printable(`${kind} ${placeText(result)}`))}${how}  ${printable(name ? `${name} <- ${code}` : code)}`;
  const body = sections(result, isBrief).flatMap(([label, lines]) =>
    lines.map(
      (line, at) =>
        `  ${(label === 'unknown' ? yellow : dim)((at === 0 ? label : '').padEnd(LABEL_WIDTH))}${printable(line)}`,
    ),
  );
  return [title, ...(body.length > 0 ? body : [`  ${dim('no raw data')}`])];
}

/** Up to so many results are shown with all of their lists, and with the chain of each variable. */
const MAX_DETAILED = 5;

export function lineageLines(all: readonly ResultLineage[], isChosen: boolean, style = PLAIN): string[] {
  if (all.length === 0) return [isChosen ? 'No result.' : 'The code makes no model, table, figure or file.'];
  const ids = new Set(all.map(({ id }) => id));
  const results = all.filter(({ savedBy }) => savedBy === undefined || !ids.has(savedBy));
  const isBrief = results.length > MAX_DETAILED;
  const incomplete = results.filter(({ complete }) => !complete).length;
  const total = `${plural(results.length, 'result')}, ${incomplete > 0 ? `${incomplete} not complete` : 'complete'}.`;
  return [
    ...results.flatMap((result) => [...resultLines(result, isBrief, style), '']),
    style.dim(isBrief ? `${total} Choose one, as FILE:LINE, to see all of it and how its variables were made.` : total),
  ];
}
