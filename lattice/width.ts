/** Keeps a long run of steps on a wide record from costing their product. */
import { LISTING, WIDE } from './bounds.js';
import { cached } from './cached.js';
import { addUnknownFields, anyField, loosen } from './edit.js';
import { looseFields, mapFields, UNKNOWN_MEMBER, weightOfShape } from './fields.js';
import { mapInner } from './private-marks.js';
import type { Fields, Shape } from './shape.js';

interface Tariff {
  readonly free: number;
  readonly price: number;
}

const endsOf = cached((fields: Fields): Fields => {
  const { entries, rest } = loosen(fields);
  const [start, end] = [WIDE.keptAtEachEnd, Math.max(entries.length - WIDE.keptAtEachEnd, WIDE.keptAtEachEnd)];
  const others = anyField(looseFields(entries.slice(start, end), rest));
  return looseFields([...entries.slice(0, start), ...entries.slice(end)], others);
});

/** Charges for each wide record that passes. With the allowance spent, they keep only the names at their ends. */
export class WidthMeter {
  constructor(private allowance: number = WIDE.perCall) {}

  get spent(): boolean {
    return this.allowance < 0;
  }

  fields(fields: Fields, { free, price }: Tariff = WIDE.table): Fields {
    if (fields.entries.length <= free) return fields;
    this.allowance -= price * fields.entries.length;
    return this.spent ? endsOf(fields) : fields;
  }

  shape<T extends Shape>(shape: T): T {
    if (shape.kind === 'union') return mapInner(shape, (option) => this.shape(option));
    if (!('fields' in shape)) return shape;
    const fields = this.fields(shape.fields, shape.kind === 'dataset' ? WIDE.table : WIDE.list);
    return fields === shape.fields ? shape : { ...shape, fields };
  }
}

/** `reduce`, for steps that each copy the fields. */
export function foldFields<I>(items: readonly I[], start: Fields, step: (fields: Fields, item: I) => Fields): Fields {
  const meter = new WidthMeter();
  return items.reduce((fields, item) => step(meter.fields(fields), item), start);
}

/** The same for a table or list. */
export function foldShape<T extends Shape, I>(items: readonly I[], start: T, step: (shape: T, item: I) => T): T {
  const meter = new WidthMeter();
  return items.reduce((shape, item) => step(meter.shape(shape), item), start);
}

const firstMembers = cached((fields: Fields): Fields => {
  const first = { ...fields, entries: fields.entries.slice(0, LISTING.abridgedMembers) };
  const flat = mapFields(first, (member) =>
    weightOfShape(member) > LISTING.abridgedMembers ? UNKNOWN_MEMBER : member,
  );
  return first.entries.length < fields.entries.length ? addUnknownFields(flat, UNKNOWN_MEMBER) : flat;
});

/** For a printed list: only the first members, and the rest left open. */
export function abridge(shape: Shape): Shape {
  if (shape.kind === 'union') return mapInner(shape, abridge);
  if (!('fields' in shape)) return shape;
  return { ...shape, fields: firstMembers(shape.fields) };
}
