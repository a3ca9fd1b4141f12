/** Calls that knit a document, and those with which a document steers knitr. */
import {
  constant,
  fieldShape,
  hasField,
  NULL,
  numbersOf,
  optionOf,
  type Shape,
  stringsOf,
  truthOf,
  unknown,
  vector,
} from '../../../lattice/index.js';
import type { Script } from '../../flowr/syntax.js';
import { isLiterate } from '../../project/notebooks/dialects.js';
import { statementsIn, SWITCHES } from '../../project/notebooks/notebook.js';
import { sectionsOf } from '../../project/notebooks/sections.js';
import { parentOf, relativePath } from '../../project/paths.js';
import { runLabel, runUnseen } from '../calls/notebooks/chunks.js';
import { runChild } from '../calls/notebooks/documents.js';
import { render, type Rendering } from '../calls/notebooks/rendering.js';
import { OPEN, placeOf, setRoot, setSetting } from '../calls/notebooks/settings.js';
import { followScript, runProcess, sourceScript, withinScript } from '../calls/scripts.js';
import { writeWeakly } from '../semantics/binding.js';
import { folderClaim, inDirectory, whereabouts } from '../semantics/directory.js';
import { folderOf, scriptsAt } from '../semantics/file-accesses.js';
import { noteChange } from '../semantics/files.js';
import { nearestCell } from '../semantics/lookup.js';
import { either } from '../solver/paths.js';
import { type Context, type Intrinsics, type RowCall, skip } from '../state/context.js';
import { ANY_FILE } from '../state/file-changes.js';
import type { Knitting, Labelled } from '../state/knitting.js';
import type { Scope } from '../state/scope.js';
import { homesOf } from './sourcing.js';

const TEXT = vector('string');

function rootGiven(call: RowCall, cx: Context, formal: string, from = whereabouts(cx)): Rendering['root'] {
  const path = call.shape(formal, NULL);
  return path.kind === 'null' ? undefined : placeOf(cx, from, call.node, path);
}

/** `render()` also takes a plain script, whose parameters stand in comments. */
function renderScript(call: RowCall, cx: Context, script: Script, scope: Scope): Shape {
  if (nearestCell(cx, scope, 'params')) {
    writeWeakly(cx, cx.flow.cell(scope.variable('params'), unknown('the parameters of a document')));
  }
  return inDirectory(cx, parentOf(script.path), () => sourceScript(cx, script, { ...call.site, scope }));
}

/** The chunks run in the caller's frame. */
function knit(call: RowCall, cx: Context): Shape {
  const homes = homesOf(call, cx, call.scope.home);
  const tool = call.name === 'render' ? 'rmarkdown' : 'knitr';
  const run = (script: Script | undefined, scope: Scope): Shape => {
    if (!script) return runUnseen(cx, { node: call.node, scope }, call.first?.shape);
    if (!cx.workspace.notebooks.of(script)) return renderScript(call, cx, script, scope);
    const own = { ...whereabouts(cx), directories: [parentOf(script.path)] };
    const root = tool === 'rmarkdown' ? rootGiven(call, cx, 'knit_root_dir', own) : undefined;
    const params = tool === 'rmarkdown' ? call.arg('params') : undefined;
    return followScript(cx, script, { ...call.site, scope }, (hasAllowance) =>
      render(cx, [script], { tool, scope, hasAllowance, root, params }),
    );
  };
  const scripts = scriptsAt(cx, call.node, 'run', call.shape('input'));
  either(cx, scripts, (script) => either(cx, homes, (scope) => run(script, scope)));
  return TEXT;
}

/** The folder that `input` names, or that holds the document which it names. */
function folderGiven(call: RowCall, cx: Context): string | undefined {
  const input = call.shape('input', NULL);
  const claim = folderClaim(input.kind === 'null' ? constant('.') : input);
  return claim && folderOf(cx, call.node, isLiterate(claim.text) ? { ...claim, text: parentOf(claim.text) } : claim);
}

