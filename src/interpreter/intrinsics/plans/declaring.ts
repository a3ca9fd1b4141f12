/** The calls of targets and tarchetypes that declare targets. */
import { constant, join, listOf, NULL, object, type Shape, unknown, vector } from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { isCallTo, nameOrString } from '../../../flowr/walk.js';
import { withBranchGroups } from '../../../models/shared/branch-groups.js';
import { workingDirectory } from '../../semantics/directory.js';
import { codeBehind } from '../../semantics/slices.js';
import type { Context, Intrinsics, RowCall } from '../../state/context.js';
import { environmentShape } from '../../state/handles.js';
import { type Argument, valueArgument } from '../../state/scope.js';
import { injectedValues } from './injection.js';
import { declareAll, PLAIN, planOf, type Target, type TargetSettings } from './plan.js';
import { mapTargets } from './static-branching.js';

const DECLARATION = object();

const PARAMETERS = unknown('the parameters that a plan gives a document');

const SETTINGS = ['format', 'iteration', 'error', 'packages'] as const;

function settingsOf(call: RowCall): TargetSettings {
  const given = SETTINGS.flatMap((name) => {
    const shape = (call.arg(name) ?? call.dots.find((dot) => dot.name === name))?.shape;
    return shape && shape.kind !== 'null' ? [[name, shape] as const] : [];
  });
  return Object.fromEntries(given);
}

export function declare(call: RowCall, cx: Context, parts: Pick<Target, 'name' | 'node'> & Partial<Target>): Shape {
  const injected = injectedValues(cx, parts.command, call.scope);
  const plan = planOf(cx);
  plan.add({ variant: PLAIN, injected, ...parts, settings: { ...plan.defaults, ...parts.settings } });
  return DECLARATION;
}

/** Code that is written out in `quote()`. What `substitute()` or `bquote()` has put together has no place to be told of. */
function quotedIn(call: RowCall, arg: Argument | undefined): Expr | undefined {
  const written = arg?.code?.expr;
  if (isCallTo(written, 'quote', 'expression') && written.args.length === 1) return written.args[0]?.value;
  const code = arg && call.codeOf(arg.shape)?.expr;
  return isCallTo(code?.parent, 'quote') ? code : undefined;
}

const isRaw = (call: RowCall): boolean => call.name.endsWith('_raw');

function codeIn(call: RowCall, formal: string): Expr | undefined {
  const code = isRaw(call) ? quotedIn(call, call.arg(formal)) : call.arg(formal)?.code?.expr;
  return code?.kind === 'literal' && code.type === 'null' && formal === 'pattern' ? undefined : code;
}

function nameOf(call: RowCall): Pick<Target, 'name' | 'node'> | undefined {
  const node = call.arg('name')?.code?.expr;
  const name = isRaw(call) ? call.string('name') : nameOrString(node);
  return name === undefined ? undefined : { name, node: node?.kind === 'call' || !node ? call.node : node };
}

/** What a function of tarchetypes adds to `tar_target()`, by its name. */
function specialOf(name: string): Partial<Target> {
  const kind = name.replace(/^tar_|_raw$/g, '');
  if (kind === 'target' || /^(age|change|force|skip)$/.test(kind)) return {};
  if (kind.startsWith('group_')) return { settings: { iteration: constant('group') }, finish: withBranchGroups };
  // One branch for each file, whose names are not kept.
  if (kind.startsWith('files'))
    return {
      finish: (paths) => (paths.kind === 'vector' ? { ...paths, names: undefined } : paths),
      settings: { format: constant('file') },
    };
  return { settings: { format: constant(kind) } };
}

function declareTarget(call: RowCall, cx: Context): Shape {
  const { parent } = call.node;
  const isAssigned = parent?.kind === 'assign' && isCallTo(parent.parent?.parent, 'tar_assign') && !call.has('command');
  const assigned = isAssigned ? nameOrString(parent.target) : undefined;
  const named = isAssigned && assigned !== undefined ? { name: assigned, node: parent.target } : nameOf(call);
  if (!named) return DECLARATION;
  const command = codeIn(call, isAssigned ? 'name' : call.has('files') ? 'files' : 'command');
  const pattern = codeIn(call, 'pattern');
  const special = specialOf(call.name);
  // Without the pattern, it is not known which targets the command gets in pieces.
  const isLost = isRaw(call) && call.has('pattern') && !pattern && call.shape('pattern').kind !== 'null';
  const settings = { ...settingsOf(call), ...special.settings };
  return declare(call, cx, { ...named, ...special, command: isLost ? undefined : command, pattern, settings });
}

