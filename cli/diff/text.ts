import type { Cause } from '../../src/changes/index.js';
import { renderFindings } from '../check/text.js';
import { type Colors, plural, printable } from '../terminal.js';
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

const MAX_RESULTS = 12;
const MAX_CAUSES = 6;

function causeLines(cause: Cause, isTold: boolean, colors: Colors): string[] {
  const { message, through } = cause;
  const paint = { '-': colors.red, '+': colors.green, ' ': colors.dim };
  return [
    `  ${printable(message)} ${colors.dim(`(${printable(placeText(cause))})`)}`,
    ...(isTold ? [] : codeLines(cause).map(([sign, code]) => `    ${paint[sign](`${sign} ${printable(code)}`)}`)),
    ...(through ? [`    ${colors.yellow('through')} ${printable(`${placeText(through)}: ${through.reason}`)}`] : []),
  ];
}

/** The code of a cause is shown once, in `told`'s lifetime. */
function groupLines(group: Group, told: Set<string>, colors: Colors): string[] {
  const { status } = group;
  const paint = status === 'unsure' ? colors.yellow : status === 'added' ? colors.green : colors.red;
  const [titles, moreResults] = first(titlesOf(group), MAX_RESULTS);
  const [causes, moreCauses] = first(group.causes, MAX_CAUSES);
  return [
    ...titles.map(
      ({ kind, place, what, times }) =>
        `${paint(status)} ${colors.bold(`${kind} ${printable(place)}`)}  ${printable(what)}${times > 1 ? colors.dim(`  (${times} times)`) : ''}`,
    ),
    ...(moreResults > 0 ? [colors.dim(`and ${moreResults} more`)] : []),
    ...causes.flatMap((cause) => causeLines(cause, wasTold(told, cause), colors)),
    ...(moreCauses > 0 ? [colors.dim(`  and ${moreCauses} more causes; --format json lists all`)] : []),
  ];
}

export function renderText(report: Report, colors: Colors): string {
  const { diagnostics } = report;
  const told = new Set<string>();
  const findings =
    diagnostics.length > 0
      ? [colors.bold(`${plural(diagnostics.length, 'new finding')} of check:`), ...renderFindings(diagnostics, colors)]
      : [];
  return [
    ...groupsOf(report).map((group) => groupLines(group, told, colors).join('\n')),
    printable(summaryOf(report)),
    ...findings,
  ].join('\n\n');
}
