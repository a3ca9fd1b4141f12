/** What the interpreter needs to know of code before running it. Cached by node. */
import { cached, USUAL_PASSES } from '../../../lattice/index.js';
import type { Expr, For, FunctionExpr, Script } from '../../flowr/syntax.js';
import { calleeName, containsNode, isCallTo, isLoop, nameOrString, rootOfTarget, walk } from '../../flowr/walk.js';
import { UNMODELLED } from '../../models/shared/habits.js';
import type { ModelTable } from '../../models/table.js';
import { isCallWith } from '../../models/traits.js';

/** The number of nodes: unlike the length of the text, it does not depend on layout or names. */
export const sizeOf = cached((root: Expr): number => {
  let size = 0;
  walk(root, () => ++size);
  return size;
});

/** The work that one run of the code is likely to take, without those of the functions that it calls. */
export const weightOf = cached((root: Expr): number => {
  let weight = 0;
  walk(root, (node) => {
    const loops = isLoop(node);
    weight += loops ? USUAL_PASSES * weightOf(node.body) : 1;
    return !loops;
  });
  return weight;
});

export const formalsOf = cached((fn: FunctionExpr) => fn.parameters.map(({ name }) => name.name));

/** It changes a table in some object by reference, as `self$data[, x := 1]` and `setnames(self$data, …)` do. */
export const updatesMember = cached((fn: FunctionExpr): boolean =>
  containsNode(fn, (node) => {
    const update = isCallWith(node, 'updates columns')
      ? node.parent
      : /^set/.test(calleeName(node) ?? '')
        ? node
        : undefined;
    return update?.kind === 'call' && isCallTo(update.args[0]?.value, '$', '[[', '@');
  }),
);

export const namesIn = cached((root: Expr): ReadonlySet<string> => {
  const names = new Set<string>();
  walk(root, (node) => {
    const name = nameOrString(node);
    if (name !== undefined) names.add(name);
  });
  return names;
});

export const assignedIn = cached((root: Expr): readonly string[] => {
  const names = new Set<string>();
  walk(root, (node) => {
    if (node.kind === 'assign' && node.target.kind === 'name') names.add(node.target.name);
  });
  return [...names];
});

export const calledNames = cached((root: Expr): ReadonlySet<string> => {
  const names = new Set<string>();
  walk(root, (node) => {
    if (node.kind === 'call' && node.form === 'call') names.add(calleeName(node) ?? '');
  });
  return names;
});

/** The names that `<<-` and `assign()` write. */
export const outerTargetsOf = cached((script: Script): readonly string[] => {
  const targets: (Expr | undefined)[] = [];
  walk(script.body, (node) => {
    if (node.kind === 'assign' && node.outer) targets.push(rootOfTarget(node.target));
    if (node.kind === 'broken' && node.outer) for (const target of node.targets) targets.push(target);
    if (node.kind === 'call' && calleeName(node) === 'assign' && node.args[0]?.value?.kind === 'literal') {
      targets.push(node.args[0].value);
    }
  });
  return targets.map(nameOrString).filter((name) => name !== undefined);
});

/** The names that a script assigns or updates in more than one place. */
export const reassignedIn = cached((script: Script): ReadonlySet<string> => {
  const [once, again] = [new Set<string>(), new Set<string>()];
  walk(script.body, (node) => {
    const name = node.kind === 'assign' ? nameOrString(rootOfTarget(node.target)) : undefined;
    if (name !== undefined) (once.has(name) ? again : once).add(name);
  });
  return again;
});

/** The names of the functions that a script calls. */
export const namesUsedIn = cached(
  (script: Script): ReadonlySet<string> => new Set(script.body.flatMap((statement) => [...calledNames(statement)])),
);

/** Whether nothing uses the node's value, so that it is there for its effects. */
export function isStatement(node: Expr): boolean {
  const { parent } = node;
  if (!parent) return true;
  if (parent.kind === 'block') return parent.body.at(-1) !== node || isStatement(parent);
  if (parent.kind === 'if') return parent.condition !== node && isStatement(parent);
  if (isLoop(parent)) return parent.body === node;
  return isCallWith(parent, 'wraps a statement') && isStatement(parent);
}

const isEmbraced = (node: Expr): boolean =>
  node.kind === 'block' &&
  node.body.length === 1 &&
  node.parent?.kind === 'block' &&
  node.parent.body.length === 1 &&
  node.body[0]?.kind === 'name';

/**
 * The formals whose arguments can be evaluated at the call: the body reads them as values, and no closure keeps them
 * for a later moment.
 */
export const earlyFormals = cached((fn: FunctionExpr, models: ModelTable): ReadonlySet<string> => {
  // A sourced script may change what the arguments read, before the body forces them.
  if ([...calledNames(fn.body)].some((name) => models.resolve(name)?.model.intrinsic === 'source')) return new Set();
  const read = new Set<string>();
  const kept = new Set<string>();
  walk([...fn.parameters.flatMap((parameter) => parameter.default ?? []), fn.body], (node) => {
    if (node.kind === 'name') read.add(node.name);
    const handedOn =
      node.parent?.kind === 'call' &&
      models.resolve(calleeName(node.parent) ?? '')?.signature.formals.some(({ roles }) => roles.includes('callee'));
    if (node.kind === 'function' && !handedOn) for (const name of namesIn(node)) kept.add(name);
    const name = calleeName(node);
    const quoting =
      name !== undefined &&
      node.kind === 'call' &&
      node.args.length === 1 &&
      models.resolve(name)?.signature.formals[0]?.evaluation === 'quoted';
    return !quoting && !isEmbraced(node);
  });
  return new Set([...read].filter((name) => !kept.has(name)));
});

const DATA_FILE =
  /\.(?:csv|tsv|txt|dat|rds|rda|rdata|dta|sav|sas7bdat|xpt|xlsx?|parquet|feather|fst|qs|json|shp|gz|zip)$/i;

/** The body puts the name of a data file together from the loop's variable, or from what it derives from that. */
export const namesFileByTurn = cached(({ variable, body }: For): boolean => {
  const varying = new Set([variable.name]);
  const varies = (root: Expr): boolean =>
    containsNode(root, (node) =>
      node.kind === 'literal'
        ? String(node.value).includes(`{${variable.name}}`)
        : node.kind === 'name' && varying.has(node.name),
    );
  let found = false;
  walk(body, (node) => {
    if (node.kind === 'assign' && node.target.kind === 'name' && sizeOf(node.value) < 20 && varies(node.value))
      varying.add(node.target.name);
    const isEnding = node.kind === 'literal' && typeof node.value === 'string' && DATA_FILE.test(node.value);
    found ||=
      isEnding &&
      isCallTo(node.parent, 'paste', 'paste0', 'sprintf', 'file.path', 'here', 'glue', 'str_c', 'str_glue') &&
      varies(node.parent);
  });
  return found;
});

/** In `for (f in files) write.csv(clean(read.csv(f)), f)`, the path is an input's, whatever it is. */
export function rewritesInput(write: Expr): boolean {
  const names =
    write.kind === 'call' ? write.args.slice(1).flatMap(({ value }) => (value?.kind === 'name' ? value.name : [])) : [];
  const readsPath = (node: Expr): boolean => {
    const path = node.kind === 'call' && UNMODELLED.fetchesData.test(calleeName(node) ?? '') && node.args[0]?.value;
    return Boolean(path && path.kind === 'name' && names.includes(path.name));
  };
  let body = write;
  while (body.parent && body.parent.kind !== 'function') body = body.parent;
  return names.length > 0 && containsNode(body, readsPath);
}
