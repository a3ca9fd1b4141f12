/** Knowing a finding again in another version of the project. */
import { createHash } from 'node:crypto';
import { cached } from '../../lattice/index.js';
import type { Expr, Script } from '../flowr/syntax.js';
import { enclosingFunction, nameOrString } from '../flowr/walk.js';
import type { AnalysisRun } from '../program/index.js';
import { isInside, relativePath, UNKNOWN_PART } from '../project/paths.js';
import { oneLine } from '../project/printable.js';
import { shownStage } from '../project/privacy/shown-code.js';
import { isSyntaxError } from '../project/syntax-problems.js';
import type { Problem } from '../project/workspace.js';
import { lineOf } from './places.js';
import type { SettledReport } from './reports.js';

/** Two hashes with a dash between: of what the finding is, and of its line, which only tells twins apart. */
export const FINGERPRINT = /^[0-9a-f]{16}-[0-9a-f]{8}$/;

export interface Fingerprinted {
  readonly fingerprint: string;
}

const hash = (parts: readonly unknown[], length: number): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, length);

/** Without what a formatter changes. The code comes with its secrets masked, and here loses their length too. */
const essence = (code: string): string =>
  oneLine(code)
    .replace(/\s/g, '')
    .replaceAll("'", '"')
    .replace(/\*+/g, '*')
    .replace(/\b0+\b/g, '0');

/** The same wherever the project lies, and wherever the command runs. */
export function pathFromRoot(run: AnalysisRun, path: string): string {
  const [shown, { root }] = [run.displayPath(path), run.workspace];
  return isInside(path, root) && !shown.includes(UNKNOWN_PART) ? relativePath(root, path) : shown;
}

function functionAround(node: Expr): string | undefined {
  const binder = enclosingFunction(node)?.parent;
  return binder?.kind === 'assign' && binder.target.kind === 'name' ? nameOrString(binder.target) : undefined;
}

const hashesByLine = cached((_script: Script) => new Map<number, string>());

/** One long line may have thousands of findings. */
function hashOfLine(node: Expr): string {
  const known = hashesByLine(node.script);
  const own = known.get(node.line) ?? hash([essence(lineOf(node))], 8);
  known.set(node.line, own);
  return own;
}

/** The message is no part of it, since it holds line numbers and lists of columns. */
export function fingerprintOf(run: AnalysisRun, { rule, severity, node, finding }: SettledReport): string {
  const place = [pathFromRoot(run, node.script.path), functionAround(node)];
  const what = [rule, severity, essence(shownStage(node)), finding?.name];
  return `${hash([...place, ...what], 16)}-${hashOfLine(node)}`;
}

export interface SyntaxFinding extends Problem, Fingerprinted {}

/** The run's syntax errors, with their paths as users see them. */
export const syntaxFindingsOf = (run: AnalysisRun): SyntaxFinding[] =>
  run.problems.filter(isSyntaxError).map((problem) => {
    const what = [pathFromRoot(run, problem.file), problem.message.replace(/\d+/g, '')];
    const fingerprint = `${hash(what, 16)}-${hash([problem.column], 8)}`;
    return { ...problem, file: run.displayPath(problem.file), fingerprint };
  });

/** The part of a fingerprint that twins share. */
export const identityOf = (fingerprint: string): string => fingerprint.split('-')[0] ?? '';

/** Takes one of `old` for each of `findings` that has its key, and gives the rest of both. */
function unpaired<A extends Fingerprinted, B extends Fingerprinted>(
  [old, findings]: readonly [readonly A[], readonly B[]],
  keyOf: (fingerprint: string) => string,
): [A[], B[]] {
  const without = <T extends Fingerprinted>(items: readonly T[], others: readonly Fingerprinted[]): T[] => {
    const counts = new Map<string, number>();
    const add = ({ fingerprint }: Fingerprinted, step: number): number => {
      const count = (counts.get(keyOf(fingerprint)) ?? 0) + step;
      counts.set(keyOf(fingerprint), count);
      return count;
    };
    for (const other of others) add(other, 1);
    return items.filter((item) => add(item, -1) < 0);
  };
  return [without(old, findings), without(findings, old)];
}

/** Those of `findings` that `old` has not. Each old one accounts for one, so a further copy of a slip is new. */
export const newFindings = <T extends Fingerprinted>(old: readonly Fingerprinted[], findings: readonly T[]): T[] =>
  unpaired(
    unpaired([old, findings], (whole) => whole),
    identityOf,
  )[1];
