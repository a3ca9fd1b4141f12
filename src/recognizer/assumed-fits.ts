/** Calls without a row that take a formula and data as an estimator does. */
import { isKind, mayBeKind, stringOf } from '../../lattice/index.js';
import type { Argument, CallExpr, Expr } from '../flowr/syntax.js';
import { isCallTo, nameOrString } from '../flowr/walk.js';
import type { Facts } from '../interpreter/facts.js';
import { codeHandleOf } from '../interpreter/state/handles.js';
import { sidesOf } from '../models/dialects/formula/formula.js';
import { formalsOf, recordedFormals } from '../models/facts.js';
import type { LibraryFunction } from '../models/model.js';
import { ESTIMATOR_FORMALS, NO_ESTIMATOR } from '../models/shared/habits.js';
import { matchArguments, parseSignature } from '../models/signature.js';
import { isModelled } from '../models/table.js';
import type { Primitive } from './draft.js';
import { shapeAt, type UseEvidence } from './evidence.js';
import { isStatement, type Place } from './places.js';
import { codeOf, shownShape, textOf, textsOf } from './text.js';

/** The arguments under the names of their formals, as far as those are recorded. */
function named(node: CallExpr, row: LibraryFunction | undefined): readonly Argument[] {
  const formals = row && (recordedFormals(row.package, `${row.name}.formula`) ?? formalsOf(row.package, row.name));
  if (!formals) return node.args;
  const matched = matchArguments(parseSignature(formals).names, node.args);
  return [...[...matched.named].map(([name, { value }]) => ({ name, value })), ...matched.dots];
}

function isModelFormula(facts: Facts, { name, value }: Argument): boolean {
  const shape = shapeAt(facts, value);
  const code = codeHandleOf(shape)?.expr;
  if (shape.kind === 'formula') return !code || sidesOf(code)?.response !== undefined;
  const label = name ?? nameOrString(isCallTo(value, '$', '[[') ? value.args[1]?.value : value);
  return (
    ESTIMATOR_FORMALS.formula.test(label ?? '') && (shape.kind === 'unknown' || /\S\s*~/.test(stringOf(shape) ?? ''))
  );
}

export function assumedFit(facts: Facts, uses: UseEvidence, node: CallExpr, place: Place): Primitive | undefined {
  const callees = facts.calleesOf(node);
  if (!callees?.unknown || node.args.length < 2 || node.form !== 'call' || node.callee.kind !== 'name')
    return undefined;
  const [row] = callees.rows;
  const { name, namespace } = node.callee;
  if ((row && isModelled(row)) || NO_ESTIMATOR.name.test(name)) return undefined;
  if (NO_ESTIMATOR.package.test(row?.package ?? namespace ?? '')) return undefined;
  const args = named(node, row);
  const find = (formal: RegExp): Expr | undefined => args.find((arg) => formal.test(arg.name ?? ''))?.value;
  const formula = args.find((arg) => isModelFormula(facts, arg))?.value;
  const [outcome, treatment] = [find(ESTIMATOR_FORMALS.outcome), find(ESTIMATOR_FORMALS.treatment)];
  const data =
    find(ESTIMATOR_FORMALS.data) ??
    args.find((arg) => !arg.name && isKind(shapeAt(facts, arg.value), 'dataset'))?.value;
  if (!data || !mayBeKind(shapeAt(facts, data), 'dataset') || !(formula ?? (outcome && treatment))) return undefined;
  // A plot is called for its effect, and what a helper gives is worked on as data.
  if (isStatement(node, place) && !place.function) return undefined;
  if (node.args.some((arg) => NO_ESTIMATOR.argument.test(arg.name ?? '')) || uses.isUsedAs(node, 'data'))
    return undefined;

  const text = (value: Expr | undefined): string | undefined => value && textOf(facts, value);
  const shape = formula && shownShape(facts, formula);
  const code = shape && codeHandleOf(shape)?.expr;
  const [response, index, subset] = [code && sidesOf(code)?.response, find(ESTIMATOR_FORMALS.index), find(/^subset$/)];
  const params = {
    estimator: name,
    formula: text(formula),
    outcome: text(outcome) ?? (response && codeOf(response)),
    treatment: text(treatment),
    family: text(find(/^family$/)),
    index: index && textsOf(facts, index),
    weights: text(find(ESTIMATOR_FORMALS.weights)),
    cluster: text(find(ESTIMATOR_FORMALS.cluster)),
    subset: subset && codeOf(subset),
  };
  return { kind: 'model-fit', evidence: 'assumed', params, subject: data, call: name };
}