const scriptsOf = (call: RowCall, cx: Context, paths: readonly string[]): Script[] =>
  paths.flatMap((path) =>
    scriptsAt(cx, call.node, 'run', constant(relativePath(call.standpoint.directory, path))).flatMap(
      (one) => one ?? [],
    ),
  );

function renderApart(
  call: RowCall,
  cx: Context,
  script: Script,
  rendering: Omit<Rendering, 'scope' | 'hasAllowance'>,
): Shape {
  const book = cx.workspace.notebooks.bookOf(script.path);
  return runProcess(cx, script, call.node, (scope, hasAllowance) =>
    render(cx, [script], { ...rendering, scope, hasAllowance }, book),
  );
}

function renderBook(call: RowCall, cx: Context): Shape {
  const folder = folderGiven(call, cx);
  const book = folder === undefined ? undefined : cx.workspace.notebooks.bookIn(folder);
  const chapters = scriptsOf(call, cx, book?.chapters ?? []);
  const [first] = chapters;
  const rendering = { tool: 'rmarkdown', params: call.dots.find(({ name }) => name === 'params') } as const;
  either(cx, homesOf(call, cx, call.scope.home), (scope) => {
    if (!book || !first) return runUnseen(cx, { node: call.node, scope });
    if (call.flag('new_session', !book.isMerged) === true) {
      return chapters.reduce<Shape>((_, chapter) => renderApart(call, cx, chapter, rendering), NULL);
    }
    return followScript(cx, first, { ...call.site, scope }, (hasAllowance) =>
      render(cx, chapters, { ...rendering, scope, hasAllowance }, book),
    );
  });
  return TEXT;
}

function quartoRender(call: RowCall, cx: Context): Shape {
  if (call.flag('execute', true) === false) return NULL;
  const rendering = {
    tool: 'quarto',
    params: call.arg('execute_params'),
    root: rootGiven(call, cx, 'execute_dir'),
  } as const;
  const run = (script: Script | undefined): Shape => {
    if (script) return renderApart(call, cx, script, rendering);
    noteChange(cx, call.node, ANY_FILE, unknown('a file that a document which could not be read may have replaced'));
    return NULL;
  };
  const input = call.shape('input', NULL);
  const isFolder = input.kind === 'null' || stringsOf(input)?.every((text) => !/\.[a-z]+$/i.test(text));
  const folder = isFolder ? folderGiven(call, cx) : undefined;
  if (folder === undefined) return either(cx, scriptsAt(cx, call.node, 'run', input), run);
  for (const script of scriptsOf(call, cx, cx.workspace.notebooks.renderedIn(folder))) run(script);
  return NULL;
}

/** The options in `f(a = 1)` and in `f(list(a = 1))`. `undefined` for one that is surely not given. */
function optionIn(args: RowCall['args'], name: string): Shape | undefined {
  const [only, other] = args;
  if (!only || other || only.name) return args.findLast((arg) => arg.name === name)?.shape;
  return memberOf(only.shape, name);
}

function memberOf(options: Shape, name: string): Shape | undefined {
  const fields = optionOf(options, 'list')?.fields;
  if (options.kind === 'null' || (fields && hasField(fields, name) === false)) return undefined;
  return fields && hasField(fields, name) ? fieldShape(fields, name) : OPEN;
}

/** The sections of the script by their labels; `undefined` where they cannot be told. */
function sectionsRead(call: RowCall, script: Script): [string, Labelled][] | undefined {
  if (!call.has('labels')) {
    return sectionsOf(script).map(({ label, code }) => [label, { script, statements: statementsIn(script, code) }]);
  }
  const labels = call.strings('labels');
  const [from, to] = [numbersOf(call.shape('from', constant(1))), call.has('to') ? numbersOf(call.shape('to')) : []];
  if (!labels || !from || !to || call.has('from.offset') || call.has('to.offset')) return undefined;
  return labels.map((label, i) => {
    const [first, last] = [from[i] ?? 1, to[i] ?? (from[i + 1] ?? Infinity) - 1];
    return [label, { script, statements: script.body.filter(({ endLine }) => endLine >= first && endLine <= last) }];
  });
}

