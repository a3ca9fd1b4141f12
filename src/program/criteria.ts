/** Finds the node that a slicing criterion of flowR, a node id, a position or a range names. */
import { cached, type Shape } from '../../lattice/index.js';
import { lineSpan, nodeCovering, nodesOnLine, nodeWithId, offsetOf } from '../flowr/node-index.js';
import { statementAround } from '../flowr/statements.js';
import type { Expr, NodeId, Script } from '../flowr/syntax.js';
import { accessNamedBy, callNamedBy, rootOfTarget } from '../flowr/walk.js';
import type { Definition } from '../interpreter/facts.js';
import { InputError } from '../project/errors.js';
import { absolutePath, withSlashes } from '../project/paths.js';
import type { AnalysisRun } from './run.js';
import { shapeOfUnevaluated } from './unevaluated.js';

export interface Position {
  /** As in the results, or any ending of the path. Default: the first script that has something there. */
  readonly file?: string;
  readonly line: number;
  /** Anywhere within a name or expression. */
  readonly column?: number;
  readonly name?: string;
}

/** Names the smallest expression that covers it. Lines and columns start at 1, and the end is included. */
export interface SourceRange extends Pick<Position, 'file' | 'line'> {
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** `2@x`, `2:5` or `$7`, each of the first two also after `file.R:`; a node id; a position; or a range. */
export type Criterion = string | NodeId | Position | SourceRange;

type Spot = Position & Partial<SourceRange>;

const CRITERION = /^(?:(.+?):)??(\d+)(?:@(.+)|:(\d+))$/s;

function nodeById({ facts }: AnalysisRun, id: NodeId): Expr | undefined {
  // `x %<>% f` defines a node that flowR does not have.
  if (id < 0) return facts.definitions.find(({ node }) => node.id === id)?.node;
  const script = facts.scripts.find(({ firstId, endId }) => firstId <= id && id < endId);
  return script && nodeWithId(script, id);
}

/** A call stands where its function's name or its operator does, and flowR prefers it to that name. */
const asCall = (node: Expr): Expr => callNamedBy(node) ?? node;

const textOf = (node: Expr): string => node.script.text.slice(node.start, node.end);

function isSpelled(node: Expr, word: string): boolean {
  switch (node.kind) {
    case 'name':
      return node.name === word || textOf(node) === word;
    case 'literal':
      return textOf(node) === word || node.value === word;
    case 'function':
      return word === 'function' || textOf(node).startsWith(`${word}(`);
    case 'assign': {
      const [first, second] =
        node.target.start < node.value.start ? [node.target, node.value] : [node.value, node.target];
      return node.script.text.slice(first.end, second.start).trim().split(/\s/)[0] === word;
    }
    case 'call':
      return node.pipe?.operator === word;
    default:
      return node.kind === word;
  }
}

function nodeByWord(script: Script, line: number, word: string): Expr | undefined {
  const matches = nodesOnLine(script, line)
    .filter((node) => isSpelled(node, word))
    .map(asCall);
  if (matches.length < 2) return matches[0];
  // flowR takes the last call, else the first node. A string counts for its text only if nothing else matches.
  matches.sort((a, b) => a.id - b.id);
  return (
    matches.findLast((node) => node.kind === 'call' && node.form === 'call') ??
    matches.find((node) => node.kind !== 'literal') ??
    matches[0]
  );
}

function firstOnLine(script: Script, line: number): Expr | undefined {
  let first: Expr | undefined;
  for (const node of nodesOnLine(script, line)) if (!first || node.start < first.start) first = node;
  return first;
}

function nodeIn(script: Script, { line, column, endLine = line, endColumn, name }: Spot): Expr | undefined {
  if (column === undefined) return name === undefined ? firstOnLine(script, line) : nodeByWord(script, line, name);
  const first = offsetOf(script, line, column);
  const last = endColumn === undefined ? first : offsetOf(script, endLine, endColumn);
  const node = first === undefined || last === undefined ? undefined : nodeCovering(script, line, first, last);
  // A range can tell a function's name from its call, but an operator is no expression.
  const isOwn =
    endColumn !== undefined && node?.parent?.kind === 'call' && node.parent.form === 'call' && !node.parent.pipe;
  return node && (isOwn ? node : asCall(node));
}

const scriptsByName = cached((_run: AnalysisRun) => new Map<string | undefined, readonly Script[]>());

function findScripts(run: AnalysisRun, file: string | undefined): readonly Script[] {
  if (file === undefined)
    return [...new Set([...run.entries, ...run.facts.scripts])].filter(({ computed }) => !computed);
  const scripts = scriptsNamed(run, undefined);
  const [wanted, absolute] = [withSlashes(file).replace(/^\.\//, ''), absolutePath(file)];
  const named = byShownPath(run).get(wanted) ?? scripts.find(({ path }) => path === absolute);
  const found = named ? [named] : scripts.filter(({ path }) => path.endsWith(`/${wanted}`));
  if (found.length === 1) return found;
  const paths = found.map(({ path }) => run.displayPath(path)).join(', ');
  throw new InputError(paths ? `${file} may be any of ${paths}` : `${file} is not among the analysed scripts`);
}

const byShownPath = cached(
  (run: AnalysisRun) => new Map(scriptsNamed(run, undefined).map((script) => [run.displayPath(script.path), script])),
);

function scriptsNamed(run: AnalysisRun, file: string | undefined): readonly Script[] {
  const known = scriptsByName(run);
  let scripts = known.get(file);
  if (!scripts) known.set(file, (scripts = findScripts(run, file)));
  return scripts;
}

function parseCriterion(text: string): NodeId | Spot {
  if (/^\$-?\d+$/.test(text)) return Number(text.slice(1));
  const match = CRITERION.exec(text);
  if (!match) throw new InputError(`\`${text}\` is no criterion; write LINE@NAME (2@x), LINE:COLUMN (2:5) or $ID ($7)`);
  const column = match[4] === undefined ? undefined : Number(match[4]);
  return { file: match[1], line: Number(match[2]), name: match[3], column };
}

const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 1;

/** Callers in plain JavaScript have no compiler to tell them. */
function mistakeIn({ file, name, line, column, endLine, endColumn }: Record<keyof Spot, unknown>): string | undefined {
  if (typeof (file ?? '') !== 'string' || typeof (name ?? '') !== 'string') return '`file` and `name` must be strings';
  if (!isCount(line) || !isCount(column ?? 1)) return '`line` and `column` must be whole numbers, from 1';
  if (endLine === undefined && endColumn === undefined) return undefined;
  if (column === undefined || !isCount(endLine) || !isCount(endColumn)) {
    return 'a range needs `line`, `column`, `endLine` and `endColumn`: whole numbers, from 1';
  }
  const order = Number(endLine) - Number(line) || Number(endColumn) - Number(column);
  return order < 0 ? 'the range ends before it starts' : undefined;
}

function targetOf(criterion: unknown): NodeId | Spot {
  if (typeof criterion === 'number') return criterion;
  if (typeof criterion === 'string') return parseCriterion(criterion.trim());
  const isObject = typeof criterion === 'object' && criterion !== null;
  const mistake = isObject
    ? mistakeIn(criterion as Record<keyof Spot, unknown>)
    : "give one such as '2@x' or { line: 2 }";
  if (mistake) throw new InputError(`this is no criterion: ${mistake}`);
  return criterion as Spot;
}

function firstIn(scripts: readonly Script[], find: (script: Script) => Expr | undefined): Expr | undefined {
  for (const script of scripts) {
    const node = find(script);
    if (node) return node;
  }
  return undefined;
}

function notFound(run: AnalysisRun, what: string, { file, line }: Spot): never {
  const [only, other] = scriptsNamed(run, file);
  const where = only && !other ? run.displayPath(only.path) : 'any script';
  throw new InputError(`there is no ${what} on line ${line} of ${where}`);
}

function wantedAt({ column, endLine, endColumn, name }: Spot): string {
  if (column === undefined) return name ? `\`${name}\`` : 'expression';
  return endColumn
    ? `expression that reaches to ${endLine ?? ''}:${endColumn} from column ${column}`
    : `expression at column ${column}`;
}

function nodeAt(run: AnalysisRun, target: NodeId | Spot): Expr {
  if (typeof target !== 'number') {
    const scripts = scriptsNamed(run, target.file);
    return firstIn(scripts, (script) => nodeIn(script, target)) ?? notFound(run, wantedAt(target), target);
  }
  const node = nodeById(run, target);
  if (node) return node;
  throw new InputError(`no expression has the id ${target}`);
}

/** Throws an `InputError` that says what is not there. */
export const resolveCriterion = (run: AnalysisRun, criterion: Criterion): Expr => nodeAt(run, targetOf(criterion));

/** The code at a position. In the gap between two statements, that is the second. */
function codeFrom(script: Script, { line, column = 1 }: Spot): Expr | undefined {
  const span = lineSpan(script, line);
  if (!span) return undefined;
  const offset = Math.min(span[0] + column - 1, span[1]);
  const first = firstOnLine(script, line);
  if (first && offset <= first.start) return first;
  const around = nodeCovering(script, line, offset, offset);
  if (around && !(around.kind === 'block' && around.bracket === '{' && around.start < offset)) return around;
  return (around?.body ?? script.body).find(({ end }) => end > offset);
}

/**
 * The innermost statement at a criterion. `2@x` serves for line 2 without an `x`, if that is the name `asked` about.
 * Throws an `InputError` that says what is not there.
 */
export function resolveStatement(run: AnalysisRun, criterion: Criterion, asked?: string): Expr {
  const target = targetOf(criterion);
  if (typeof target === 'number' || target.endColumn !== undefined) return statementAround(nodeAt(run, target));
  const scripts = scriptsNamed(run, target.file);
  if (target.name !== undefined && target.column === undefined) {
    const spelled = target.name === asked ? firstIn(scripts, (script) => nodeIn(script, target)) : nodeAt(run, target);
    return spelled ? statementAround(spelled) : resolveStatement(run, { ...target, name: undefined });
  }
  const node =
    firstIn(scripts, (script) => nodeIn(script, target) && codeFrom(script, target)) ??
    firstIn(scripts, (script) => codeFrom(script, target));
  return statementAround(node ?? notFound(run, 'statement, nor one that follows in its block,', target));
}

/** The definition that a node is, or that an assignment makes. */
export function definitionAt(run: AnalysisRun, node: Expr): Definition | undefined {
  if (node.kind === 'call') return undefined;
  return run.facts.definitionsAt(node.kind === 'assign' ? (rootOfTarget(node.target) ?? node) : node).at(-1);
}

/** The shape that a definition binds, or that any other expression evaluates to. */
export function shapeOfNode(run: AnalysisRun, node: Expr): Shape {
  const valued = accessNamedBy(node) ?? node;
  return definitionAt(run, node)?.shape ?? run.facts.shapeOf(valued) ?? shapeOfUnevaluated(run, valued);
}
