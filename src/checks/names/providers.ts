/** Who else has a name: the project's other scripts, and packages. */
import { addTo, cached } from '../../../lattice/index.js';
import type { CallExpr, Expr, Script } from '../../flowr/syntax.js';
import { calleeName, enclosingFunction, nameOrString, walk } from '../../flowr/walk.js';
import type { Miss } from '../../interpreter/facts.js';
import { dataOf, describedPackages, entryOf, factsOf } from '../../models/facts.js';
import { DEFAULT_PACKAGES, type ModelTable } from '../../models/table.js';
import type { AnalysisRun } from '../../program/index.js';
import { lockedPackages } from '../../project/layouts/lockfile.js';
import { parentOf } from '../../project/paths.js';
import type { Neighbours } from '../neighbours.js';

const globalsOf = cached((script: Script): ReadonlyMap<string, Expr> => {
  const globals = new Map<string, Expr>();
  const note = (target: Expr | undefined): void => {
    const name = nameOrString(target);
    if (target && name !== undefined && !globals.has(name)) globals.set(name, target);
  };
  walk(script.body, (node) => {
    if (node.kind === 'assign' && (node.outer || !enclosingFunction(node))) note(node.target);
    else if (node.kind === 'for' && !enclosingFunction(node)) note(node.variable);
    else if (node.kind === 'broken') node.targets.forEach(note);
    else if (node.kind === 'call' && calleeName(node) === 'assign' && node.args[0]?.value?.kind === 'literal')
      note(node.args[0].value);
  });
  return globals;
});

/** The likeliest to have run before comes first: the nearest before it by name, in its own folder. */
function othersWithWord(neighbours: Neighbours, script: Script, word: string): Script[] {
  const rank = ({ path }: Script): number =>
    (parentOf(path) === parentOf(script.path) ? 0 : 2) + (path < script.path ? 0 : 1);
  return neighbours
    .spellers(word)
    .flatMap(({ path, parse }) => (path === script.path ? [] : (parse() ?? [])))
    .sort((a, b) => rank(a) - rank(b) || (a.path < b.path === a.path < script.path ? 1 : -1));
}

/** Where other scripts assign the name as a global. */
export const definitionsElsewhere = (neighbours: Neighbours, { node, name }: Miss): Expr[] =>
  othersWithWord(neighbours, node.script, name).flatMap((script) => globalsOf(script).get(name) ?? []);

export const attachesPackages = (models: ModelTable, call: CallExpr): boolean =>
  models.rowsNamed(calleeName(call) ?? '').some(({ model }) => model.intrinsic === 'library');

/** The packages that a script's text attaches, and where. Where it does so by a variable, any string may name one. */
export const attachmentsOf = cached((script: Script, models: ModelTable): ReadonlyMap<string, Expr> => {
  const attached = new Map<string, Expr>();
  const note = (node: Expr | undefined): void => {
    for (const name of node ? models.attachedBy(nameOrString(node) ?? '') : [])
      if (node && name && !attached.has(name)) attached.set(name, node);
  };
  const strings: Expr[] = [];
  const computed: Expr[] = [];
  walk(script.body, (node) => {
    if (node.kind === 'literal' && typeof node.value === 'string' && models.knowsPackage(node.value))
      strings.push(node);
    if (node.kind !== 'call') return;
    if (node.args.some(({ name }) => name === 'character.only' || name === 'char')) computed.push(node);
    else if (attachesPackages(models, node))
      for (const { name, value } of node.args) if (!name || name === 'package') note(value);
  });
  if (computed.length > 0) strings.forEach(note);
  return attached;
});

const ATTACHING_WORDS = ['library', 'require', 'p_load'];

/** The packages that the other scripts attach, each with the likeliest place. */
export const attachedElsewhere = cached((neighbours: Neighbours, { models }: AnalysisRun) =>
  cached((script: Script): ReadonlyMap<string, Expr> => {
    const others = new Set(ATTACHING_WORDS.flatMap((word) => othersWithWord(neighbours, script, word)));
    return new Map([...others].reverse().flatMap((other) => [...attachmentsOf(other, models)]));
  }),
);

let exporters: Map<string, string[]> | undefined;

/** The packages that have a function of that name. The first call reads the facts of all. */
export function packagesWithFunction(models: ModelTable, name: string): string[] {
  if (!exporters) {
    exporters = new Map();
    for (const one of describedPackages())
      for (const key of Object.keys(factsOf(one)?.functions ?? {})) addTo(exporters, key, one);
  }
  return [...new Set([...models.rowsNamed(name).map((row) => row.package), ...(exporters.get(name) ?? [])])];
}

export const packagesWithDataset = (name: string, among: readonly string[] = describedPackages()): string[] =>
  among.filter((one) => entryOf(dataOf(one)?.objects, name));

/** Why the project's version of the package may have what the facts lack. */
export function lockedElsewhere({ workspace }: AnalysisRun, packageName: string): string | undefined {
  const locked = DEFAULT_PACKAGES.includes(packageName) ? 'R' : packageName;
  const version = lockedPackages(workspace).get(locked)?.version;
  const plain = (text: string): string => text.replaceAll('-', '.');
  const isRecorded = factsOf(packageName)?.versions.some((one) => plain(one) === plain(version ?? ''));
  return version === undefined || isRecorded
    ? undefined
    : `${locked} ${version}, which renv.lock asks for, is the same in this`;
}

/** The same, also for a package that still changes much. */
export function versionDoubt(run: AnalysisRun, packageName: string): string | undefined {
  const unsettled = run.models.listsExports(packageName)
    ? undefined
    : `your version of ${packageName} is the same in this`;
  return lockedElsewhere(run, packageName) ?? unsettled;
}
