import { scalar, type Shape, stringOf } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { argumentValues, calleeName, isCallTo, withoutParentheses } from '../../flowr/walk.js';
import { claimOf } from '../../project/paths.js';
import { ROOT_CRITERIA, type RootSign } from '../../project/root-criteria.js';
import type { Call, Scope } from '../call.js';
import { fromRoot, inProject, partsOf, searchStart } from '../dialects/files/paths.js';
import { sketchOf } from '../dialects/vectors/paste.js';
import { definePackage, type Model } from '../model.js';
import { allKnown } from '../shared/text.js';

type Signs = readonly RootSign[] | undefined;

const NAMED: ReadonlyMap<string, readonly RootSign[]> = new Map(Object.entries(ROOT_CRITERIA));

/** A criterion that is written in place. */
function signsIn(call: Call, written: Expr, scope: Scope): Signs {
  const expr = withoutParentheses(written);
  if (expr.kind === 'name') return call.isAssigned(expr.name, scope) ? undefined : NAMED.get(expr.name);
  if (expr.kind !== 'call') return undefined;
  const operands = argumentValues(expr);
  const [first, second] = operands;
  if (calleeName(expr) === '|') return allKnown(operands.map((operand) => signsIn(call, operand, scope)))?.flat();
  const name = first?.kind === 'literal' && !second ? first.value : undefined;
  if (typeof name !== 'string') return undefined;
  if (calleeName(expr) === 'has_dir') return [{ name, kind: 'folder' }];
  return isCallTo(expr, 'has_file') ? [{ name }] : undefined;
}

function givenSigns(call: Call): Signs {
  const { code, shape } = call.arg('criterion') ?? {};
  const name = stringOf(shape);
  return name === undefined ? code && signsIn(call, code.expr, code.scope) : [{ name }];
}

function rootOf(call: Call, signs: Signs): Shape {
  const { workspace, standpoint } = call;
  const path = call.has('path') ? claimOf(sketchOf(call.shape('path'))) : undefined;
  if (!signs || path?.complete === false) return scalar('string');
  const root = workspace.folderWith(path ? workspace.folder(path, standpoint) : searchStart(call), signs);
  return root === undefined ? scalar('string') : inProject(workspace.root, root);
}

const finder = (signature: string, signs: (call: Call) => Signs): Model => ({
  signature,
  result: (call) => fromRoot(rootOf(call, signs(call)), partsOf(call)),
  effects: ['ambient'],
});

export default definePackage({
  rows: {
    find_root: finder('criterion:lazy, path', givenSigns),
    find_root_file: finder('..., criterion:lazy, path', givenSigns),
    find_rstudio_root_file: finder('..., path', () => ROOT_CRITERIA.is_rstudio_project),
    find_package_root_file: finder('..., path', () => ROOT_CRITERIA.is_r_package),
    find_remake_root_file: finder('..., path', () => ROOT_CRITERIA.is_remake_project),
  },
});
