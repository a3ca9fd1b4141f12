/** What to do first: the lists' faults, the worst first and each kind once. */
import { groupBy } from '../../lattice/index.js';
import type { Diagnostic, Failure } from '../checks/index.js';
import { nameOf } from '../project/paths.js';
import { plural } from '../project/printable.js';
import type { Audit, AuditAction, AuditPlace } from './audit.js';

type Lists = Omit<Audit, 'outcome' | 'actions'>;

const MAX_NAMES = 3;
/** The lists say these better. */
const TOLD_BY_LISTS: ReadonlySet<string> = new Set(['unseeded-random']);

function some(names: readonly string[]): string {
  const shown = names.slice(0, MAX_NAMES).map((name) => `\`${name}\``);
  return shown.join(', ') + (names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : '');
}

const keyOf = ({ file, line }: AuditPlace): string => `${line} ${file}`;
const filesOf = (items: readonly { readonly path: string }[]): string => some(items.map(({ path }) => nameOf(path)));

/** One for each rule. A missing input is the data's action. */
function ofFindings({ diagnostics, verdicts, data }: Lists): (AuditAction & { readonly isError: boolean })[] {
  const reads = new Set(data.flatMap(({ status, readAt }) => (status === 'missing' ? readAt.map(keyOf) : [])));
  const syntaxErrors = verdicts
    .flatMap(({ willFailAt, mayFailAt }) => [willFailAt ?? [], mayFailAt ?? []].flat())
    .filter(({ rule }) => rule === 'syntax-error')
    .map((failure) => ({ ...failure, stops: true, severity: 'error' as const }));
  const findings: (Pick<Diagnostic, 'stops' | 'severity' | 'suggestion'> & Omit<Failure, 'via'>)[] = [
    ...syntaxErrors,
    ...diagnostics.filter(
      (one) => !TOLD_BY_LISTS.has(one.rule) && !(one.rule === 'missing-input' && reads.has(keyOf(one))),
    ),
  ];
  return [...groupBy(findings, ({ rule, severity }) => `${rule} ${severity}`).values()].flatMap(([first, ...rest]) => {
    if (!first) return [];
    const { file, line, stops, severity, message, suggestion } = first;
    const more = rest.length > 0 ? ` (and ${rest.length} more like it)` : '';
    const text = `${message}${suggestion === undefined ? '' : `; ${suggestion}`}${more}`;
    return { topic: 'diagnostics', stops, file, line, message: text, isError: severity === 'error' };
  });
}

function ofLists({ data, packages, software, randomness, programs, unwrittenOutputs }: Lists): AuditAction[] {
  const missing = data.filter(({ status }) => status === 'missing');
  const absent = missing.filter(({ namedBy }) => namedBy.length === 0);
  const named = missing.filter(({ namedBy }) => namedBy.length > 0);
  const undeclared = packages.filter(({ used, declared, source }) => used && !declared && source !== 'R');
  const unseeded = randomness.filter(({ seed, doubt }) => !seed && doubt === undefined);
  const orphans = unwrittenOutputs.filter(({ namedBy, perhapsWrittenAt }) => namedBy.length === 0 && !perhapsWrittenAt);
  const entries = programs.filter(({ role, language }) => role === 'entry' && language === 'r');
  const needsMaster = entries.length > 2 && programs.every(({ role }) => role !== 'master');
  const action = (
    topic: AuditAction['topic'],
    items: readonly unknown[],
    message: string,
    place?: AuditPlace,
  ): AuditAction[] =>
    items.length > 0 ? [{ topic, stops: topic === 'data', file: place?.file, line: place?.line, message }] : [];
  return [
    ...action(
      'data',
      absent,
      `supply ${plural(absent.length, 'missing input')}, or say how to get access: ${filesOf(absent)}`,
      absent[0]?.readAt[0],
    ),
    ...action(
      'data',
      named,
      `see whether a program that was not read makes ${filesOf(named)}, which R needs and the package lacks`,
      named[0]?.namedBy[0],
    ),
    ...action('randomness', unseeded, `set a seed: ${plural(unseeded.length, 'random draw')} without one`, unseeded[0]),
    ...(software.manifests.length > 0
      ? action('packages', undeclared, `declare ${some(undeclared.map(({ name }) => name))}`, undeclared[0]?.usedAt[0])
      : action(
          'packages',
          undeclared,
          `record the versions of R and of ${plural(undeclared.length, 'package')}: there is no renv.lock or DESCRIPTION`,
        )),
    ...action('exhibits', orphans, `add the code that makes ${filesOf(orphans)}`),
    ...action('programs', needsMaster ? entries : [], `add a master script: ${entries.length} scripts are run by hand`),
  ];
}

export function actionsOf(lists: Lists): AuditAction[] {
  const [findings, others] = [ofFindings(lists), ofLists(lists)];
  const found = (wanted: (one: (typeof findings)[number]) => boolean): AuditAction[] =>
    findings.filter(wanted).map(({ topic, stops, file, line, message }) => ({ topic, stops, file, line, message }));
  return [
    ...found(({ isError }) => isError),
    ...others.filter(({ stops }) => stops),
    ...found(({ isError, stops }) => !isError && stops),
    ...found(({ isError, stops }) => !isError && !stops),
    ...others.filter(({ stops }) => !stops),
  ];
}