function declareFileRead(call: RowCall, cx: Context): Shape {
  const [named, command] = [nameOf(call), codeIn(call, 'command')];
  if (!named || !command) return DECLARATION;
  const file = `${named.name}_file`;
  declare(call, cx, { name: file, node: command, command, settings: { format: constant('file') } });
  const pronoun = { names: [file], isList: false };
  return declare(call, cx, { ...named, command: codeIn(call, 'read'), pronoun, settings: settingsOf(call) });
}

const RENDERERS = {
  rmarkdown: { row: 'render', root: 'knit_root_dir', params: 'params' },
  quarto: { row: 'quarto_render', root: 'execute_dir', params: 'execute_params' },
} as const;

/** The document runs in the plan's folder. rmarkdown knits it among the plan's functions and packages. */
function declareReport(call: RowCall, cx: Context): Shape {
  const named = nameOf(call);
  if (!named) return DECLARATION;
  const tool = call.name === 'tar_quarto' ? 'quarto' : 'rmarkdown';
  const { row, root, params } = RENDERERS[tool];
  const [path, folder] = [call.shape('path', constant('.')), call.shape('working_directory', NULL)];
  const finish = (): Shape => {
    const [{ node }, { global }] = [call, cx.position.process];
    const args = [
      valueArgument(path),
      valueArgument(folder.kind === 'null' ? workingDirectory(cx, node) : folder, root),
      ...(tool === 'rmarkdown' ? [valueArgument(environmentShape(cx.flow.newScope(global)), 'envir')] : []),
      ...(call.dots.some(({ name }) => name === params) ? [valueArgument(PARAMETERS, params)] : []),
    ];
    const render = cx.models.exported(tool, row);
    if (render) cx.apply(render, args, { node, scope: global, direct: false });
    return vector('string');
  };
  return declare(call, cx, { ...named, finish, isLast: true, settings: { format: constant('file') } });
}

/** `mapped[["fit"]]` and `mapped$fit` choose among the targets that the code behind the arguments declares. */
function declareCombination(call: RowCall, cx: Context): Shape {
  const named = nameOf(call);
  const plan = planOf(cx);
  const parts = call.dots.flatMap(({ name, code }) => (code && !SETTINGS.some((one) => one === name) ? code.expr : []));
  declareAll(call.dots);
  const names = parts.map((part) => {
    const behind = new Set(codeBehind(cx, part));
    const declared = [...plan.targets.values()].filter(({ node }) => behind.has(node)).map(({ name }) => name);
    const chosen = isCallTo(part, '$', '[[', '[') ? nameOrString(part.args[1]?.value) : undefined;
    return chosen !== undefined && declared.includes(chosen) ? [chosen] : declared;
  });
  if (!named) return DECLARATION;
  const pronoun = { names: names.some((some) => some.length === 0) ? [] : names.flat(), isList: true };
  const command = call.has('command') ? codeIn(call, 'command') : undefined;
  return declare(call, cx, {
    ...named,
    command,
    pronoun,
    pattern: codeIn(call, 'pattern'),
    settings: settingsOf(call),
  });
}

export const DECLARING = {
  tar_target: declareTarget,
  tar_file_read: declareFileRead,
  tar_render: declareReport,
  tar_combine: declareCombination,
  tar_map: mapTargets,
  tar_plan(call, cx) {
    for (const arg of call.dots) {
      const command = arg.code?.expr;
      if (arg.name && command) declare(call, cx, { name: arg.name, node: command, command });
      else declareAll([arg]);
    }
    return listOf(DECLARATION);
  },
  tar_assign(call, cx) {
    const block = call.first?.code?.expr;
    for (const statement of block?.kind === 'block' ? block.body : []) {
      if (statement.kind === 'assign') cx.evaluate(statement.value, call.scope);
    }
    return listOf(DECLARATION);
  },
  tar_option_set(call, cx) {
    const plan = planOf(cx);
    const given = settingsOf(call);
    // The call may stand in a branch, so an earlier choice may still hold.
    const either = (['format', 'iteration', 'error'] as const).flatMap((name) => {
      const [old, next] = [plan.defaults[name], given[name]];
      return old && next ? [[name, join(old, next)] as const] : [];
    });
    plan.defaults = { ...plan.defaults, ...given, ...Object.fromEntries(either) };
    return NULL;
  },
} satisfies Partial<Intrinsics>;
