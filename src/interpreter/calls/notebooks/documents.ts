/** Working through the parts of a document: its chunks and inline code, its children and what it includes. */
import { constant, NULL, type Shape, stringOf, truthOf, unknown } from '../../../../lattice/index.js';
import type { Expr, Script } from '../../../flowr/syntax.js';
import { isProgram } from '../../../project/notebooks/chunk-code.js';
import { dialectOf } from '../../../project/notebooks/dialects.js';
import {
  type Chunk,
  type Insertion,
  type Part,
  statementsIn,
  SWITCHES,
  type Switches,
} from '../../../project/notebooks/notebook.js';
import { parentOf, resolveFrom } from '../../../project/paths.js';
import { bind } from '../../semantics/binding.js';
import { scriptsAt } from '../../semantics/file-accesses.js';
import { noteChange } from '../../semantics/files.js';
import { repeatedly } from '../../solver/fixpoint.js';
import { either } from '../../solver/paths.js';
import { at, type Context, skip } from '../../state/context.js';
import { ANY_FILE } from '../../state/file-changes.js';
import type { Knitting } from '../../state/knitting.js';
import { followScript, withinScript } from '../scripts.js';
import {
  evaluateOption,
  hasCode,
  namesIn,
  pathsIn,
  runChunk,
  runChunkStatement,
  runIf,
  runsAtAll,
  runUnseen,
} from './chunks.js';
import { hasExited, inFolder, inputDirectory, OPEN, setSetting, settingCell, settingOf, within } from './settings.js';

/** For effects of a chunk that has no code of its own. It stands in no file. */
const placeless = (cx: Context): Expr => cx.workspace.parseComputed('NULL')?.body[0] as Expr;

const partsOf = (cx: Context, script: Script): readonly Part[] => cx.workspace.notebooks.of(script)?.parts ?? [];

/** knitr knows all labels of a document before it runs any chunk. Those of what it includes are among them. */
export function noteLabels(cx: Context, knitting: Knitting, script: Script, seen = new Set<Script>()): void {
  if (seen.has(script)) return;
  seen.add(script);
  for (const part of partsOf(cx, script)) {
    if (part.kind === 'chunk' && part.label !== undefined && part.language === 'r' && hasCode(part)) {
      knitting.chunks.set(part.label, { script, chunk: part });
    }
    const [path] = part.kind === 'include' ? statementsIn(script, part.code) : [];
    const included =
      path?.kind === 'literal' && cx.workspace.script(resolveFrom(...includePath(knitting, String(path.value))));
    if (included) noteLabels(cx, knitting, included, seen);
  }
}

const includePath = ({ includeFolders: [own, top] }: Knitting, path: string): [folder: string, path: string] =>
  path.startsWith('/') ? [top, path.slice(1)] : [own, path];

/** The documents that a path may lead to from that directory. */
function documentsAt(cx: Context, place: Knitting['start'], node: Expr, path: Shape): (Script | undefined)[] {
  let scripts: (Script | undefined)[] = [];
  within(cx, place, () => ((scripts = scriptsAt(cx, node, 'source', path)), NULL));
  return scripts;
}

function runDocuments(
  cx: Context,
  knitting: Knitting,
  node: Expr,
  scripts: readonly (Script | undefined)[],
  knittingFor: (script: Script) => Knitting,
): Shape {
  const site = { node, scope: knitting.scope, direct: false };
  return either(cx, scripts, (script) =>
    script
      ? followScript(cx, script, site, (granted) =>
          runDocument(cx, { ...knittingFor(script), hasAllowance: granted }, script),
        )
      : runUnseen(cx, site),
  );
}

/** A child runs in its own folder, with the options that it is given as defaults. A `root.dir` that it sets ends with it. */
export function runChild(cx: Context, knitting: Knitting, node: Expr, path: Shape, options: Switches<Shape>): Shape {
  const name = stringOf(path);
  if (name !== undefined && !dialectOf(name)) return NULL;
  const scripts = documentsAt(cx, inputDirectory(cx, knitting), node, path);
  const root = settingCell(cx, knitting, 'root');
  const given = SWITCHES.flatMap((option) => {
    const [value, before] = [options[option], settingOf(cx, knitting, option)];
    if (value) setSetting(cx, knitting, option, value);
    return value ? { option, value, before } : [];
  });
  runDocuments(cx, knitting, node, scripts, (script) => {
    noteLabels(cx, knitting, script);
    return { ...knitting, folder: inFolder(parentOf(script.path)) };
  });
  for (const { option, value, before } of given) {
    const now = settingOf(cx, knitting, option);
    if (now === value) setSetting(cx, knitting, option, before);
    else if (truthOf(now) === undefined || truthOf(now) === truthOf(value)) setSetting(cx, knitting, option, OPEN);
  }
  if (settingCell(cx, knitting, 'root') !== root) cx.flow.write(knitting.settings.variable('root'), root);
  return NULL;
}

