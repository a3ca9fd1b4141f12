/** Finds the code that `--of` names: the calls that write a file, or what stands at a criterion. */
import { distance } from 'fastest-levenshtein';
import { nodesOnLine } from '../flowr/node-index.js';
import { statementAround } from '../flowr/statements.js';
import type { Expr } from '../flowr/syntax.js';
import { nameOrString, rootOfTarget } from '../flowr/walk.js';
import type { Definition, FileAccess } from '../interpreter/facts.js';
import { type Criterion, definitionAt, resolveCriterion } from '../program/criteria.js';
import type { AnalysisRun } from '../program/run.js';
import { InputError } from '../project/errors.js';
import { absolutePath, fitsPattern, hasStem, nameOf, UNKNOWN_PART, withSlashes } from '../project/paths.js';
import { pathOf } from '../recognizer/files.js';

/** A written file's path, a line such as `fit.R:12`, or any criterion. */
export type ResultSelector = Criterion;

export interface Selection {
  /**
   * For a file, the calls that write it or open its device. For a line, the statements that start on it, or else the one
   * that covers it. For a name that is assigned, the assignment or the call that binds it; else the criterion's node.
   */
  readonly nodes: readonly Expr[];
  /** The writes of the file; empty for a criterion. */
  readonly writes: readonly FileAccess[];
  /** The variable that the criterion names. */
  readonly definition?: Definition;
}

const MAX_LISTED = 5;
const LINE = /^(?:(.+):)?(\d+)$/s;
const CRITERION = /^(?:\$-?\d+|(?:.+:)?\d+(?:@.+|:\d+))$/s;

