/** What jsonlite makes of a JSON file, from its outline. */
import {
  dataset,
  type Element,
  exactly,
  type Field,
  joinAll,
  list,
  listOf,
  NULL,
  scalar,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import { type JsonKind, type JsonOutline, readJson } from '../../../project/formats/index.js';
import type { Call } from '../../call.js';
import { NESTED } from '../../shared/nested.js';
import type { Reading } from './files.js';

const holdsOnly = ({ kinds }: JsonOutline, ...allowed: JsonKind[]): boolean =>
  [...kinds].every((kind) => kind === 'null' || allowed.includes(kind));

/** `$date` makes a date of its object. */
const hasPlainKeys = ({ members, hasRepeatedKey }: JsonOutline): boolean =>
  !hasRepeatedKey && !members.has('') && !members.has('$date');

const elementOfKind = (kind: JsonKind): Element => (kind === 'number' || kind === 'bool' ? kind : 'string');

/** The type to which the values are all converted. */
function commonElement({ kinds }: JsonOutline): Element {
  if (kinds.has('string') || kinds.has('time-text')) return 'string';
  return kinds.has('missing-text') ? 'any' : kinds.has('number') ? 'number' : 'bool';
}

function tableOf(records: JsonOutline, flattens: boolean): Shape {
  const columns = [...records.members].map(([name, values]): Field => ({ name, shape: simplified(values, flattens) }));
  const own = columns.filter(({ name, shape }) => name !== '_row' && !(flattens && shape.kind === 'dataset'));
  const inner = columns.flatMap(({ name, shape }) =>
    flattens && shape.kind === 'dataset'
      ? shape.fields.entries.map((entry) => ({ ...entry, name: `${name}.${entry.name}` }))
      : [],
  );
  if (flattens && columns.some(({ shape }) => shape === NESTED)) return NESTED;
  return dataset([...own, ...inner], { flavor: 'data.frame', rows: exactly(records.count) });
}

/** The values at one place as a column: a vector of scalars, a table of records, or else a list. */
export function simplified(values: JsonOutline, flattens: boolean): Shape {
  if (!values.kinds.has('object') && !values.kinds.has('array'))
    return vector(commonElement(values), exactly(values.count));
  if (holdsOnly(values, 'object')) return hasPlainKeys(values) ? tableOf(values, flattens) : NESTED;
  return values.members.has('$date') ? NESTED : listOf(NESTED);
}

/** The one value at a place, with its arrays simplified. Arrays of arrays may become matrices. */
function simplifiedValue(value: JsonOutline, flattens: boolean): Shape {
  const { kinds, items } = value;
  if (kinds.has('array')) return !items ? list([]) : items.kinds.has('array') ? NESTED : simplified(items, flattens);
  if (!kinds.has('object')) return plainValue(value);
  const members = [...value.members].map(([name, member]) => ({ name, shape: simplifiedValue(member, flattens) }));
  // Members that are all dates become one vector.
  return hasPlainKeys(value) && (members.length === 0 || members.some(({ shape }) => shape !== NESTED))
    ? list(members)
    : NESTED;
}

/** Any of the values at a place, as lists and scalars. */
function plainValue(value: JsonOutline): Shape {
  const { count, kinds, items, keys, members } = value;
  const shapeOf = (kind: JsonKind): Shape => {
    if (kind === 'array')
      return items ? listOf(plainValue(items), count === 1 ? exactly(items.count) : undefined) : list([]);
    if (kind !== 'object') return kind === 'null' ? NULL : scalar(elementOfKind(kind));
    if (!keys || value.hasRepeatedKey) return listOf(NESTED);
    return list([...members].map(([name, member]) => ({ name, shape: plainValue(member) })));
  };
  return kinds.size === 0 ? NESTED : joinAll([...kinds].map(shapeOf));
}

export const jsonReading = ({ workspace }: Call, simplifies: boolean, flattens: boolean): Reading<Shape> => ({
  key: ['json', simplifies, flattens],
  shipped: (file) =>
    workspace.privateValues.adopt(simplifies ? simplifiedValue(readJson(file), flattens) : plainValue(readJson(file))),
});
