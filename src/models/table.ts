/** Finds the row that a name means, given the attached packages. */
import { cached, MAX_REMEMBERED_NAMES, type Shape } from '../../lattice/index.js';
import type { CallExpr } from '../flowr/syntax.js';
import {
  describedPackages,
  entryOf,
  factsOf,
  formalsOf,
  packagesExporting,
  recordedFormals,
  summaryOf,
} from './facts.js';
import type { LibraryFunction, Model, PackageModel, Requirement } from './model.js';
import { packagedValue } from './package-values.js';
import { OTHER_FORMALS, parseSignature, type Signature, spelledOut } from './signature.js';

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

export const PARTS_OF_R: ReadonlySet<string> = new Set([
  'compiler',
  'grid',
  'parallel',
  'splines',
  'stats4',
  'tcltk',
  'tools',
]);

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
  operates: model.operates,
  strict: model.strict,
  wholeUnions: model.wholeUnions,
  sharesArgument: model.sharesArgument,
  stacksRows: model.stacksRows,
});

class Row implements LibraryFunction {
  readonly package: string;
  private parsed?: Signature;
  private uniform?: Model;

  /** Without a part, the function is only known to exist. */
  constructor(
    packageName: string,
    readonly name: string,
    readonly part?: PackageModel,
    private readonly key = name,
  ) {
    this.package = packageName;
  }

  get model(): Model {
    return (this.uniform ??= withEveryProperty(this.part?.rows?.[this.key] ?? UNMODELLED));
  }

  get signature(): Signature {
    return (this.parsed ??= parseSignature(this.formals()));
  }

  private formals(): string {
    const { signature } = this.model;
    if (!signature.includes(OTHER_FORMALS)) return signature;
    return spelledOut(signature, recordedFormals(this.package, this.name) ?? '...');
  }
}

/** False for a function that is only known to exist. */
export const isModelled = (row: LibraryFunction): boolean => !(row instanceof Row) || row.part !== undefined;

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

/** The package that defines the function which this one exports under the name. */
const homeOf = (packageName: string, name: string): string | undefined =>
  formalsOf(packageName, name) === undefined ? undefined : (entryOf(factsOf(packageName)?.homes, name) ?? packageName);

export class ModelTable {
  /** By search path. Every call and free name walks it, so its answers are kept. */
  private readonly answers = new WeakMap<readonly string[], Answers>();
  private readonly parts = new Map<string, PackageModel[]>();
  private readonly rowsByName = new Map<string, Row[]>();
  /** The rows that may be methods, by generic and class. */
  private readonly methods = new Map<string, Map<string, Row>>();
  private readonly attachers = new Map<string, readonly string[]>();
  private readonly unmodelled = new Map<string, Row>();

  /** A later row replaces an earlier one of the same package and name. */
  constructor(packages: readonly PackageModel[]) {
    for (const part of packages) {
      this.parts.set(part.name, [...this.partsOf(part.name), part]);
      for (const key of part.rowKeys ?? Object.keys(part.rows ?? {})) {
        if (!SPACES.test(key)) this.add(new Row(part.name, key, part));
        else for (const name of key.trim().split(SPACES)) this.add(new Row(part.name, name, part, key));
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

  readonly demandsOf = cached((row: LibraryFunction): readonly Requirement[] =>
    this.partsOf(row.package)
      .flatMap(({ demands }) => Object.entries(demands ?? {}))
      .flatMap(([names, demands]) => (names === '*' || names.split(SPACES).includes(row.name) ? demands : [])),
  );

  rows(): LibraryFunction[] {
    return [...this.rowsByName.values()].flat();
  }

  /** In whichever package. */
  rowsNamed(name: string): readonly LibraryFunction[] {
    return this.rowsByName.get(name) ?? [];
  }

  knowsPackage(name: string): boolean {
    return this.parts.has(name) || summaryOf(name) !== undefined;
  }

  hasRows(packageName: string): boolean {
    return this.partsOf(packageName).some((part) => part.rowKeys ?? part.rows);
  }

  /** Whether the package is sure to export no function but those that are known by name. */
  listsExports(name: string): boolean {
    return summaryOf(name)?.settled === true;
  }

  /** What `library(name)` attaches, in order, ending with the package itself. */
  attachedBy(name: string, seen = new Set<string>()): string[] {
    if (seen.has(name)) return [];
    seen.add(name);
    const before = [summaryOf(name), ...this.partsOf(name)].flatMap((part) => part?.attaches ?? []);
    return [...before.flatMap((other) => this.attachedBy(other, seen)), name];
  }

  /** The packages whose `library()` attaches this one, itself included. */
  attachersOf(name: string): readonly string[] {
    return remembered(this.attachers, name, () => {
      const known = new Set([...this.parts.keys(), ...describedPackages()]);
      return [...known].filter((other) => this.attachedBy(other).includes(name));
    });
  }

  /** `package::name`. The attached packages may have the methods of a generic that it exports. */
  exported(packageName: string, name: string, attached: readonly string[] = []): LibraryFunction | undefined {
    const rows = this.rowsByName.get(name) ?? [];
    const own = rows.find((row) => row.package === packageName);
    if (own) return own;
    const declared = reexportsOf(this.partsOf(packageName)).get(name);
    if (declared !== undefined) return this.exported(declared, name);
    const home = homeOf(packageName, name);
    if (home === undefined) return undefined;
    const wrapped = entryOf(factsOf(packageName)?.wraps, name);
    // Of a generic over R's own function, another package's row holds only while that package is there.
    const candidates = wrapped === undefined ? rows : rows.filter((row) => attached.includes(row.package));
    const same =
      rows.find((row) => row.package === home) ??
      candidates.find((row) => !DEFAULT_PACKAGES.includes(row.package) && homeOf(row.package, name) === home);
    if (same) return same;
    const next = wrapped ?? reexportsOf(this.partsOf(home)).get(name);
    if (next !== undefined) return this.exported(next, name);
    const key = `${home}::${name}`;
    if (!this.unmodelled.has(key)) this.unmodelled.set(key, new Row(home, name));
    return this.unmodelled.get(key);
  }

  /** The function of that name in the first of these packages that has one. */
  attachedFunction(name: string, attached: readonly string[]): LibraryFunction | undefined {
    return remembered(this.answersFor(attached).functions, name, () => {
      for (const packageName of attached) {
        const row = this.exported(packageName, name, attached);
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

  /** Whether no package with facts has another function of its name. */
  readonly isOnlySource = cached((row: LibraryFunction): boolean => {
    const named = new Set([...packagesExporting(row.name), ...this.rowsNamed(row.name).map((other) => other.package)]);
    return describedPackages().every((other) => {
      const mayHaveIt = named.has(other) || reexportsOf(this.partsOf(other)).has(row.name);
      const rival = mayHaveIt ? this.exported(other, row.name, [row.package]) : undefined;
      return !rival || rival === row || this.partsOf(rival.package).some((part) => part.secondary);
    });
  });

  resolve(name: string, attached: readonly string[] = DEFAULT_PACKAGES): LibraryFunction | undefined {
    return this.attachedFunction(name, attached) ?? this.assumedFunction(name);
  }

  /** By the name alone, for code that no run has resolved. */
  spelledBy({ callee }: CallExpr): LibraryFunction | undefined {
    if (callee.kind !== 'name') return undefined;
    return callee.namespace ? this.exported(callee.namespace, callee.name) : this.resolve(callee.name);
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
      for (const packageName of packages) {
        const written = this.partsOf(packageName).map((part) => part.value?.(name));
        const shape = written.find(Boolean) ?? packagedValue(packageName, name);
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
