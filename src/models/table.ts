/** Finds the row that a name means, given the attached packages. */
import { cached, MAX_REMEMBERED_NAMES, type Shape } from '../../lattice/index.js';
import type { LibraryFunction, Model, PackageModel } from './model.js';
import { parseSignature, type Signature } from './signature.js';

/** Attached when R starts, the first to be searched first. */
export const DEFAULT_PACKAGES: readonly string[] = [
  'stats',
  'graphics',
  'grDevices',
  'utils',
  'datasets',
  'methods',
  'base',
];

const SPACES = /\s+/;

const UNMODELLED: Model = { signature: '...:lazy' };

/** V8 reads properties quickly only from objects of one layout, and rows are written in hundreds. */
const withEveryProperty = (model: Model): { [K in keyof Required<Model>]: Model[K] } => ({
  signature: model.signature,
  result: model.result,
  effects: model.effects,
  step: model.step,
  test: model.test,
  intrinsic: model.intrinsic,
  strict: model.strict,
  wholeUnions: model.wholeUnions,
  sharesArgument: model.sharesArgument,
  stacksRows: model.stacksRows,
});

class Row implements LibraryFunction {
  readonly package: string;
  private parsed?: Signature;
  private uniform?: Model;

  constructor(
    packageName: string,
    readonly name: string,
    readonly written: Model,
  ) {
    this.package = packageName;
  }

  get model(): Model {
    return (this.uniform ??= withEveryProperty(this.written));
  }

  get signature(): Signature {
    return (this.parsed ??= parseSignature(this.model.signature));
  }
}

/** False for a function that is only known to exist. */
export const isModelled = (row: LibraryFunction): boolean => !(row instanceof Row) || row.written !== UNMODELLED;

interface Answers {
  readonly functions: Map<string, LibraryFunction | undefined>;
  readonly values: Map<string, Shape | undefined>;
}

function remembered<T>(known: Map<string, T>, name: string, compute: () => T): T {
  const found = known.get(name);
  if (found !== undefined || known.has(name)) return found as T;
  const answer = compute();
  if (known.size >= MAX_REMEMBERED_NAMES) known.clear();
  known.set(name, answer);
  return answer;
}

const NO_PARTS: readonly PackageModel[] = [];

/** The package that each name comes from. Of two, the earlier counts. */
const reexportsOf = cached((parts: readonly PackageModel[]): ReadonlyMap<string, string> => {
  const lists = parts.flatMap((part) => Object.entries(part.reexports ?? {}));
  return new Map(lists.reverse().flatMap(([home, names]) => names.map((name) => [name, home])));
});

export class ModelTable {
  /** By search path. Every call and free name walks it, so its answers are kept. */
  private readonly answers = new WeakMap<readonly string[], Answers>();
  private readonly parts = new Map<string, PackageModel[]>();
  private readonly rowsByName = new Map<string, Row[]>();
  /** The rows that may be methods, by generic and class. */
  private readonly methods = new Map<string, Map<string, Row>>();
  private readonly unmodelled = new Map<string, Row>();

  /** A later row replaces an earlier one of the same package and name. */
  constructor(packages: readonly PackageModel[]) {
    for (const part of packages) {
      this.parts.set(part.name, [...this.partsOf(part.name), part]);
      const { rows = {} } = part;
      for (const names of Object.keys(rows)) {
        const model = rows[names] as Model;
        if (!SPACES.test(names)) this.add(new Row(part.name, names, model));
        else for (const name of names.trim().split(SPACES)) this.add(new Row(part.name, name, model));
      }
    }
  }

  private add(row: Row): void {
    const { name } = row;
    const others = this.rowsByName.get(name);
    this.rowsByName.set(name, others ? others.filter((other) => other.package !== row.package).concat(row) : [row]);
    for (let dot = name.indexOf('.', 1); dot > 0; dot = name.indexOf('.', dot + 1)) {
      const generic = name.slice(0, dot);
      this.methods.set(generic, (this.methods.get(generic) ?? new Map<string, Row>()).set(name.slice(dot + 1), row));
    }
  }

  private partsOf(name: string): readonly PackageModel[] {
    return this.parts.get(name) ?? NO_PARTS;
  }

  rows(): LibraryFunction[] {
    return [...this.rowsByName.values()].flat();
  }

  knowsPackage(name: string): boolean {
    return this.parts.has(name);
  }

  /** Whether all of the package's functions are known by name. */
  listsExports(name: string): boolean {
    return name === 'datasets' || this.partsOf(name).some((part) => part.exports);
  }

  /** What `library(name)` attaches, in order, ending with the package itself. */
  attachedBy(name: string, seen = new Set<string>()): string[] {
    if (seen.has(name)) return [];
    seen.add(name);
    const before = this.partsOf(name).flatMap((part) => part.attaches ?? []);
    return [...before.flatMap((other) => this.attachedBy(other, seen)), name];
  }

  /** The packages whose `library()` attaches this one, itself included. */
  attachersOf(name: string): string[] {
    return [...this.parts.keys()].filter((other) => this.attachedBy(other).includes(name));
  }

  /** `package::name`. */
  exported(packageName: string, name: string): LibraryFunction | undefined {
    const own = this.rowsByName.get(name)?.find((row) => row.package === packageName);
    if (own) return own;
    const parts = this.partsOf(packageName);
    const home = reexportsOf(parts).get(name);
    if (home !== undefined) return this.exported(home, name);
    if (!parts.some((part) => part.exports?.(name))) return undefined;
    const key = `${packageName}::${name}`;
    if (!this.unmodelled.has(key)) this.unmodelled.set(key, new Row(packageName, name, UNMODELLED));
    return this.unmodelled.get(key);
  }

  /** The function of that name in the first of these packages that has one. */
  attachedFunction(name: string, attached: readonly string[]): LibraryFunction | undefined {
    return remembered(this.answersFor(attached).functions, name, () => {
      for (const packageName of attached) {
        const row = this.exported(packageName, name);
        if (row) return row;
      }
      return undefined;
    });
  }

  /** The function of the one modelled package that has the name, for code that relies on another script's `library()`. */
  assumedFunction(name: string): LibraryFunction | undefined {
    const all = this.rowsByName.get(name) ?? [];
    const primary = all.filter((row) => !this.partsOf(row.package).some((part) => part.secondary));
    const candidates = primary.length > 0 ? primary : all;
    return candidates.length === 1 ? candidates[0] : undefined;
  }

  resolve(name: string, attached: readonly string[] = DEFAULT_PACKAGES): LibraryFunction | undefined {
    return this.attachedFunction(name, attached) ?? this.assumedFunction(name);
  }

  hasMethods(generic: string): boolean {
    return this.methods.has(generic);
  }

  /** The row `generic.class`. R registers methods whether or not their package is attached, so any package's counts. */
  method(generic: string, className: string): LibraryFunction | undefined {
    return this.methods.get(generic)?.get(className);
  }

  value(name: string, packages: readonly string[]): Shape | undefined {
    return remembered(this.answersFor(packages).values, name, () => {
      for (const part of packages.flatMap((packageName) => this.partsOf(packageName))) {
        const shape = part.value?.(name);
        if (shape) return shape;
      }
      return undefined;
    });
  }

  private answersFor(packages: readonly string[]): Answers {
    let answers = this.answers.get(packages);
    if (!answers) this.answers.set(packages, (answers = { functions: new Map(), values: new Map() }));
    return answers;
  }
}
