/** The way of a column through the code, backwards: from a value that has its name to those that it got it from. */
import { cached, groupBy, type Shape } from '../../../lattice/index.js';
import type { CallExpr, Expr, FunctionExpr } from '../../flowr/syntax.js';
import { argumentValues, isCallTo, walk } from '../../flowr/walk.js';
import type { Definition, Facts, FileAccess } from '../../interpreter/facts.js';
import { isCallWith } from '../../models/traits.js';
import { holds, mayHide } from '../members.js';

/** An expression's value, or a variable's after it was bound. */
export type Value = Expr | Definition;

export const isDefinition = (value: Value): value is Definition => 'binder' in value;
export const nodeOf = (value: Value): Expr => (isDefinition(value) ? value.node : value);

export function shapeOf(facts: Facts, value: Value): Shape | undefined {
  if (!isDefinition(value)) return facts.shapeIfReached(value);
  return value.shape.kind === 'unreachable' ? undefined : value.shape;
}

const readsByNode = cached((facts: Facts) =>
  groupBy(
    facts.files.filter(({ access }) => access === 'read'),
    ({ node }) => node,
  ),
);

export const readsAt = (facts: Facts, value: Value): readonly FileAccess[] =>
  isDefinition(value) ? [] : (readsByNode(facts).get(value) ?? []);

const resultsOf = cached(({ body }: FunctionExpr): readonly Expr[] => {
  const results = [body];
  walk(body, (node) => {
    if (isCallWith(node, 'leaves function')) results.push(...argumentValues(node));
    return node.kind !== 'function';
  });
  return results;
});

/** A value that a library function hands to the code inside its arguments comes from its other arguments. */
function givenAround(node: Expr): Expr[] {
  const given: Expr[] = [];
  for (let inner = node; inner.parent && given.length === 0; inner = inner.parent) {
    const { parent } = inner;
    const first = argumentValues(parent)[0];
    if (parent.kind === 'call' && parent.form !== 'operator' && first && first !== inner) given.push(first);
  }
  return given;
}

function inputsOfCall(facts: Facts, call: CallExpr): Expr[] {
  const { functions = [], rows = new Set() } = facts.calleesOf(call) ?? {};
  const results = [...functions].flatMap(resultsOf);
  if (results.length > 0 && rows.size === 0) return results;
  const written = readsAt(facts, call).flatMap(({ writers }) => [...writers].flatMap(argumentValues));
  // The value of a lambda such as `~ mutate(.x, a = 1)` is that of its right side.
  const given = argumentValues(call).flatMap((arg) => (isCallTo(arg, '~') ? [arg, ...argumentValues(arg)] : arg));
  const masked = isCallWith(call, 'applies across columns') ? givenAround(call) : [];
  return [...results, ...written, ...given, ...masked];
}

function inputsOfDefinition({ role, node, binder, sources }: Definition): Expr[] {
  if (role === 'parameter') return sources.size > 0 ? [...sources] : givenAround(binder);
  if (binder.kind === 'call' && role === 'update') return [binder, ...sources];
  return [...sources, ...(role === 'update' ? [node] : []), ...(binder.kind === 'call' ? [binder] : [])];
}

function inputsOf(facts: Facts, value: Value): readonly Value[] {
  if (isDefinition(value)) return inputsOfDefinition(value);
  switch (value.kind) {
    case 'name': {
      const origins = facts.originsOf(value);
      return origins.length === 0 && value.name.startsWith('.') ? givenAround(value) : origins;
    }
    case 'call':
      return [...inputsOfCall(facts, value), ...facts.originsOf(value)];
    case 'assign':
      return [value.value];
    case 'block':
      return value.body.slice(-1);
    case 'if':
      return value.otherwise ? [value.then, value.otherwise] : [value.then];
    default:
      return [];
  }
}

const knownInputs = cached((facts: Facts) => cached((value: Value) => inputsOf(facts, value)));

/** `load()` has the file's tables only in the variables that it binds. */
const bindsFromFile = (facts: Facts, value: Value, input: Value): boolean =>
  isDefinition(value) && value.role === 'load' && input === value.binder && readsAt(facts, input).length > 0;

/** None where the column begins. Of a table whose columns are not all known, it is followed wherever it may be. */
export function sourcesOf(facts: Facts, value: Value, name: string): Value[] {
  const inputs = knownInputs(facts)(value);
  const holding = inputs.filter((input) => holds(shapeOf(facts, input), name) || bindsFromFile(facts, value, input));
  if (holding.length > 0 || holds(shapeOf(facts, value), name)) return holding;
  return inputs.filter((input) => {
    const shape = shapeOf(facts, input);
    return shape ? mayHide(shape, name) : isDefinition(input);
  });
}
