/** The first screen: will it run, and what does it need, lack and make? */
import type { AuditAction } from '../../../../src/audit/audit.js';
import type { Failure, Verdict } from '../../../../src/checks/verdicts.js';
import type { ResultRow } from '../../data.js';
import { type Child, chip, counted, html, message, paragraph, separated } from '../dom.js';
import { facts, list, section } from '../lists/blocks.js';
import { placeLink } from '../lists/rows.js';
import type { Report } from '../report.js';
import { dataSection, programsSection, randomnessSection, softwareSection } from './audit-needs.js';
import { exhibitsSection, modelsSection } from './audit-results.js';
import { heading, remarks, type View } from './view.js';

const FIRST_ITEMS = 5;

/** The worst first. */
const OUTCOMES: Readonly<Record<Verdict['outcome'], { look: string; answer: string; label: string }>> = {
  'will-fail': { look: 'error', answer: 'It will fail.', label: 'will fail' },
  'may-fail': { look: 'warning', answer: 'It may fail.', label: 'may fail' },
  'not-checked': { look: 'warning', answer: 'It is not known whether it runs.', label: 'not checked' },
  'no-failure-found': { look: 'fine', answer: 'No failure found.', label: 'no failure found' },
};

/** Those that are not zero. */
const counts = (numbers: Readonly<Record<string, number | undefined>>): string =>
  Object.entries(numbers)
    .flatMap(([noun, count]) => (count ? counted(count, noun) : []))
    .join(', ');

function banner({ overview: { audit, findings } }: Report): Child {
  const { look, answer } = OUTCOMES[audit.outcome];
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const found = counts({ error: errors, warning: findings.length - errors });
  return html('p', { class: `banner ${look}` }, html('b', {}, answer), found && ` The findings have ${found}.`);
}

function summary({ overview, listed }: Report): Child {
  const { audit, unread, results } = overview;
  const inputs = audit.data.filter(({ used, status }) => used && status !== 'generated');
  const withStatus = (...statuses: string[]): number => inputs.filter(({ status }) => statuses.includes(status)).length;
  const packages = audit.packages.filter(({ used, source }) => used && source !== 'R');
  const repeats = results.filter(({ isRepeat }) => isRepeat).length;
  const lacks = [
    counts({ 'input file': withStatus('missing', 'outside') }),
    unread.length > 0 && `${counted(unread.length, 'place')} where code or data could not be read`,
    packages.some(({ declared }) => !declared) &&
      `the versions of ${counted(packages.filter(({ declared }) => !declared).length, 'package')}`,
  ];
  const count = (kind: ResultRow['kind'], isSaved: boolean): number =>
    listed.filter((result) => result.kind === kind && result.paths.length > 0 === isSaved).length;
  const saved = counts({
    table: count('table', true),
    figure: count('figure', true),
    'data file': count('data', true),
  });
  const shown = counts({ table: count('table', false), figure: count('figure', false) });
  const makes = [
    saved,
    counts({ model: count('model', true) + count('model', false) }),
    shown && `without a file: ${shown}`,
    repeats > 0 && `not counted: ${counted(repeats, 'repeat')} in other scripts`,
  ];
  return facts({
    Needs:
      counts({
        'input file': inputs.length - withStatus('url'),
        download: withStatus('url'),
        package: packages.length,
      }) || 'nothing but R',
    Lacks: lacks.some(Boolean) ? separated(lacks, '; ') : 'nothing that was seen',
    Makes: listed.length > 0 ? separated(makes, '; ') : 'no result',
  });
}

function untracedNote({ listed }: Report): Child {
  const count = listed.filter(({ isUntraced }) => isUntraced).length;
  const note =
    `For the size of the code, the columns of ${counted(count, 'result')} were not traced. Each of these is counted once ` +
    'for its step, and the lists below lack their inputs and restrictions. A report on fewer scripts has them.';
  return count > 0 && html('p', { class: 'banner warning' }, note);
}

function verdictLine(report: Report, verdict: Verdict): Child[] {
  const { file, outcome, willFailAt, mayFailAt, calls, checkedCalls, gaps } = verdict;
  const at = (failure: Failure): Child[] => ['at ', placeLink(report, failure), ': ', ...message(failure.message)];
  const head = [placeLink(report, { file }), ' ', chip(OUTCOMES[outcome].look, OUTCOMES[outcome].label), ' '];
  if (willFailAt)
    return [...head, ...at(willFailAt), ...(mayFailAt ? ['. It may fail before, ', ...at(mayFailAt)] : [])];
  if (mayFailAt) return [...head, ...at(mayFailAt)];
  if (outcome === 'not-checked') return [...head, ...message(gaps[0]?.reason ?? '')];
  return [...head, calls > 0 && `${Math.floor((100 * checkedCalls) / calls)}% of ${counted(calls, 'call')} checked`];
}

export function auditView(report: Report): View {
  const { audit, unread, notices, coverage } = report.overview;
  const action = ({ file, line, message: text }: AuditAction): Child[] =>
    file === undefined
      ? message(text.charAt(0).toUpperCase() + text.slice(1))
      : [placeLink(report, { file, line }), ' ', ...message(text)];
  const verdicts = Object.keys(OUTCOMES).flatMap((outcome) => audit.verdicts.filter((one) => one.outcome === outcome));
  const content = [
    heading('Audit'),
    banner(report),
    summary(report),
    untracedNote(report),
    section('What to do first', list('ol', audit.actions, action, FIRST_ITEMS)),
    section('What could not be read', remarks(report, unread, FIRST_ITEMS)),
    section(
      'Will it run?',
      list('ul', verdicts, (verdict) => verdictLine(report, verdict), FIRST_ITEMS),
    ),
    ...[dataSection, exhibitsSection, modelsSection, softwareSection, programsSection, randomnessSection].map((of) =>
      of(report),
    ),
    section('How it was read', paragraph(`The code was read, not run. ${coverage}`), remarks(report, notices, 0)),
  ];
  return { title: 'Audit', content };
}
