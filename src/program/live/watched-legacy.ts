/** What earlier runs have left, as a run gets it whose reads are recorded. */
import type { RunInputs } from '../../interpreter/inputs.js';

type Earlier = RunInputs['earlier'];
type Note = (key: string, ask: () => unknown) => void;

export const keyOfLeft = (part: keyof Earlier, name: string): string => `${part} ${name}`;

/** Lists in it grow in place. */
const copied = (value: unknown): unknown => (Array.isArray(value) ? [...(value as unknown[])] : value);

class WatchedMap<V> implements ReadonlyMap<string, V> {
  constructor(
    private readonly part: keyof Earlier,
    private readonly current: () => ReadonlyMap<string, V>,
    private readonly note: Note,
  ) {}

  get(name: string): V | undefined {
    this.note(keyOfLeft(this.part, name), () => copied(this.current().get(name)));
    return this.current().get(name);
  }

  has(name: string): boolean {
    this.note(`has ${keyOfLeft(this.part, name)}`, () => this.current().has(name));
    return this.current().has(name);
  }

  keys(): MapIterator<string> {
    this.note(`names of ${this.part}`, () => [...this.current().keys()]);
    return this.current().keys();
  }

  private get whole(): ReadonlyMap<string, V> {
    this.note(`all ${this.part}`, () => [...this.current()].flatMap(([name, value]) => [name, copied(value)]));
    return this.current();
  }

  get size(): number {
    return this.whole.size;
  }

  values(): MapIterator<V> {
    return this.whole.values();
  }

  entries(): MapIterator<[string, V]> {
    return this.whole.entries();
  }

  [Symbol.iterator](): MapIterator<[string, V]> {
    return this.entries();
  }

  forEach(visit: (value: V, name: string, map: ReadonlyMap<string, V>) => void): void {
    for (const [name, value] of this) visit(value, name, this);
  }
}

/** `current` may give another legacy each time. */
export const watchedLegacy = (current: () => Earlier, note: Note): Earlier => ({
  files: new WatchedMap('files', () => current().files, note),
  filesByName: new WatchedMap('filesByName', () => current().filesByName, note),
  changes: new WatchedMap('changes', () => current().changes, note),
  variables: new WatchedMap('variables', () => current().variables, note),
});
