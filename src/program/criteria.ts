/** Finds the node that a slicing criterion of flowR, a node id or a position names. */
import type { Expr, NodeId, Script } from '../flowr/syntax.js';
import { rootOfTarget, walk } from '../flowr/walk.js';
import type { Definition } from '../interpreter/facts.js';
import { InputError } from '../project/errors.js';
import { absolutePath, withSlashes } from '../project/paths.js';
import { type Shape, UNREACHABLE } from '../../lattice/index.js';
import type { AnalysisRun } from './run.js';

export interface Position {
  /** As in the results, or any ending of the path. Default: the first script that has something there. */
  readonly file?: string;
  readonly line: number;
  /** Anywhere within a name or expression. */
  readonly column?: number;
  readonly name?: string;
}

/** `2@x`, `2:5` or `$7`, each of the first two also after `file.R:`; a node id; or a position. */
export type Criterion = string | NodeId | Position;

const CRITERION = /^(?:(.+?):)??(\d+)(?:@(.+)|:(\d+))$/s;

function nodeById(scripts: readonly Script[], id: NodeId): Expr | undefined {
  const script = scripts.find(({ firstId, endId }) => firstId <= id && id < endId);
  let found: Expr | undefined;
  walk(script?.body ?? [], (node) => {
    if (node.id === id || (node.kind === 'call' && node.pipe?.id === id)) found ??= node;
    else if (node.kind === 'call') found ??= node.args.find((arg) => arg.id === id)?.value;
    return !found;
  });
  return found;
}

/** A call stands where its function's name or its operator does, and flowR prefers it to that name. */
const asCall = (node: Expr): Expr => (node.parent?.kind === 'call' && node.parent.callee === node ? node.parent : node);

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
  const matches: Expr[] = [];
  walk(script.body, (node) => {
    if (node.line === line && isSpelled(node, word)) matches.push(asCall(node));
  });
  // flowR takes the last call, else the first node. A string counts for its text only if nothing else matches.
  matches.sort((a, b) => a.id - b.id);
  return (
    matches.findLast((node) => node.kind === 'call' && node.form === 'call') ??
    matches.find((node) => node.kind !== 'literal') ??
    matches[0]
  );
}

function nodeByColumn(script: Script, line: number, column: number): Expr | undefined {
  const lines = script.text.split('\n', line);
  if (lines.length < line || column < 1 || column > (lines.at(-1)?.length ?? 0)) return undefined;
  const offset = lines.slice(0, -1).reduce((sum, text) => sum + text.length + 1, column - 1);
  let innermost: Expr | undefined;
  walk(script.body, (node) => {
    const covers = node.start <= offset && offset < node.end;
    if (covers && (!innermost || node.end - node.start <= innermost.end - innermost.start)) innermost = node;
  });
  return innermost && asCall(innermost);
}

function firstOnLine(script: Script, line: number): Expr | undefined {
  let first: Expr | undefined;
  walk(script.body, (node) => {
    if (node.line === line && (!first || node.start < first.start)) first = node;
  });
  return first;
}

function scriptsNamed(run: AnalysisRun, file: string | undefined): readonly Script[] {
  const scripts = [...new Set([...run.entries, ...run.facts.scripts])].filter((script) => !script.computed);
  if (file === undefined) return scripts;
  const wanted = withSlashes(file).replace(/^\.\//, '');
  const exact = scripts.filter(({ path }) => run.displayPath(path) === wanted || path === absolutePath(file));
  const found = exact.length > 0 ? exact : scripts.filter(({ path }) => path.endsWith(`/${wanted}`));
  if (found.length === 1) return found;
  const paths = found.map(({ path }) => run.displayPath(path)).join(', ');
  throw new InputError(paths ? `${file} may be any of ${paths}` : `${file} is not among the analysed scripts`);
}

function parseCriterion(text: string): NodeId | Position {
  if (/^\$\d+$/.test(text)) return Number(text.slice(1));
  const [, file, line, name, column] = CRITERION.exec(text) ?? [];
  if (line === undefined) {
    throw new InputError(`\`${text}\` is no criterion; write LINE@NAME (2@x), LINE:COLUMN (2:5) or $ID ($7)`);
  }
  return { file, line: Number(line), name, column: column === undefined ? undefined : Number(column) };
}

/** Throws an `InputError` that says what is not there. */
export function resolveCriterion(run: AnalysisRun, criterion: Criterion): Expr {
  const target = typeof criterion === 'string' ? parseCriterion(criterion.trim()) : criterion;
  if (typeof target === 'number') {
    const node = nodeById(run.facts.scripts, target);
    if (node) return node;
    throw new InputError(`no expression has the id ${target}`);
  }
  const { file, line, column, name } = target;
  const scripts = scriptsNamed(run, file);
  for (const script of scripts) {
    const node =
      column !== undefined
        ? nodeByColumn(script, line, column)
        : name !== undefined
          ? nodeByWord(script, line, name)
          : firstOnLine(script, line);
    if (node) return node;
  }
  const where = scripts.length === 1 && scripts[0] ? run.displayPath(scripts[0].path) : 'any script';
  const what = column !== undefined ? `expression at column ${column}` : name ? `\`${name}\`` : 'expression';
  throw new InputError(`there is no ${what} on line ${line} of ${where}`);
}

/** The definition that a node is, or that an assignment makes. */
export function definitionAt(run: AnalysisRun, node: Expr): Definition | undefined {
  if (node.kind === 'call') return undefined;
  return run.facts.definitionsAt(node.kind === 'assign' ? (rootOfTarget(node.target) ?? node) : node).at(-1);
}

/** The shape that a definition binds, or that any other expression evaluates to. */
export const shapeOfNode = (run: AnalysisRun, node: Expr): Shape =>
  definitionAt(run, node)?.shape ?? run.facts.shapeOf(node) ?? UNREACHABLE;
