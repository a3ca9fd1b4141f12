/** The calls that run a plan of targets, and those that read what targets or drake has built. */
import {
  constant,
  dependenceOn,
  NULL,
  scalar,
  type Shape,
  stringOf,
  stringsOf,
  unknown,
} from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { calleeName, containsNode, isCallTo, nameOrString } from '../../../flowr/walk.js';
import { endingOf } from '../../../models/dialects/files/paths.js';
import { fitsHelper } from '../../../models/dialects/tidy/select/helpers.js';
import { runInNewProcess } from '../../calls/scripts.js';
import { bindUnknown, scopesOf } from '../../semantics/binding.js';
import { inDirectory } from '../../semantics/directory.js';
import { noteChange } from '../../semantics/files.js';
import { peek } from '../../semantics/lookup.js';
import type { Context, Intrinsics, RowCall } from '../../state/context.js';
import { ANY_FILE } from '../../state/file-changes.js';
import { gapAt } from '../../trace.js';
import { attachNamed } from '../imports.js';
import { buildPendingPlan } from './build.js';
import { ANY_SUFFIX, planOf } from './plan.js';
import { nameAmong, planFolders, storedNames, storedTarget } from './store.js';

const PLAN_SCRIPT = '_targets.R';

const planFolder = (call: RowCall, cx: Context): string | undefined =>
  planFolders(cx, call.node).find((folder) => cx.workspace.holds(`${folder}/${PLAN_SCRIPT}`));

const makeIn = (call: RowCall, cx: Context, folder: string): Shape =>
  inDirectory(
    cx,
    folder,
    () => (runInNewProcess(cx, call.node, constant(PLAN_SCRIPT), { atEnd: buildPendingPlan }), NULL),
  );

function make(call: RowCall, cx: Context): Shape {
  const script = call.dots.find(({ name }) => name === 'script')?.shape;
  const folder = script ? undefined : planFolder(call, cx);
  if (folder !== undefined) return makeIn(call, cx, folder);
  if (!script || !runInNewProcess(cx, call.node, script, { atEnd: buildPendingPlan })) {
    noteChange(cx, call.node, ANY_FILE, unknown('a file that a plan which could not be read may have replaced'));
  }
  return NULL;
}

/** A store of another name or place may be another project's. */
function isUsualStore(call: RowCall): boolean {
  const store = (call.arg('store') ?? call.dots.find(({ name }) => /^(cache|path)$/.test(name ?? '')))?.shape;
  if (!store) return true;
  const text = stringOf(store);
  return text === undefined ? endingOf(store) === '/_targets' : /^(\.\.?\/)*_targets\/?$/.test(text);
}

/** The folder of the plan that the call reads. One that has not been built yet is built now. */
function builtFolder(call: RowCall, cx: Context): string | undefined {
  if (!isUsualStore(call)) return undefined;
  const built = planFolders(cx, call.node).find((folder) => storedNames(cx, folder));
  const folder = built ?? (call.row.package === 'targets' && !cx.position.afterEnd ? planFolder(call, cx) : undefined);
  const isRunning = cx.position.scripts.some(({ path }) => path === `${folder ?? ''}/${PLAN_SCRIPT}`);
  if (built === undefined && folder !== undefined && !isRunning) makeIn(call, cx, folder);
  return folder;
}

const takesBranches = (call: RowCall): boolean =>
  call.has('branches') || call.dots.some(({ name }) => name?.startsWith('subtarget'));

function valueOf(call: RowCall, cx: Context, folder: string | undefined, name: string | undefined): Shape {
  const kept = folder === undefined || name === undefined ? undefined : nameAmong(storedNames(cx, folder) ?? [], name);
  const built = folder === undefined || kept === undefined ? undefined : storedTarget(cx, folder, kept);
  cx.flow.tracer?.give(built?.trace ?? gapAt(call.node, 'the target is not built in the analysed code'));
  if (!built) return unknown('a target that is not built in the analysed code');
  cx.recorder.use(call.node, built.origins, false);
  return takesBranches(call) ? unknown('some branches of a target') : built.shape;
}

const takesText = (call: RowCall): boolean =>
  call.name.endsWith('_raw') || call.flag('character_only', false) !== false;

