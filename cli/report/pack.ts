/** JSON without repeats. Results share most of their past, and tables most of their columns. Pure, as the page unpacks it. */

/**
 * An array is a list `[0, ...items]`, an object `[n, ...members]` with the n-th set of keys, or `[-n]` for the n-th value
 * that was completed before. Short strings are not counted as such values.
 */
type Coded = string | number | boolean | null | Coded[];

export interface Packed {
  readonly keys: readonly (readonly string[])[];
  readonly value: Coded;
}

const MIN_SHARED_LENGTH = 9;

const isShared = (value: unknown): value is string => typeof value === 'string' && value.length >= MIN_SHARED_LENGTH;

class Packer {
  readonly keys: string[][] = [];
  private readonly tags = new Map<string, number>();
  /** The numbers of the completed values: of strings and objects as they are, and of equal objects by their contents. */
  private readonly numbers = new Map<unknown, number>();
  private readonly byContents = new Map<string, number>();
  private count = 0;

  code(value: unknown): Coded {
    const known = this.numbers.get(value);
    if (known !== undefined) return [-known];
    if (isShared(value)) this.numbers.set(value, ++this.count);
    if (typeof value !== 'object' || value === null) return (value ?? null) as Coded;

    const [tag, members] = this.taggedMembers(value);
    const coded = members.map((member) => this.code(member));
    const contents = JSON.stringify([tag, ...members.map((one, at) => this.referenceTo(one) ?? coded[at])]);
    // All that an equal object holds was completed with it, so nothing new is lost with `coded`.
    const equal = this.byContents.get(contents);
    this.numbers.set(value, equal ?? ++this.count);
    if (equal !== undefined) return [-equal];
    this.byContents.set(contents, this.count);
    return [tag, ...coded];
  }

  private referenceTo(value: unknown): Coded | undefined {
    const number = this.numbers.get(value);
    return number === undefined ? undefined : [number];
  }

  private taggedMembers(value: object): [tag: number, members: unknown[]] {
    if (Array.isArray(value)) return [0, value];
    const entries = Object.entries(value as Record<string, unknown>).filter(([, member]) => member !== undefined);
    const keys = entries.map(([key]) => key);
    const name = JSON.stringify(keys);
    const tag = this.tags.get(name) ?? this.keys.push(keys);
    this.tags.set(name, tag);
    return [tag, entries.map(([, member]) => member)];
  }
}

export function pack(value: unknown): Packed {
  const packer = new Packer();
  return { value: packer.code(value), keys: packer.keys };
}

/** Equal parts of the value are one object. */
export function unpack({ keys, value }: Packed): unknown {
  const completed: unknown[] = [];
  const decode = (coded: Coded): unknown => {
    if (isShared(coded)) completed.push(coded);
    if (!Array.isArray(coded)) return coded;
    const tag = Number(coded[0]);
    if (tag < 0) return completed[-tag - 1];
    const members = coded.slice(1).map(decode);
    const names = keys[tag - 1];
    const whole = names ? Object.fromEntries(names.map((name, at) => [name, members[at]])) : members;
    completed.push(whole);
    return whole;
  };
  return decode(value);
}