function runChildren(cx: Context, knitting: Knitting, [node, value]: [Expr, Shape], options: Switches<Shape>): Shape {
  const names = namesIn(value);
  const run = (path: Shape): Shape => runChild(cx, knitting, node, path, options);
  if (!names) return repeatedly(cx, node, () => run(value));
  for (const path of pathsIn(value, names)) run(path);
  return NULL;
}

function runOtherLanguage(cx: Context, { scope }: Knitting, { language, binds }: Chunk): Shape {
  for (const name of binds) bind(cx, scope, name, unknown(`what a ${language} chunk gives`));
  const replaced = unknown(`a file that a ${language} chunk may have replaced`);
  if (isProgram(language)) noteChange(cx, placeless(cx), ANY_FILE, replaced);
  return NULL;
}

function processChunk(cx: Context, knitting: Knitting, script: Script, chunk: Chunk): Shape {
  const own: Switches<Shape> = Object.fromEntries(
    SWITCHES.flatMap((name) => {
      const option = chunk.options[name];
      if (option === undefined) return [];
      if (typeof option === 'boolean') return [[name, constant(option)]];
      return [[name, (option === 'open' ? undefined : evaluateOption(cx, knitting, script, option)?.[1]) ?? OPEN]];
    }),
  );
  const evaluate = own.eval ?? settingOf(cx, knitting, 'eval');
  const runs = runsAtAll(evaluate);
  if (chunk.language !== 'r') return runIf(cx, runs, () => runOtherLanguage(cx, knitting, chunk));
  const children = chunk.options.child && evaluateOption(cx, knitting, script, chunk.options.child);
  if (children && children[1].kind !== 'null') {
    // Where the children run at all, `eval` is true.
    const options = own.eval && runs === undefined ? { ...own, eval: constant(true) } : own;
    return runIf(cx, runs, () => runChildren(cx, knitting, children, options));
  }
  const mayFail = truthOf(own.error ?? settingOf(cx, knitting, 'error')) !== false;
  const run = (statement: Expr): Shape => runChunkStatement(cx, knitting, statement, mayFail);
  const turn = { knitting, scope: knitting.scope, node: placeless(cx), run };
  return within(cx, inputDirectory(cx, knitting), () => runChunk(cx, turn, script, chunk, evaluate));
}

/** What Quarto includes is part of the main document, whose folder all its paths start from. */
function processInsertion(cx: Context, knitting: Knitting, script: Script, { kind, code }: Insertion): Shape {
  if (kind === 'inline') {
    return within(cx, inputDirectory(cx, knitting), () => {
      for (const statement of statementsIn(script, code)) runChunkStatement(cx, knitting, statement, false);
      return NULL;
    });
  }
  const [node, value] = evaluateOption(cx, knitting, script, code) ?? [];
  if (!node) return NULL;
  const [folder, path] = includePath(knitting, stringOf(value) ?? '');
  return runDocuments(cx, knitting, node, documentsAt(cx, inFolder(folder), node, constant(path)), () => knitting);
}

export function runDocument(cx: Context, knitting: Knitting, script: Script): Shape {
  const process = (part: Part): Shape =>
    part.kind === 'chunk' ? processChunk(cx, knitting, script, part) : processInsertion(cx, knitting, script, part);
  return at(cx, { ...cx.position, knitting }, () =>
    withinScript(cx, script, knitting.scope, () => {
      for (const part of partsOf(cx, script)) {
        const exited = hasExited(cx, knitting);
        if (exited && part.code) skip(cx, statementsIn(script, part.code), knitting.scope, cx.flow.store);
        runIf(cx, exited === undefined ? undefined : !exited, () => process(part));
      }
      return NULL;
    }),
  );
}