function nearest(wanted: string, known: Iterable<string>): string {
  const apart = (text: string): number => Math.min(distance(wanted, text), distance(nameOf(wanted), nameOf(text)) + 1);
  const all = [...new Set(known)].sort((a, b) => apart(a) - apart(b));
  const rest = all.length - MAX_LISTED;
  return all.slice(0, MAX_LISTED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

const writesIn = ({ facts }: AnalysisRun): FileAccess[] => facts.files.filter(({ access }) => access === 'write');

/** The exact path goes before an ending of it, and that before a path of which only parts are known. */
function writesOf(run: AnalysisRun, given: string): FileAccess[] {
  const wanted = withSlashes(given).replace(/^\.\//, '');
  const places = [absolutePath(wanted), absolutePath(run.workspace.root, wanted)];
  const spellings = (write: FileAccess): string[] => [pathOf(run, write) ?? [], write.path?.text ?? []].flat();
  const fits = (text: string): boolean =>
    text.includes(UNKNOWN_PART) &&
    hasStem(text) &&
    (fitsPattern(text, wanted) ||
      (!wanted.includes('/') && hasStem(nameOf(text)) && fitsPattern(nameOf(text), wanted)));
  const tests: ((write: FileAccess) => boolean)[] = [
    (write) => pathOf(run, write) === wanted,
    ({ location }) => location !== undefined && places.includes(location.path),
    (write) => spellings(write).some((text) => text === wanted || text.endsWith(`/${wanted}`)),
    (write) => spellings(write).some(fits),
  ];
  const all = writesIn(run);
  const found = tests.map((test) => all.filter(test)).find((writes) => writes.length > 0) ?? [];
  const paths = new Set(found.flatMap((write) => pathOf(run, write) ?? []));
  if (paths.size > 1) throw new InputError(`${given} may be any of ${nearest(wanted, paths)}`);
  const live = found.filter(({ dead }) => !dead);
  return live.length > 0 ? live : found;
}

function noSuchResult(run: AnalysisRun, given: string): InputError {
  const script = run.facts.scripts.find(({ path }) => path === absolutePath(given) || path.endsWith(`/${given}`));
  if (script)
    return new InputError(`${given} is a script; name a result in it, as ${given}:LINE or ${given}:LINE@NAME`);
  const place = ({ node }: Definition): string => `${run.displayPath(node.script.path)}:${node.line}@${given}`;
  const variables = run.facts.definitions.filter(({ name, role }) => name === given && role !== 'parameter');
  if (variables.length > 0) {
    const places = nearest('', variables.map(place));
    return new InputError(`\`${given}\` is a variable; say which assignment you mean: ${places}`);
  }
  const written = writesIn(run).flatMap((write) => pathOf(run, write) ?? []);
  const hint =
    written.length > 0
      ? `the nearest that it writes: ${nearest(given, written)}`
      : 'it writes no file, so name a place such as fit.R:12@m';
  return new InputError(`the code does not write ${given}; ${hint}`);
}

function statementsOnLine(run: AnalysisRun, file: string | undefined, line: number): Expr[] {
  const { script } = resolveCriterion(run, { file, line });
  const statements = [...new Set(nodesOnLine(script, line).map(statementAround))].sort(
    (a, b) => a.start - b.start || b.end - a.end,
  );
  const starting = statements.filter((statement) => statement.line === line);
  if (starting.length === 0) return statements.slice(-1);
  let end = -1;
  return starting.filter((statement) => statement.end > end && ((end = statement.end), true));
}

/** Adds the names that are assigned nearby to the message for a name that is not on its line. */
function withNearMatches(run: AnalysisRun, selector: Criterion, error: InputError): InputError {
  const [, file, line, name] = (typeof selector === 'string' && /^(?:(.+?):)??(\d+)@(.+)$/s.exec(selector)) || [];
  if (name === undefined || !error.message.startsWith('there is no')) return error;
  const inFile = run.facts.definitions.filter(
    ({ node, role }) =>
      role !== 'parameter' && (!file || node.script.path.endsWith(withSlashes(file).replace(/^\.+\//, ''))),
  );
  const cost = (one: Definition): number => distance(name, one.name) * 20 + Math.abs(one.node.line - Number(line));
  const near = inFile
    .filter((one) => one.node.line === Number(line) || distance(name, one.name) <= name.length / 3)
    .sort((a, b) => cost(a) - cost(b))
    .slice(0, MAX_LISTED)
    .map((one) => `${run.displayPath(one.node.script.path)}:${one.node.line}@${one.name}`);
  return near.length > 0 ? new InputError(`${error.message}; did you mean ${[...new Set(near)].join(', ')}?`) : error;
}

function atCriterion(run: AnalysisRun, criterion: Criterion): Selection {
  let node: Expr;
  try {
    node = resolveCriterion(run, criterion);
  } catch (error) {
    throw error instanceof InputError ? withNearMatches(run, criterion, error) : error;
  }
  // In `d <- f(d)` and `f(d) -> d`, the result is what the line assigns.
  const byName =
    typeof criterion === 'string' ? criterion.includes('@') : typeof criterion === 'object' && !criterion.column;
  const namesakes = byName
    ? nodesOnLine(node.script, node.line).filter((other) => nameOrString(other) === nameOrString(node))
    : [];
  const candidates = node.kind === 'assign' ? [rootOfTarget(node.target) ?? node] : [...namesakes, node];
  const definition = candidates
    .flatMap((one) => (one.kind === 'call' ? [] : run.facts.definitionsAt(one)))
    .findLast(({ role }) => role !== 'parameter' && role !== 'loop');
  return { nodes: [definition?.binder ?? node], writes: [], definition };
}

/** Throws an `InputError` that says what is not there, and what comes nearest. */
export function selectResult(run: AnalysisRun, selector: ResultSelector): Selection {
  if (typeof selector !== 'string') return atCriterion(run, selector);
  const text = selector.trim();
  if (text === '') throw new InputError("name a result: a written file's path, or a place such as fit.R:12@m");
  const [isCriterion, [, file, line]] = [CRITERION.test(text), LINE.exec(text) ?? []];
  const isPlace = isCriterion || line !== undefined;
  const writes = writesOf(run, text).filter(({ path }) => !isPlace || path?.complete);
  if (writes.length > 0) return { nodes: [...new Set(writes.map(({ node }) => node))], writes };
  if (isCriterion) return atCriterion(run, text);
  // What an archive or a command makes is known only from those who read it.
  const makers = run.facts.files.flatMap((read) => (pathOf(run, read) === text ? [...read.writers] : []));
  if (makers.length > 0) return { nodes: [...new Set(makers)], writes: [] };
  if (line === undefined) throw noSuchResult(run, text);
  const nodes = statementsOnLine(run, file, Number(line));
  const last = nodes.at(-1);
  return { nodes, writes: [], definition: last?.kind === 'assign' ? definitionAt(run, last) : undefined };
}
