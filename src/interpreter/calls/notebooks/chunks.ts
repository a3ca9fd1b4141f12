/** Running the code of one chunk, wherever its options say that the code is. */
import { constant, NULL, numbersOf, type Shape, stringsOf, truthOf, valuesOf } from '../../../../lattice/index.js';
import type { Expr, Script } from '../../../flowr/syntax.js';
import { firstLineOf } from '../../../flowr/walk.js';
import { type Chunk, REFERENCE_CALL, type Span, statementsIn } from '../../../project/notebooks/notebook.js';
import { scriptsAt } from '../../semantics/file-accesses.js';
import { runUnseenScript } from '../../semantics/unseen-code.js';
import { either, guarded, maybe, silently } from '../../solver/paths.js';
import { joinPaths } from '../../state/cells.js';
import { type Context, skip } from '../../state/context.js';
import type { Knitting, Labelled } from '../../state/knitting.js';
import type { Scope } from '../../state/scope.js';
import { followScript, runStatement, withinScript } from '../scripts.js';
import { settingCell, within } from './settings.js';

/** How some code of a document is run. */
export interface Turn {
  readonly knitting: Knitting;
  readonly scope: Scope;
  /** Stands for code that cannot be read. */
  readonly node: Expr;
  readonly run: (statement: Expr) => Shape;
}

/** Runs `body` surely, possibly or not at all. */
export function runIf(cx: Context, condition: boolean | undefined, body: () => Shape): Shape {
  if (condition === false) return NULL;
  return condition ? body() : maybe(cx, body);
}

/** With `error = TRUE` the author expects failures, and knitr goes on after a statement that stopped anywhere. */
export function runChunkStatement(cx: Context, knitting: Knitting, statement: Expr, mayFail: boolean): Shape {
  const run = (): Shape => runStatement(cx, statement, knitting.scope, knitting.hasAllowance);
  if (knitting.hasAllowance && !cx.recorder.nodes.get(statement)) cx.budget.topUp();
  if (!mayFail) return run();
  cx.recorder.mayFail.add(statement);
  const { value, afterError } = guarded(cx, () => silently(cx, run));
  cx.flow.path = joinPaths(cx.flow.path, afterError());
  return value;
}

/** The statement that an option became, with its value. */
export function evaluateOption(
  cx: Context,
  knitting: Knitting,
  script: Script,
  option: Span,
): [Expr, Shape] | undefined {
  const [node] = statementsIn(script, option);
  return node && [node, within(cx, knitting.start, () => runChunkStatement(cx, knitting, node, false))];
}

/** One string may list several, apart by commas or semicolons. */
export function namesIn(value: Shape): readonly string[] | undefined {
  const texts = value.kind === 'null' ? [] : stringsOf(value);
  return texts?.length === 1 ? texts.flatMap((text) => text.split(/[;,]/)).map((text) => text.trim()) : texts;
}

export const pathsIn = (value: Shape, names: readonly string[] | undefined): readonly Shape[] =>
  names && (names.length !== 1 || names[0] !== stringsOf(value)?.[0]) ? names.map(constant) : [value];

export const runUnseen = (cx: Context, { node, scope }: Pick<Turn, 'node' | 'scope'>, path?: Shape): Shape =>
  runUnseenScript(cx, path, { node, scope, direct: false });

const runAll = (statements: readonly Expr[], { run }: Turn): Shape =>
  statements.reduce<Shape>((_, statement) => run(statement), NULL);

function runFiles(cx: Context, turn: Turn, node: Expr, scripts: readonly (Script | undefined)[][]): Shape {
  const site = { node, scope: turn.scope, direct: false };
  const run = (script: Script | undefined): Shape =>
    script
      ? followScript(cx, script, site, () => withinScript(cx, script, turn.scope, () => runAll(script.body, turn)))
      : runUnseen(cx, site);
  return scripts.reduce<Shape>((_, alternatives) => either(cx, alternatives, run), NULL);
}

/** Code that has no place in the notebook's: the chunk was not expected to run. */
function runText(cx: Context, turn: Turn, text: string): Shape {
  const script = cx.workspace.parseComputed(text);
  // With a syntax error, none of it runs.
  return script ? runAll(script.body, turn) : NULL;
}

function runLabelled(cx: Context, turn: Turn, code: Labelled | undefined): Shape {
  if (!code) return runUnseen(cx, turn);
  const { script, chunk } = code;
  const run = (): Shape => (chunk ? runCodeOf(cx, turn, script, chunk) : runAll(code.statements, turn));
  return script === cx.position.scripts.at(-1) ? run() : withinScript(cx, script, turn.scope, run);
}

