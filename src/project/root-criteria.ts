/** The search for a root that the R packages rprojroot and here make. */
import { attempt, type FileTree } from './file-tree.js';
import { fileStart } from './formats/bytes.js';
import { ancestorsOf, isInside, resolveFrom } from './paths.js';

/** What a folder must hold. */
export interface RootSign {
  /** A path from the folder, or a pattern for the name of a file in it. */
  readonly name: string | RegExp;
  readonly kind?: 'folder';
  readonly contents?: RegExp;
}

const READ_BYTES = 65_536;

const GIT: RootSign[] = [
  { name: '.git', kind: 'folder' },
  { name: '.git', contents: /^gitdir: /m },
];
const SVN: RootSign[] = [{ name: '.svn', kind: 'folder' }];

/** By the names that rprojroot exports. One sign is enough. */
export const ROOT_CRITERIA = {
  is_rstudio_project: [{ name: /\.Rproj$/, contents: /^Version: / }],
  is_vscode_project: [{ name: '.vscode/settings.json' }],
  is_quarto_project: [{ name: '_quarto.yml' }],
  is_renv_project: [{ name: 'renv.lock', contents: /"Packages":\s*\{/ }],
  is_r_package: [{ name: 'DESCRIPTION', contents: /^Package: /m }],
  is_remake_project: [{ name: 'remake.yml' }],
  is_projectile_project: [{ name: '.projectile' }],
  is_targets_project: [{ name: '_targets.R' }],
  is_git_root: GIT,
  is_svn_root: SVN,
  is_vcs_root: [...GIT, ...SVN],
} satisfies Record<string, readonly RootSign[]>;

/** Those of here 1.0.2. */
export const SIGNS_OF_HERE: readonly RootSign[] = [
  { name: '.here' },
  ...Object.entries(ROOT_CRITERIA).flatMap(([name, signs]): RootSign[] => (name === 'is_targets_project' ? [] : signs)),
];

function shows(tree: FileTree, folder: string, { name, kind, contents }: RootSign): boolean {
  const names = typeof name === 'string' ? [name] : (tree.namesIn(folder) ?? []).filter((one) => name.test(one));
  return names
    .map((one) => resolveFrom(folder, one))
    .filter((path) => tree.kindOf(path) === (kind ?? 'file'))
    .some((path) => !contents || contents.test(attempt(() => fileStart(tree.dataFile(path), READ_BYTES)) ?? ''));
}

/** The nearest folder of the project, from `start` upward, that shows one of the signs. */
export const folderWith = (tree: FileTree, start: string, signs: readonly RootSign[]): string | undefined =>
  ancestorsOf(start).find((folder) => isInside(folder, tree.root) && signs.some((sign) => shows(tree, folder, sign)));