function readChunks(call: RowCall, cx: Context, knitting: Knitting): Shape {
  const note = (label: string, code: Labelled | undefined): void => {
    knitting.sections.set(label, (knitting.sections.get(label) ?? new Set<Labelled | undefined>()).add(code));
    setSetting(cx, knitting, `label ${label}`, NULL);
  };
  const scripts = call.has('path') ? scriptsAt(cx, call.node, 'source', call.shape('path')) : [undefined];
  return either(cx, scripts, (script) => {
    const sections = script && sectionsRead(call, script);
    if (!sections) note('', undefined);
    for (const [label, code] of sections ?? []) if (label) note(label, code);
    if (!script || !sections) return NULL;
    // A section that no chunk runs is dead code.
    for (const [, code] of sections) if (!code.chunk) skip(cx, code.statements, knitting.scope, cx.flow.store);
    return withinScript(cx, script, knitting.scope, () => NULL);
  });
}

/** What the rule does while a document is knitted. */
const whileKnitting =
  (
    rule: (call: RowCall, cx: Context, knitting: Knitting) => Shape,
    otherwise: Intrinsics['knit'] = (call) => call.unknown(),
  ) =>
  (call: RowCall, cx: Context): Shape => {
    const { knitting } = cx.position;
    cx.flow.dependsOnCaller();
    return knitting ? rule(call, cx, knitting) : otherwise(call, cx);
  };

const unseen = (call: RowCall, cx: Context): Shape => runUnseen(cx, { node: call.node, scope: call.scope.home });

export const KNITTING = {
  knit,
  render_book: renderBook,
  quarto_render: quartoRender,
  read_chunk: whileKnitting(readChunks),

  knit_child: whileKnitting((call, cx, knitting) => {
    const options = Object.fromEntries(SWITCHES.map((name) => [name, memberOf(call.shape('options', NULL), name)]));
    const input = call.dots.find(({ name }) => !name || name === 'input');
    either(cx, homesOf(call, cx, knitting.scope), (scope) =>
      input && !call.dots.some(({ name }) => name === 'text')
        ? runChild(cx, { ...knitting, scope }, call.node, input.shape, options)
        : runUnseen(cx, { node: call.node, scope }),
    );
    return TEXT;
  }, unseen),

  'chunk reference': whileKnitting((call, cx, knitting) => {
    const label = call.string('label');
    if (label === undefined || !(knitting.chunks.has(label) || knitting.sections.has(label))) return unseen(call, cx);
    const { scope } = call;
    return runLabel(cx, { knitting, scope, node: call.node, run: (statement) => cx.evaluate(statement, scope) }, label);
  }, unseen),

  knit_exit: whileKnitting((_call, cx, knitting) => {
    setSetting(cx, knitting, 'exited', constant(true));
    return NULL;
  }),

  opts_chunk: whileKnitting((call, cx, knitting) => {
    for (const name of SWITCHES) {
      const value = call.name.endsWith('$set') ? optionIn(call.args, name) : OPEN;
      if (value) setSetting(cx, knitting, name, value);
      if (value && name === 'eval' && truthOf(value) === false)
        call.notice('`eval = FALSE` turns off the chunks that follow, so they are not checked');
    }
    return call.unknown();
  }),

  /** A relative path starts where R stands between chunks. */
  opts_knit: whileKnitting((call, cx, knitting) => {
    const path = optionIn(call.args, 'root.dir');
    if (path) setRoot(cx, knitting, path.kind === 'null' ? undefined : placeOf(cx, knitting.start, call.node, path));
    return call.unknown();
  }),
} satisfies Partial<Intrinsics>;
