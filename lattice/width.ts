/** Keeps a long run of steps on a wide record from costing their product. */
import { WIDE } from './bounds.js';
import { cached } from './cached.js';
import { anyField, loosen } from './edit.js';
import { looseFields } from './fields.js';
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
