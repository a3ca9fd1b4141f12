/** A statement with a syntax error: whatever its words could do once it is mended, and no more. */
import { isKind, optionOf, type Shape, stringOf, unknown } from '../../lattice/index.js';
import type { Broken, Name } from '../flowr/syntax.js';
import { BINDING_CALLS, DATA_LIKE_NAMES } from '../models/core/names.js';
import type { LibraryFunction } from '../models/model.js';
import { valueArgument } from './arguments.js';
import { bind, stamped } from './binding.js';
import { evaluate } from './evaluate.js';
import { writeFile } from './files.js';
import { callRow } from './library-calls.js';
import { findValue } from './lookup.js';
import type { Machine } from './machine.js';
import { maybe } from './paths.js';
import { changeAliases } from './references.js';
import type { Scope } from './scope.js';
import { escape } from './unknown-calls.js';

const FILE_NAME = /^[^\n]+\.\w{1,8}$/;

const changesSession = ({ name, model }: LibraryFunction): boolean =>
  BINDING_CALLS.includes(name) ||
  ['source', 'library', 'detach', 'setwd'].includes(model.intrinsic ?? '') ||
  model.effects?.includes('seeds') === true;

const changesTables = (row: LibraryFunction): boolean => row.package === 'data.table' && row.name.startsWith('set');

export function evaluateBroken(m: Machine, node: Broken, scope: Scope): Shape {
  const lost = stamped(m, unknown('a statement that could not be parsed may assign it'), node);
  const site = { node, scope, direct: false };
  const findings = m.findings.length;
  const values = node.operands.map((operand) => evaluate(m, operand, scope));
  const ownFunctions = node.callees.map(({ name }) => findValue(m, scope, name).shape);
  for (const value of [...ownFunctions, ...values]) escape(m, value, site);

  // As in `lapply(files, source)`.
  const handedOn = node.operands.filter(
    (word): word is Name => word.kind === 'name' && !DATA_LIKE_NAMES.has(word.name),
  );
  const rows = [...node.callees, ...handedOn].flatMap(({ name }) => m.models.resolve(name, m.process.packages) ?? []);
  for (const row of rows.filter(changesSession)) maybe(m, () => callRow(m, row, [valueArgument(lost)], site));
  if (rows.some(({ model }) => model.effects?.includes('writes'))) {
    for (const path of values) if (FILE_NAME.test(stringOf(path) ?? '')) writeFile(m, node, path, lost);
  }
  const inPlace = rows.some(changesTables) || node.callees.some(({ name }) => name === ':=');
  const callsOwn = ownFunctions.some((value) => isKind(value, 'function'));
  for (const value of values) {
    const table = optionOf(value, 'dataset');
    if (table && (inPlace || (callsOwn && table.flavor === 'data.table'))) changeAliases(m, value, () => lost);
  }

  for (const target of node.targets) {
    bind(m, scope, target.name, lost, m.recorder.definition(target.name, 'assignment', target, node));
  }
  m.findings.length = findings;
  return lost;
}