/** A section that was read hides a chunk of the same label. The label `''` stands for any. */
export function runLabel(cx: Context, turn: Turn, label: string): Shape {
  const { knitting } = turn;
  const { chunks, sections, running } = knitting;
  if (running.has(label)) return runUnseen(cx, turn);
  const [read, chunk] = [settingCell(cx, knitting, `label ${label}`), chunks.get(label)];
  const ways = [...((read && sections.get(label)) ?? [])].map((code) => () => runLabelled(cx, turn, code));
  if (!read || read.partial) {
    const isLost = settingCell(cx, knitting, 'label ') !== undefined;
    ways.push(() => (chunk || isLost ? runLabelled(cx, turn, chunk) : NULL));
  }
  running.add(label);
  try {
    return either(cx, ways, (run) => run());
  } finally {
    running.delete(label);
  }
}

export const hasCode = ({ text, options }: Chunk): boolean =>
  text.trim() !== '' || (options.file ?? options.code ?? options.codeFile) !== undefined;

function runCodeOf(cx: Context, turn: Turn, script: Script, chunk: Chunk): Shape {
  const { knitting } = turn;
  const { file, codeFile, code } = chunk.options;
  const option = file ?? codeFile ?? code;
  const given = option && evaluateOption(cx, knitting, script, option);
  if (!given) return chunk.code ? runAll(statementsIn(script, chunk.code), turn) : runText(cx, turn, chunk.text);
  const [node, value] = given;
  const texts = stringsOf(value);
  if (option === code) return texts ? runText(cx, turn, texts.join('\n')) : runUnseen(cx, { ...turn, node });
  let scripts: (Script | undefined)[][] = [];
  const find = (): Shape => {
    scripts = pathsIn(value, texts).map((path) => scriptsAt(cx, node, 'source', path));
    return NULL;
  };
  if (file) find();
  else within(cx, knitting.start, find);
  return runFiles(cx, turn, node, scripts);
}

/** For `eval = c(1, 3)`, knitr counts expressions, comments and blank lines. Those on one line count once. */
function positionsOf(statements: readonly Expr[], firstLine: number): Map<Expr, number> {
  let [line, position] = [firstLine - 1, 0];
  return new Map(
    statements.map((statement) => {
      const start = firstLineOf(statement);
      position += Math.max(start - line, 0);
      line = statement.endLine;
      return [statement, position];
    }),
  );
}

/** Whether the value of `eval` lets each statement run. */
function selection(script: Script, chunk: Chunk, evaluate: Shape): (statement: Expr) => boolean | undefined {
  const indices = numbersOf(evaluate);
  const isPlain = chunk.code && !chunk.text.includes(REFERENCE_CALL);
  const positions = chunk.code && isPlain ? positionsOf(statementsIn(script, chunk.code), chunk.firstLine) : undefined;
  return (statement) => {
    const position = positions?.get(statement);
    if (!indices || position === undefined) return undefined;
    return indices.some((index) => index < 0) ? !indices.includes(-position) : indices.includes(position);
  };
}

/** Whether `eval` is one logical value, rather than possibly the numbers of statements. */
const isSwitch = (value: Shape): boolean => value.kind === 'vector' && value.element === 'bool';

/** `undefined` where it may or may not. */
export const runsAtAll = (evaluate: Shape): boolean | undefined =>
  isSwitch(evaluate) || !valuesOf(evaluate) ? truthOf(evaluate) : true;

function runChunkCode(cx: Context, turn: Turn, script: Script, chunk: Chunk): Shape {
  const { label, options } = chunk;
  const references = options['ref.label'] && evaluateOption(cx, turn.knitting, script, options['ref.label']);
  if (references) {
    const labels = namesIn(references[1]);
    const own = { ...turn, node: references[0] };
    return labels ? labels.reduce<Shape>((_, one) => runLabel(cx, own, one), NULL) : runUnseen(cx, own);
  }
  const isReplaced = label !== undefined && settingCell(cx, turn.knitting, `label ${label}`) !== undefined;
  if (label !== undefined && (isReplaced || !hasCode(chunk))) return runLabel(cx, turn, label);
  return runCodeOf(cx, turn, script, chunk);
}

/** What does not run is kept as dead code. */
export function runChunk(cx: Context, turn: Turn, script: Script, chunk: Chunk, evaluate: Shape): Shape {
  const { scope } = turn;
  const runs = runsAtAll(evaluate);
  if (runs === false && chunk.code) skip(cx, statementsIn(script, chunk.code), scope, cx.flow.store);
  if (!numbersOf(evaluate) && !(evaluate.kind === 'vector' && evaluate.element === 'number')) {
    return runIf(cx, runs, () => runChunkCode(cx, turn, script, chunk));
  }
  const selects = selection(script, chunk, evaluate);
  const run = (statement: Expr): Shape => {
    if (selects(statement) === false) skip(cx, [statement], scope, cx.flow.store);
    return runIf(cx, selects(statement), () => turn.run(statement));
  };
  return runChunkCode(cx, { ...turn, run }, script, chunk);
}
