/** What a project's Makefiles, shell and batch scripts say of its R scripts. They are read, and never run. */
import { addTo } from '../../../lattice/index.js';
import type { FileTree } from '../file-tree.js';
import {
  ancestorsOf,
  folded,
  inNameOrder,
  isAnchored,
  isInside,
  isScriptName,
  nameOf,
  parentOf,
  resolveFrom,
  ROOT_MARK,
  UNKNOWN_PART,
} from '../paths.js';
import type { GitIgnore } from '../privacy/git-ignore.js';
import { secretKindOf } from '../privacy/secret-names.js';
import { secretsInText } from '../privacy/secret-text.js';
import type { Problem } from '../workspace.js';
import { kindOfDriver } from './kinds.js';
import type { Reading, Start } from './reading.js';

/** One start of a script. */
export interface Launch {
  readonly script: string;
  /** Absent where the driver does not tell, as are the arguments. */
  readonly directory?: string;
  readonly args?: readonly string[];
  readonly environment: ReadonlyMap<string, string>;
}

export interface Drivers {
  /** One list for each driver that no other starts, in its order. */
  readonly launches: readonly (readonly Launch[])[];
  /** The files that they make. A path may be partly known. */
  readonly made: ReadonlySet<string>;
  /** By driver that no other starts, the scripts that it runs. */
  readonly scripts: ReadonlyMap<string, readonly string[]>;
  readonly problems: readonly Problem[];
}

const MAX_DRIVERS = 200;
/** A script that is started in more ways is analysed once, without its arguments. */
const MAX_LAUNCHES = 12;

/** For a lone script, the whole project is not searched. */
function driversAround(tree: FileTree, scripts: readonly string[]): string[] {
  const own = scripts.filter(isScriptName);
  const folders =
    own.length === 1 ? ancestorsOf(parentOf(own[0] ?? '')).filter((folder) => isInside(folder, tree.root)) : [];
  const files =
    own.length > 1
      ? tree.allFiles()
      : folders.flatMap((folder) => (tree.namesIn(folder) ?? []).map((name) => resolveFrom(folder, name)));
  return inNameOrder(files.filter((path) => kindOfDriver(path) && tree.kindOf(path) === 'file'));
}

class Resolver {
  private readonly byName = new Map<string, string[]>();

  constructor(
    private readonly tree: FileTree,
    scripts: readonly string[],
  ) {
    for (const script of scripts) addTo(this.byName, folded(nameOf(script)), script);
  }

  private namesakes(path: string): readonly string[] {
    return this.byName.get(folded(nameOf(path))) ?? [];
  }

  exact({ script, place }: Start): string | undefined {
    const path = resolveFrom(place.directory, script);
    const all = this.namesakes(path);
    return all.includes(path) ? path : all.find((one) => folded(one) === folded(path));
  }

  launchOf(start: Start): Launch[] {
    const { script, place, args } = start;
    const { root } = this.tree;
    const exact = this.exact(start);
    // A path of another machine means the only script of that name.
    const [only, second] = isInside(resolveFrom(place.directory, script), root) ? [] : this.namesakes(script);
    const found = exact ?? (second === undefined ? only : undefined);
    if (found === undefined) return [];
    const isPlaced =
      exact !== undefined && (place.moved || !isAnchored(script)) && this.tree.kindOf(place.directory) === 'folder';
    // A document is knitted in its own folder.
    const directory = isPlaced && /\.r$/i.test(found) ? place.directory : undefined;
    // Neither a folder of this machine nor a secret may become a constant.
    const line = args?.join(' ') ?? '';
    const isShown = !line.includes(root) && secretsInText(line).length === 0;
    const environment = new Map(
      [...place.environment].map(([name, value]) => [
        name,
        secretKindOf(name) || secretsInText(value).length > 0 ? UNKNOWN_PART : value.replaceAll(root, ROOT_MARK),
      ]),
    );
    return [{ script: found, directory, args: isShown ? args : undefined, environment }];
  }
}

function withoutExcess(lists: readonly Launch[][]): Launch[][] {
  const ways = new Map<string, Set<string>>();
  const distinct = lists.map((launches) =>
    launches.filter(({ script, directory, args, environment }) => {
      const known = ways.get(script) ?? new Set();
      ways.set(script, known);
      return known.size < known.add(JSON.stringify([directory, args, [...environment]])).size;
    }),
  );
  const kept = new Set<string>();
  return distinct.map((launches) =>
    launches.flatMap((launch) => {
      const { script, directory, environment } = launch;
      if ((ways.get(script)?.size ?? 0) <= MAX_LAUNCHES) return launch;
      if (kept.size === kept.add(script).size) return [];
      return { script, directory, environment: new Map([...environment.keys()].map((name) => [name, UNKNOWN_PART])) };
    }),
  );
}

export async function readDrivers(tree: FileTree, gitIgnore: GitIgnore, scripts: readonly string[]): Promise<Drivers> {
  const mayRead = (path: string): boolean => !gitIgnore.ignores(path, 'file');
  const paths = driversAround(tree, scripts).filter(mayRead);
  if (paths.length === 0) return { launches: [], made: new Set(), scripts: new Map(), problems: [] };
  const { Reading } = await import('./reading.js');
  const resolver = new Resolver(tree, scripts);

  /** A script is started in its own folder, or in the one above it from which its paths lead to scripts. */
  const read = (path: string): Reading => {
    const own = new Reading(tree, mayRead, path, parentOf(path));
    const hits = ({ starts }: Reading): number => starts.filter((start) => resolver.exact(start)).length;
    if (kindOfDriver(path) === 'make' || own.problem || (own.starts.length > 0 && hits(own) === own.starts.length))
      return own;
    const above = ancestorsOf(parentOf(path))
      .slice(1)
      .filter((folder) => isInside(folder, tree.root));
    return above
      .map((folder) => new Reading(tree, mayRead, path, folder))
      .reduce((a, b) => (hits(b) > hits(a) ? b : a), own);
  };
  const readings = paths.slice(0, MAX_DRIVERS).map((path) => ({ path, reading: read(path) }));
  const tops = readings.filter(({ path, reading }) =>
    readings.every((other) => !other.reading.parts.has(path) || reading.parts.has(other.path)),
  );
  const problems = tops.flatMap(({ path: file, reading: { problem } }): Problem[] =>
    problem ? [{ file, severity: 'warning', message: `this file is followed only in part: ${problem}` }] : [],
  );
  const [unread] = paths.slice(MAX_DRIVERS);
  const message = `only the first ${MAX_DRIVERS} Makefiles, shell and batch scripts are read`;
  if (unread !== undefined) problems.push({ file: unread, severity: 'notice', message });
  // The starts that were not seen may have other arguments.
  const launchesOf = ({ starts, problem }: Reading): Launch[] =>
    starts.flatMap((start) => resolver.launchOf(problem ? { ...start, args: undefined } : start));
  const launches = new Map(tops.map(({ path, reading }) => [path, launchesOf(reading)]));
  return {
    launches: withoutExcess([...launches.values()]),
    scripts: new Map([...launches].map(([path, own]) => [path, [...new Set(own.map(({ script }) => script))]])),
    made: new Set(tops.flatMap(({ reading }) => [...reading.files])),
    problems,
  };
}
