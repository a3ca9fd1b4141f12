/** magrittr's names for operators. The pipes themselves are rewritten when a script is parsed. */
import { constant, type Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { renamedByPosition } from '../../dialects/base/naming.js';
import { quotedName } from '../../dialects/tidy/eval/injection.js';
import { definePackage, type Model, type Rows } from '../../model.js';
import { delegating } from '../../operations/members.js';
import { compound } from '../../operations/operation.js';
import { argument, independent } from '../../operations/traced.js';
import type { StepRule } from '../../step.js';

const OPERATORS = {
  extract: '[',
  extract2: '[[',
  add: '+',
  subtract: '-',
  multiply_by: '*',
  divide_by: '/',
  divide_by_int: '%/%',
  raise_to_power: '^',
  multiply_by_matrix: '%*%',
  mod: '%%',
  is_in: '%in%',
  and: '&',
  or: '|',
  not: '!',
  equals: '==',
  is_greater_than: '>',
  is_weakly_greater_than: '>=',
  is_less_than: '<',
  is_weakly_less_than: '<=',
};

const REPLACEMENTS = {
  set_colnames: 'colnames<-',
  set_rownames: 'rownames<-',
  set_names: 'names<-',
  set_class: 'class<-',
  set_attr: 'attr<-',
  inset: '[<-',
  inset2: '[[<-',
};

const operator = (name: string): Model => ({
  signature: '...',
  wholeUnions: true,
  result: (call) => delegating(call, `base::${name}`, call.args),
});

function replacement(name: string): Model {
  const traits = { signature: 'x, ...', wholeUnions: true };
  const replaced = (call: Call): Shape => {
    const shape = call.args.at(-1)?.shape ?? call.unknown();
    return call.delegate(`base::${name}`, [...call.args.slice(0, -1), { name: 'value', shape }]);
  };
  if (name !== 'colnames<-' && name !== 'names<-') return { ...traits, result: replaced };
  const step: StepRule = { kind: 'data-rename', anyObject: true, params: { columns: '...' } };
  return compound({ ...traits, step }, (call) => renamedByPosition(call, 'x', replaced(call)));
}

const aliases = (names: Readonly<Record<string, string>>, row: (name: string) => Model): Rows =>
  Object.fromEntries(Object.entries(names).map(([alias, name]) => [alias, row(name)]));

export default definePackage({
  secondary: true,
  rows: {
    ...aliases(OPERATORS, operator),
    ...aliases(REPLACEMENTS, replacement),
    use_series: {
      signature: 'x, name:quoted',
      result(call) {
        const name = quotedName(call, 'name');
        return name === undefined
          ? call.unknown()
          : delegating(
              call,
              'base::$',
              [argument(call, 'x'), independent(constant(name))].map(({ shape, from }) => ({ shape, from })),
            );
      },
    },
  },
});
