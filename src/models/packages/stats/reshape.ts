/** `reshape`. */
import {
  ANY_COLUMN,
  type Dataset,
  dataset,
  exactNames,
  lengthOf,
  openDataset,
  type Shape,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { BASE_FRAME } from '../../dialects/base/frame-layout.js';
import { namesIn, pick, positionsOf, subscriptOf } from '../../dialects/base/subscript.js';
import { definePackage } from '../../model.js';
import { asDataset } from '../../shared/columns.js';
import { itemsOf } from '../../shared/items.js';
import { allKnown } from '../../shared/text.js';

/** The columns of a long table whose value columns are named: those that stay, the time, the values, and a new id. */
function longColumns(call: Call, data: Dataset): string[] | undefined {
  const names = exactNames(data.fields);
  const varying = call.shape('varying');
  const sets = varying.kind === 'list' ? itemsOf(varying) : [varying];
  const picked = allKnown(
    sets?.map((shape) => {
      const index = subscriptOf({ shape });
      return namesIn(index) ?? pick(names, positionsOf(index, lengthOf(data), names));
    }),
  );
  const [time, ids, values] = [call.string('timevar', 'time'), call.strings('idvar', ['id']), call.strings('v.names')];
  if (!names || !picked || time === undefined || ids?.length !== 1 || !values || call.has('drop')) return undefined;
  const gone = new Set(picked.flat());
  const added = [time, ...values, ...ids];
  if (added.some((name) => gone.has(name)) || new Set(names).size < names.length) return undefined;
  return [...new Set([...names.filter((name) => !gone.has(name)), ...added])];
}

function reshape(call: Call): Shape {
  const data = asDataset(call.shape('data'));
  const exact = data.flavor === 'data.frame' && call.string('direction') === 'long' && longColumns(call, data);
  if (exact)
    return dataset(
      exact.map((name) => ({ name, shape: ANY_COLUMN })),
      BASE_FRAME,
    );
  const ids = call.strings('idvar', ['id']) ?? [];
  const [direction, time] = [call.string('direction'), call.string('timevar', 'time')];
  const values = direction === 'long' ? (call.strings('v.names', []) ?? []) : [];
  // Without `varying`, a long reshape undoes an earlier one by the names stored on the data.
  const names =
    direction === 'wide' && call.has('timevar') && call.has('idvar')
      ? ids
      : direction === 'long' && call.has('varying')
        ? [...ids, ...values, ...(time === undefined ? [] : [time])]
        : [];
  const columns = [...new Set(names)].map((name) => ({ name, shape: ANY_COLUMN }));
  return openDataset(columns, { flavor: data.flavor === 'data.frame' ? data.flavor : undefined });
}

export default definePackage({
  rows: {
    reshape: {
      signature:
        'data:data, varying, v.names, timevar, idvar, ids:lazy, times:lazy, drop, direction:flag, new.row.names, sep, split',
      result: reshape,
      strict: true,
      step: { kind: 'data-reshape', params: { direction: 'direction', by: 'idvar' } },
    },
  },
});
