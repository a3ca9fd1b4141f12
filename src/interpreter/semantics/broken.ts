/** A statement with a syntax error: whatever its words could do once it is mended, and no more. */
import { isKind, optionOf, type Shape, stringOf, unknown } from '../../../lattice/index.js';
import type { Broken, Name } from '../../flowr/syntax.js';
import type { LibraryFunction } from '../../models/model.js';
import { hasTrait } from '../../models/traits.js';
import { maybe, silently } from '../solver/paths.js';
import { type Context, packagesOf, stamped } from '../state/context.js';
import { RowHandle } from '../state/handles.js';
import { type Scope, valueArgument } from '../state/scope.js';
import { changeAliases } from '../state/tables.js';
import { bind } from './binding.js';
import { callValue } from './calling.js';
import { writeFile } from './files.js';
import { findValue } from './lookup.js';
import { changesTables } from './unfollowed.js';
import { escape } from './unknown-calls.js';

const FILE_NAME = /^[^\n]+\.\w{1,8}$/;

const changesSession = ({ name, model }: LibraryFunction): boolean =>
  hasTrait(name, 'binds') ||
  ['source', 'library', 'detach', 'setwd'].includes(model.intrinsic ?? '') ||
  model.effects?.includes('seeds') === true;

function doWhatItCould(cx: Context, node: Broken, scope: Scope): Shape {
  const lost = stamped(cx, unknown('a statement that could not be parsed may assign it'), node);
  const site = { node, scope, direct: false };
  const values = node.operands.map((operand) => cx.evaluate(operand, scope));
  const ownFunctions = node.callees.map(({ name }) => findValue(cx, scope, name).shape);
  for (const value of [...ownFunctions, ...values]) escape(cx, value, site);

  // As in `lapply(files, source)`.
  const handedOn = node.operands.filter(
    (word): word is Name => word.kind === 'name' && !hasTrait(word.name, 'named like data'),
  );
  const rows = [...node.callees, ...handedOn].flatMap(({ name }) => cx.models.resolve(name, packagesOf(cx).all) ?? []);
  for (const row of rows.filter(changesSession))
    maybe(cx, () => callValue(cx, RowHandle.of(row).shape, [valueArgument(lost)], site));
  if (rows.some(({ model }) => model.effects?.includes('writes'))) {
    for (const path of values) if (FILE_NAME.test(stringOf(path) ?? '')) writeFile(cx, node, path, lost);
  }
  const inPlace = rows.some(changesTables) || node.callees.some(({ name }) => name === ':=');
  const callsOwn = ownFunctions.some((value) => isKind(value, 'function'));
  for (const value of values) {
    const table = optionOf(value, 'dataset');
    if (table && (inPlace || (callsOwn && table.flavor === 'data.table'))) changeAliases(cx, value, () => lost);
  }

  for (const target of node.targets) {
    cx.budget.spend(1);
    bind(cx, scope, target.name, lost, cx.recorder.definition(target.name, 'assignment', target, node));
  }
  return lost;
}

export const evaluateBroken = (cx: Context, node: Broken, scope: Scope): Shape =>
  silently(cx, () => doWhatItCould(cx, node, scope));
