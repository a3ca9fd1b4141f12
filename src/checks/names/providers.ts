/** Who else has a name: the project's other scripts, and packages. */
import { cached } from '../../../lattice/index.js';
import type { CallExpr, Expr, Script } from '../../flowr/syntax.js';
import { calleeName, enclosingFunction, nameOrString, walk } from '../../flowr/walk.js';
import type { Miss } from '../../interpreter/facts.js';
import { dataOf, entryOf, factsOf, packagesExporting, packagesWithData } from '../../models/facts.js';
import { DEFAULT_PACKAGES, type ModelTable } from '../../models/table.js';
import type { AnalysisRun } from '../../program/index.js';
import { lockedPackages } from '../../project/layouts/lockfile.js';
import { parentOf } from '../../project/paths.js';
import { plural } from '../../project/printable.js';
import type { Neighbours } from '../neighbours.js';

const NAMED_PACKAGES = 3;

/** Those without facts, any of which may have a name, as the subject of a clause. */
export function undescribed(packages: Iterable<string>): string | undefined {
  const names = [...packages].filter((name) => !factsOf(name));
  if (names.length <= 1) return names[0];
  const rest = names.length > NAMED_PACKAGES ? names.splice(NAMED_PACKAGES - 1) : [];
  const last = rest.length > 0 ? plural(rest.length, 'other package') : names.pop();
  return `each of ${names.join(', ')} and ${last ?? ''}`;
}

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

const folderOf = cached(({ path }: Script) => parentOf(path));

const inPathOrder = (scripts: readonly Script[]): Script[] => scripts.toSorted((a, b) => (a.path < b.path ? -1 : 1));

/** The likeliest to have run before comes first: the nearest before it by name, in its own folder. */
function byLikelihood(ordered: readonly Script[], script: Script): Script[] {
  const before = ordered.filter(({ path }) => path < script.path).reverse();
  const nearest = before.concat(ordered.filter(({ path }) => path > script.path));
  const folder = folderOf(script);
  return nearest.filter((one) => folderOf(one) === folder).concat(nearest.filter((one) => folderOf(one) !== folder));
}

/** Where the likeliest of the other scripts assigns the name as a global. */
export function definitionElsewhere(neighbours: Neighbours, { node, name }: Miss): Expr | undefined {
  const [script] = byLikelihood(inPathOrder(neighbours.having(name, globalsOf)), node.script);
  return script && globalsOf(script).get(name);
}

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
export const attachedElsewhere = cached((neighbours: Neighbours, { models }: AnalysisRun) => {
  const attachers = ATTACHING_WORDS.map((word) => inPathOrder(neighbours.spellers(word)));
  return cached((script: Script): ReadonlyMap<string, Expr> => {
    const others = new Set(attachers.flatMap((ordered) => byLikelihood(ordered, script)));
    const places = new Map<string, Expr>();
    for (const other of [...others].reverse()) attachmentsOf(other, models).forEach((at, name) => places.set(name, at));
    return places;
  });
});

/** The packages that have a function of that name. */
export const packagesWithFunction = (models: ModelTable, name: string): string[] => [
  ...new Set([...models.rowsNamed(name).map((row) => row.package), ...packagesExporting(name)]),
];

export const packagesWithDataset = (name: string, among?: readonly string[]): readonly string[] =>
  among?.filter((one) => entryOf(dataOf(one)?.objects, name)) ?? packagesWithData(name);

/** Why the project's version of the package may have what the facts lack. */
function lockedElsewhere({ workspace }: AnalysisRun, packageName: string): string | undefined {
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
