/** What R itself says of packages, as scripts/generate-facts.mjs recorded it. A file is read when it is first needed. */
import { existsSync, readFileSync } from 'node:fs';
import { addTo } from '../../lattice/index.js';
import type { RValue } from '../project/formats/index.js';

type ByName<T> = Readonly<Record<string, T>>;

interface IndexEntry {
  /** What `library()` attaches before it, in order. */
  readonly attaches?: readonly string[];
  readonly hasData?: boolean;
  /** A name that the recorded versions lack may be taken to be none of the package's. */
  readonly settled?: boolean;
}

export interface PackageFacts {
  /** The recorded versions. A name is listed if any of them has it. */
  readonly versions: readonly string[];
  /** The formals of each exported function; for a generic, those of its default method. */
  readonly functions: ByName<string>;
  /** A generic's own formals, where they are not those of its default method. */
  readonly generics: ByName<string>;
  /** The package whose function it is, for each that this one exports again. */
  readonly homes: ByName<string>;
  /** For a generic over a function of R's own, the package of that function. */
  readonly wraps: ByName<string>;
  /** The formals of its methods, by generic and class. */
  readonly methods: ByName<ByName<string>>;
  /** The exports that are no functions. */
  readonly values: readonly string[];
  /** The datasets that are visible without `data()`. */
  readonly datasets: readonly string[];
}

/** A value without length or attributes is written as its type alone. */
export type CompactValue = RValue['type'] | (Omit<RValue, 'items'> & { readonly items?: readonly CompactValue[] });

export interface PackageData {
  /** Its datasets are visible without `data()`. */
  readonly lazy: boolean;
  /** What `data(name)` binds. */
  readonly topics: ByName<readonly string[]>;
  /** One description for each version that differs. */
  readonly objects: ByName<readonly CompactValue[]>;
}

/** Names come from users' code, and `constructor` is one. */
export const entryOf = <T>(record: ByName<T> | undefined, name: string): T | undefined =>
  record && Object.hasOwn(record, name) ? record[name] : undefined;

const files = new Map<string, unknown>();

/** The build copies the folder beside its bundles. */
const urlOf = (file: string): URL => new URL(`generated/packages/${file}.json`, import.meta.url);

function read(file: string): unknown {
  if (!files.has(file)) {
    files.set(file, JSON.parse(readFileSync(urlOf(file), 'utf8')));
  }
  return files.get(file);
}

const index = (): ByName<IndexEntry> => read('index') as ByName<IndexEntry>;

export const describedPackages = (): string[] => Object.keys(index());

export const summaryOf = (packageName: string): IndexEntry | undefined => entryOf(index(), packageName);

/** What a package's file holds in each folder. */
interface Recorded {
  names: PackageFacts;
  data: PackageData;
}

/** Every name of a script is looked for in every attached package, so the file's name is not put together each time. */
function readerOf<Folder extends keyof Recorded>(
  folder: Folder,
  isRecorded: (summary: IndexEntry) => boolean | undefined,
): (packageName: string) => Recorded[Folder] | undefined {
  const known = new Map<string, Recorded[Folder]>();
  return (packageName) => {
    const facts = known.get(packageName);
    const summary = facts ? undefined : summaryOf(packageName);
    if (!summary || !isRecorded(summary)) return facts;
    return known.set(packageName, read(`${folder}/${packageName}`) as Recorded[Folder]).get(packageName);
  };
}

export const factsOf = readerOf('names', () => true);

export const dataOf = readerOf('data', ({ hasData }) => hasData);

/** To search the bytes of all files for a name costs a hundredth of parsing them. After so many names, an index pays. */
const MAX_SEARCHES = 40;

/** Finds the packages in whose file, within the folder, the record has the name. */
function finderOf(
  folder: 'names' | 'data',
  recordOf: (packageName: string) => ByName<unknown> | undefined,
): (name: string) => readonly string[] {
  const found = new Map<string, string[]>();
  let unparsed: (readonly [packageName: string, bytes: Buffer])[] | undefined;
  let isWhole = false;
  const search = (name: string): string[] => {
    unparsed ??= describedPackages()
      .filter((one) => folder === 'names' || summaryOf(one)?.hasData)
      .map((one) => [one, readFileSync(urlOf(`${folder}/${one}`))]);
    const key = Buffer.from(JSON.stringify(name));
    return unparsed.flatMap(([one, bytes]) =>
      bytes.includes(key) && entryOf(recordOf(one), name) !== undefined ? one : [],
    );
  };
  return (name) => {
    if (isWhole || found.has(name)) return found.get(name) ?? [];
    if (found.size < MAX_SEARCHES) found.set(name, search(name));
    else {
      [isWhole, unparsed] = [true, undefined];
      found.clear();
      for (const one of describedPackages()) for (const key of Object.keys(recordOf(one) ?? {})) addTo(found, key, one);
    }
    return found.get(name) ?? [];
  };
}

export const packagesExporting = finderOf('names', (name) => factsOf(name)?.functions);

export const packagesWithData = finderOf('data', (name) => dataOf(name)?.objects);

/** What the source of each function shows of its arguments: see call-facts.ts. */
export function callsOf(packageName: string): ByName<string> | undefined {
  const file = `calls/${packageName}`;
  const isRecorded = files.has(file) || (summaryOf(packageName) !== undefined && existsSync(urlOf(file)));
  return isRecorded ? (read(file) as ByName<string>) : undefined;
}

export const formalsOf = (packageName: string, name: string): string | undefined =>
  entryOf(factsOf(packageName)?.functions, name);

/** The same, also for a method that is not exported. */
export function recordedFormals(packageName: string, name: string): string | undefined {
  const methods = factsOf(packageName)?.methods;
  let formals = formalsOf(packageName, name);
  for (let dot = name.indexOf('.', 1); formals === undefined && dot > 0; dot = name.indexOf('.', dot + 1)) {
    formals = entryOf(entryOf(methods, name.slice(0, dot)), name.slice(dot + 1));
  }
  return formals;
}