/** The names that a selection surely takes; `undefined` where it cannot be followed. */
function selected(call: RowCall, cx: Context, code: Expr, names: readonly string[]): readonly string[] | undefined {
  const valueOfCode = (expr: Expr | undefined): Shape => (expr ? call.evaluate({ expr, scope: call.scope }) : NULL);
  const written = nameOrString(code);
  if (written !== undefined) {
    const held = code.kind === 'name' && !nameAmong(names, written) ? peek(cx, call.scope, written) : undefined;
    return held?.kind === 'vector' && held.element === 'string' ? stringsOf(held) : [written];
  }
  if (code.kind !== 'call') return undefined;
  if (isCallTo(code, 'everything')) return names;
  if (isCallTo(code, 'c')) {
    const parts = code.args.map(({ value }) => value && selected(call, cx, value, names));
    return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
  }
  const helper = calleeName(code) ?? '';
  const texts = code.args.length === 1 ? stringsOf(valueOfCode(code.args[0]?.value)) : undefined;
  if (helper === 'all_of') return texts;
  if (helper === 'any_of') return texts?.filter((name) => nameAmong(names, name));
  if (!texts || !/^(starts_with|ends_with|contains|matches)$/.test(helper)) return undefined;
  const verdicts = names.map((name) => texts.map((text) => fitsHelper(helper, text, true, name)));
  if (verdicts.flat().includes(undefined)) return undefined;
  return names.filter((name, i) => name.endsWith(ANY_SUFFIX) || verdicts[i]?.includes(true));
}

function load(call: RowCall, cx: Context): Shape {
  const folder = builtFolder(call, cx);
  const all = folder === undefined ? undefined : storedNames(cx, folder);
  const given = [call.arg('names') ?? [], call.dots.filter(({ name }) => !name)].flat();
  const lists = given.map(({ code }) =>
    takesText(call) || !code ? call.strings('names') : selected(call, cx, code.expr, all ?? []),
  );
  if (call.has('list')) lists.push(call.strings('list'));
  const envir = call.arg('envir')?.shape;
  const isSpelledOut =
    given.length > 0 &&
    given.every(
      ({ code }) => !code || !containsNode(code.expr, (node) => node.kind === 'call' && !isCallTo(node, 'c')),
    );
  if (lists.includes(undefined) || (!all && !isSpelledOut)) {
    call.defineUnknown(`\`${call.name}()\` may have loaded a target of that name`, envir);
    return NULL;
  }
  for (const name of lists.length > 0 ? lists.flatMap((names) => names ?? []) : (all ?? [])) {
    const { shape: value, input } = call.answerOf(() => valueOf(call, cx, folder, name));
    if (!name.endsWith(ANY_SUFFIX)) call.define(name, value, envir, dependenceOn(input));
    else {
      const pattern = { ...scalar('string'), affixes: { prefix: name.slice(0, -1), suffix: '' } };
      for (const scope of envir ? scopesOf(cx, envir) : [call.scope.home]) bindUnknown(cx, scope, pattern, value);
    }
  }
  return NULL;
}

/** The scripts that a path is, or that lie below it. */
function scriptsBelow(call: RowCall, path: string): string[] {
  const folder = call.workspace.list({ text: path, complete: true }, call.standpoint, true);
  return (folder?.map((name) => `${path.replace(/\/$/, '')}/${name}`) ?? [path]).filter((file) => /\.[rR]$/.test(file));
}

export const READING = {
  tar_make: make,
  tar_load: load,
  tar_read(call, cx) {
    const { first } = call;
    const name = takesText(call) || !first?.code ? stringOf(first?.shape) : nameOrString(first.code.expr);
    return valueOf(
      call,
      cx,
      call.aside(() => builtFolder(call, cx)),
      name,
    );
  },
  /** The plan's script is run for its packages and functions alone. */
  tar_load_globals(call, cx) {
    const folder = planFolder(call, cx) ?? call.standpoint.directory;
    const script = { shape: call.shape('script', constant(PLAN_SCRIPT)) };
    const plan = planOf(cx);
    plan.collect(() => inDirectory(cx, folder, () => call.delegate('base::source', [script])));
    if (plan.defaults.packages) attachNamed(cx, stringsOf(plan.defaults.packages));
    return NULL;
  },
  tar_source(call) {
    const given = call.shape('files', constant('R'));
    const ending = given.kind === 'vector' && given.length[1] === 1 ? endingOf(given).replace(/^\//, '') : '';
    const paths = stringsOf(given) ?? (ending ? [ending] : undefined);
    const local = [{ name: 'local', shape: call.shape('envir', constant(false)) }];
    const chdir = { name: 'chdir', shape: call.shape('change_directory', constant(false)) };
    for (const shape of paths?.flatMap((path) => scriptsBelow(call, path)).map(constant) ?? [given]) {
      call.delegate('base::source', [{ shape }, ...local, chdir]);
    }
    return NULL;
  },
} satisfies Partial<Intrinsics>;
