/** A comment for a pull request. */
import type { Cause } from '../../src/changes/index.js';
import { code, fenceFor, message, text } from '../markdown.js';
import { plural, printable } from '../terminal.js';
import {
  codeLines,
  first,
  type Group,
  groupsOf,
  placeText,
  type Report,
  summaryOf,
  titlesOf,
  wasTold,
} from './outline.js';

const TITLE = '### Results that this change touches';

/** GitHub takes 65,536 characters. */
const MAX_LENGTH = 40_000;
const MAX_RESULTS = 10;
const MAX_CAUSES = 5;
const MAX_FINDINGS = 20;
const MAX_FINDING_LENGTH = 400;

function fenced(cause: Cause): string[] {
  const lines = codeLines(cause).map(([sign, own]) => `${sign} ${printable(own)}`);
  const fence = fenceFor(lines.join('\n'));
  return [`${fence}diff`, ...lines, fence].map((line) => `  ${line}`);
}

function causeLines(cause: Cause, isTold: boolean): string[] {
  const { through } = cause;
  const way = through ? `, through ${code(placeText(through))}: ${message(through.reason)}` : '';
  return [`- ${message(cause.message)} (${code(placeText(cause))})${way}`, ...(isTold ? [] : fenced(cause))];
}

function groupText(group: Group, told: Set<string>): string {
  const [titles, moreResults] = first(titlesOf(group), MAX_RESULTS);
  const [causes, moreCauses] = first(group.causes, MAX_CAUSES);
  const heads = [
    ...titles.map(
      ({ kind, place, what, times }) =>
        `**${group.status}** ${kind} ${code(what)} at ${code(place)}${times > 1 ? `, ${times} times` : ''}`,
    ),
    ...(moreResults > 0 ? [`and ${moreResults} more`] : []),
  ];
  const reasons = [
    ...causes.flatMap((cause) => causeLines(cause, wasTold(told, cause))),
    ...(moreCauses > 0 ? [`- and ${moreCauses} more causes`] : []),
  ];
  return [heads.join('\\\n'), ...(reasons.length > 0 ? [reasons.join('\n')] : [])].join('\n\n');
}

function listText(title: string, items: readonly { file: string; line?: number; message: string }[]): string[] {
  const [shown, rest] = first(items, MAX_FINDINGS);
  const lines = shown.map(
    ({ file, line, message: own }) =>
      `- ${code(line ? `${file}:${line}` : file)} ${message(own.slice(0, MAX_FINDING_LENGTH))}`,
  );
  return items.length > 0 ? [`**${title}**`, [...lines, ...(rest > 0 ? [`- and ${rest} more`] : [])].join('\n')] : [];
}

export function renderMarkdown(report: Report): string {
  const { diagnostics, problems } = report;
  const [told, blocks] = [new Set<string>(), [] as string[]];
  let [length, left] = [0, 0];
  for (const group of groupsOf(report)) {
    const block = groupText(group, told);
    if ((length += block.length) <= MAX_LENGTH) blocks.push(block);
    else left += group.results.length;
  }
  const errors = problems.filter(({ severity }) => severity === 'error');
  return [
    TITLE,
    text(summaryOf(report)),
    ...blocks,
    ...(left > 0 ? [`${plural(left, 'more result')} did not fit; \`--format json\` lists all.`] : []),
    ...listText(
      `${plural(diagnostics.length, 'new finding')} of \`check\``,
      diagnostics.map((one) => ({ ...one, message: `${one.severity}: ${one.message}` })),
    ),
    ...listText(
      'Not analysed in full',
      errors.map((one) => ({ ...one, message: `(${one.version}) ${one.message}` })),
    ),
  ].join('\n\n');
}
