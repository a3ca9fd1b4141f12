/** Knitting a whole document or book: its parameters, its defaults and its directory. */
import {
  constant,
  fieldShape,
  hasField,
  join,
  list,
  NULL,
  type Shape,
  unknown,
  valuesOf,
} from '../../../../lattice/index.js';
import type { Expr, Script } from '../../../flowr/syntax.js';
import { isQuarto } from '../../../project/notebooks/dialects.js';
import { type Book, statementsIn, SWITCHES } from '../../../project/notebooks/notebook.js';
import { parentOf, resolveFrom } from '../../../project/paths.js';
import { definitionFor } from '../../semantics/binding.js';
import { whereabouts } from '../../semantics/directory.js';
import { at, type Context } from '../../state/context.js';
import { pin } from '../../state/handles.js';
import { INITIAL_SETTINGS, type Knitting } from '../../state/knitting.js';
import type { Argument, Scope } from '../../state/scope.js';
import type { Whereabouts } from '../../state/session.js';
import { runScript } from '../scripts.js';
import { runChunkStatement } from './chunks.js';
import { noteLabels, runDocument } from './documents.js';
import { inFolder, inputDirectory, OPEN, setRoot, setSetting, within } from './settings.js';

export interface Rendering {
  /** `knit()` alone does not look at the header. */
  readonly tool: 'knitr' | 'rmarkdown' | 'quarto';
  readonly scope: Scope;
  readonly hasAllowance: boolean;
  /** Where the chunks run unless `root.dir` is set; by default in the document's folder. */
  readonly folder?: Whereabouts;
  readonly root?: Whereabouts;
  /** What the caller gives in place of the header's defaults. */
  readonly params?: Argument;
}

const GIVEN = unknown('a parameter that the caller of the document may give');

/** Quarto's process gets its parameters through a YAML file, which keeps only plain values as they are. */
function throughYaml(value: Shape): Shape {
  if (value.kind !== 'vector' || value.names?.length !== 0 || value.classes?.length) return GIVEN;
  const isPlain = value.element === 'string' || value.element === 'bool';
  return (isPlain && valuesOf(value)?.length) || valuesOf(value)?.every(Number.isInteger) ? value : GIVEN;
}

function overridden(defaults: Shape, given: Shape, tool: Rendering['tool']): Shape {
  if (defaults.kind !== 'list' || !defaults.fields.exact) return GIVEN;
  const valueOf = (name: string, byDefault: Shape): Shape => {
    if (given.kind !== 'list') return GIVEN;
    const has = hasField(given.fields, name);
    if (has === false) return byDefault;
    const member = fieldShape(given.fields, name);
    const value = tool === 'quarto' ? throughYaml(member) : member;
    return has ? value : join(byDefault, value);
  };
  return list(Object.fromEntries(defaults.fields.entries.map(({ name, shape }) => [name, valueOf(name, shape)])));
}

function bindParams(cx: Context, knitting: Knitting, statement: Expr, { params, tool }: Rendering): void {
  if (statement.kind !== 'assign') return;
  const { ready } = cx.memo;
  if (params && params.shape.kind !== 'null') {
    ready.set(statement.value, overridden(cx.evaluate(statement.value, knitting.scope), params.shape, tool));
    if (params.code) definitionFor(cx, statement)?.sources.add(params.code.expr);
  }
  try {
    runChunkStatement(cx, knitting, statement, false);
  } finally {
    ready.delete(statement.value);
  }
}

function startKnitting(cx: Context, script: Script, rendering: Rendering): Knitting {
  const { tool, scope, hasAllowance } = rendering;
  const { notebooks } = cx.workspace;
  const own = parentOf(script.path);
  const folder = rendering.folder ?? inFolder(own);
  const project = tool === 'quarto' ? notebooks.quartoProject(own) : undefined;
  const knitting: Knitting = {
    scope,
    hasAllowance,
    folder,
    start: tool === 'knitr' ? whereabouts(cx) : folder,
    includeFolders: [own, project?.folder ?? own],
    settings: pin(cx.flow.newScope(undefined)),
    chunks: new Map(),
    sections: new Map(),
    running: new Set(),
  };
  for (const [name, value] of INITIAL_SETTINGS) setSetting(cx, knitting, name, value);
  const header = notebooks.of(script)?.header;
  const readsHeader = tool === 'quarto' || /\.rnw$/i.test(script.path);
  for (const name of SWITCHES) {
    const value = (readsHeader ? header?.execute[name] : undefined) ?? project?.execute[name];
    if (value !== undefined) setSetting(cx, knitting, name, value === 'open' ? OPEN : constant(value));
  }
  const named = tool === 'rmarkdown' ? header?.rootDirectory : undefined;
  const root = project?.runsAtTop ? project.folder : named && resolveFrom(own, named);
  setRoot(cx, knitting, rendering.root ?? (root ? inFolder(root) : undefined));
  return knitting;
}

/** Knits the documents as one, with the header of the first. `book` gives the scripts that run around each. */
export function render(cx: Context, scripts: readonly Script[], rendering: Rendering, book?: Book): Shape {
  const [first] = scripts;
  if (!first) return NULL;
  cx.flow.dependsOnCaller();
  const knitting = startKnitting(cx, first, rendering);
  const { scope, hasAllowance } = knitting;
  const runAround = (paths: readonly string[] = []): void => {
    for (const script of paths.flatMap((path) => cx.workspace.script(path) ?? [])) {
      const run = (): Shape => runScript(cx, script, scope, hasAllowance);
      at(cx, { ...cx.position, knitting }, () => within(cx, inputDirectory(cx, knitting), run));
    }
  };
  for (const script of scripts) noteLabels(cx, knitting, script);
  const span = rendering.tool === 'knitr' ? undefined : cx.workspace.notebooks.of(first)?.params;
  const [params] = span ? statementsIn(first, span) : [];
  const hidden = params && cx.flow.read(scope, 'params');
  within(cx, knitting.start, () => {
    if (params) bindParams(cx, knitting, params, rendering);
    for (const script of scripts) {
      runAround(book?.before);
      runDocument(cx, knitting, script);
      runAround(book?.after);
    }
    return NULL;
  });
  // What is analysed after an entry point has ended still sees its parameters.
  if (params && cx.position.depth > 0) cx.flow.write(scope.variable('params'), hidden);
  cx.flow.drop(knitting.settings);
  return NULL;
}

/** A chapter of a merged book needs those before it, and the first stands for the whole book. */
export function renderEntry(cx: Context, entry: Script, scope: Scope): Shape {
  const { workspace } = cx;
  const book = workspace.notebooks.bookOf(entry.path);
  const position = book?.chapters.indexOf(entry.path) ?? 0;
  const paths = book?.isMerged ? book.chapters.slice(0, position > 0 ? position + 1 : undefined) : [];
  const chapters = paths.flatMap((path) => workspace.script(path) ?? []);
  const scripts = chapters.length > 0 ? chapters : [entry];
  const inProject = !book && workspace.notebooks.quartoProject(parentOf(entry.path));
  const tool = /\.rnw$/i.test(entry.path) ? 'knitr' : isQuarto(entry.path) || inProject ? 'quarto' : 'rmarkdown';
  const folder = inFolder(workspace.startDirectory(scripts[0] as Script));
  return render(cx, scripts, { tool, scope, folder, hasAllowance: true }, book);
}
