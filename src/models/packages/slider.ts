/** Functions of sliding windows. */
import {
  ANY_COUNT,
  atMost,
  ATOMIC,
  type Element,
  type Interval,
  isKind,
  listOf,
  orNull,
  type Shape,
  vector,
} from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { words } from '../shared/text.js';
import { applyMapper } from '../dialects/tidy/mapping.js';
import { bindByRow, partsOfList, withSourceColumn } from '../dialects/tidy/stacking.js';
import { GATHERING } from '../dialects/tidy/steps.js';
import { rebuilt } from '../dialects/tidy/tables.js';
import { wholeArguments } from '../dialects/tidy/verbs.js';
import { definePackage, type Model, type Rows } from '../model.js';
import { stackTables } from '../operations/bind.js';
import { row } from '../operations/operation.js';
import { rowCountOf } from '../shared/columns.js';
import { itemOf, partOf } from '../shared/items.js';

/** Some of the rows of a table, or of the items of a vector. */
function windowOf(call: Call, x: Shape): Shape {
  if (x.kind === 'dataset') return rebuilt(x, x.fields, atMost(x.rows));
  return x.kind === 'vector' ? partOf(x, atMost(x.length)) : x.kind === 'list' ? listOf(itemOf(x)) : call.unknown();
}

function answer(call: Call): Shape {
  const inputs = ['.x', '.y'].filter((formal) => call.has(formal));
  const windows = inputs.map((formal) => ({ shape: windowOf(call, call.shape(formal)) }));
  return call.repeatedly(() => applyMapper(call, call.shape('.f'), windows));
}

/** One answer for each item, unless they go by period or two inputs are recycled. */
function sizeOf(call: Call, formal: string): Interval {
  const x = call.shape(formal);
  return isKind(x, 'vector', 'list', 'dataset') && !call.has('.period') && !call.has('.y') ? rowCountOf(x) : ANY_COUNT;
}

const signature = '.f:callee, ...:lazy, *';

const typed = (element: Element): Model => ({
  signature,
  wholeUnions: true,
  result(call) {
    answer(call);
    return vector(element, sizeOf(call, '.x'));
  },
});

/** A window that is skipped gives NULL. */
const answers = (call: Call): Shape => listOf(orNull(answer(call)), sizeOf(call, '.x'));

function stacked(call: Call): Shape {
  const parts = partsOfList(answers(call));
  return withSourceColumn(call, parts, { ...bindByRow(parts), flavor: undefined }, '.names_to', ATOMIC);
}

const OUTPUTS: Rows = {
  // DataCombine's `slide()`, which gives a table, takes no function.
  '': {
    signature,
    wholeUnions: true,
    result: (call) => (isKind(call.shape('.f'), 'function', 'formula') ? answers(call) : call.unknown()),
  },
  _dbl: typed('number'),
  _int: typed('number'),
  _lgl: typed('bool'),
  _chr: typed('string'),
  _dfr: row(stackTables, { signature, wholeUnions: true, step: GATHERING }, (call) => ({
    parts: wholeArguments(call),
    byName: true,
    layout: () => stacked(call),
  })),
};

const STEMS = words('slide slide2 slide_index slide_index2 slide_period slide_period2');

const summaries = (names: string, element: Element): Rows => ({
  [names.replace(/\w+/g, 'slide_$& slide_index_$&')]: {
    signature: '*',
    result: (call) => vector(element, sizeOf(call, 'x')),
  },
});

export default definePackage({
  rows: {
    ...Object.fromEntries(
      Object.entries(OUTPUTS).map(([suffix, model]) => [STEMS.map((stem) => stem + suffix).join(' '), model]),
    ),
    ...summaries('sum prod mean min max', 'number'),
    ...summaries('all any', 'bool'),
  },
});
