import { QUERIES } from '../../queries/catalog.js';
import type { FlowrCommand } from '../../src/flowr/session.js';
import { GAP, widthOf, wrapped } from '../layout.js';
import { widthFor } from '../terminal.js';
import { QUESTIONS } from './questions.js';

type Bold = (text: string) => string;

const filled = (text: string): string[] => wrapped([[text]], widthFor(process.stdout));

function table(rows: readonly (readonly [string, string])[], bold: Bold): string[] {
  const width = widthOf(rows.map(([name]) => name));
  return rows.flatMap(([name, text]) =>
    wrapped([[GAP + name.padEnd(width), bold], [GAP + text]], widthFor(process.stdout), width + 2 * GAP.length),
  );
}

const CODE_HELP = [
  'CODE is R code, bare or in quotes, or file://PATH for a script or a folder. \\n starts a new line.',
  'Without CODE, a command works on the previous input.',
];

export function commandHelp(commands: readonly FlowrCommand[], bold: Bold): string {
  const flowrs = commands
    .filter(({ kind, names }) => kind === 'code' && !names[0]?.startsWith('query'))
    .map(({ names: [name, ...aliases], description }): [string, string] => [
      `:${name ?? ''} CODE`,
      description.replace(/, start with .*/, '') + (aliases.length > 0 ? ` (:${aliases.join(', :')})` : ''),
    ]);
  const rows: (readonly [string, string])[] = [
    ...QUESTIONS.flatMap(({ help }) => help),
    ['NAME', 'What this variable holds at the end'],
    ['[FILE:]LINE@NAME', 'What it holds there'],
    [':notices', 'List every notice and warning'],
    [':query QUERY CODE', 'Answer a query; :query help lists them'],
    [':query* QUERY CODE', 'The same, as JSON'],
    [':version', 'Print the versions of shapeflow and flowR'],
    [':help', 'Print this text (:h, :?)'],
    [':quit', 'Leave, as Ctrl-D does (:q, :exit)'],
  ];
  const ours = `shapeflow's queries are ${QUERIES.map(({ type }) => `@${type}`).join(', ')}.`;
  const notes = [
    ...CODE_HELP,
    "A RESULT is a written file's path, a variable, or a place such as fit.R:12.",
    'A ; between commands runs them in turn.',
    ours,
  ];
  // The reader's eye is at the prompt, so what is used most stands nearest to it.
  const views = ["flowR's views of the code:", ...table(flowrs, bold)];
  return [...views, '', 'Commands:', ...table(rows, bold), '', ...notes.flatMap(filled)].join('\n');
}

export function queryHelp(types: readonly string[], bold: Bold): string {
  const flowrs = types.filter((type) => !QUERIES.some((query) => query.type === type));
  return [
    ':query @TYPE [(CRITERION;...)] CODE',
    ':query [{"type": "TYPE", ...}, ...] CODE',
    '',
    ...table(
      QUERIES.map(({ type, description }) => [`@${type}`, description]),
      bold,
    ),
    '',
    `flowR's own: ${flowrs.map((type) => `@${type}`).join(' ')}`,
    '',
    'A CRITERION is LINE@NAME, LINE:COLUMN or $ID. The first two may follow FILE: to pick a script.',
    ...CODE_HELP,
    '',
    '  :query @binding-shape (2@y) x <- list(a = 1)\\ny <- x$a',
    '  :query [{"type": "binding-shape", "filter": ["12@x"], "explain": true}] file://analysis.R',
  ].join('\n');
}
