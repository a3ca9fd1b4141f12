/** What the files around a notebook say of it: a Quarto project's settings, and the chapters of a book. */
import type { Node } from 'yaml';
import type { FileTree } from '../file-tree.js';
import { ancestorsOf, isInside, nameOf, parentOf, resolveFrom } from '../paths.js';
import { isLiterate } from './dialects.js';
import { executeOptions } from './header.js';
import type { Book, Header, QuartoProject } from './notebook.js';
import { entriesOf, flagOf, itemsOf, textOf, valueAt } from './yaml.js';

/** `undefined` where there is no such file. */
export type ReadSettings = (path: string) => { readonly root?: Node } | undefined;

const textsOf = (node: Node | undefined): string[] => itemsOf(node).flatMap((item) => textOf(item) ?? []);

const chaptersIn = (node: Node | undefined): string[] =>
  itemsOf(node).flatMap(
    (item) => textOf(item) ?? ['part', 'file', 'href', 'chapters'].flatMap((key) => chaptersIn(valueAt(item, key))),
  );

export function quartoProjectOf(start: string, tree: FileTree, read: ReadSettings): QuartoProject | undefined {
  const either = (stem: string): ReturnType<ReadSettings> => read(`${stem}.yml`) ?? read(`${stem}.yaml`);
  let execute: Header['execute'] = {};
  for (const folder of ancestorsOf(start).filter((above) => isInside(above, tree.root))) {
    execute = { ...executeOptions(either(resolveFrom(folder, '_metadata'))?.root), ...execute };
    const settings = either(resolveFrom(folder, '_quarto'));
    if (!settings) continue;
    const { root } = settings;
    const names = [
      ...textsOf(valueAt(root, 'project', 'pre-render')),
      ...textsOf(valueAt(root, 'project', 'render')),
      ...['chapters', 'appendices'].flatMap((key) => chaptersIn(valueAt(root, 'book', key))),
      ...textsOf(valueAt(root, 'project', 'post-render')),
    ];
    return {
      folder,
      execute: { ...executeOptions(root), ...execute },
      runsAtTop: textOf(valueAt(root, 'project', 'execute-dir')) === 'project',
      order: names.map((name) => resolveFrom(folder, name)),
    };
  }
  return undefined;
}

export const isIndex = (path: string): boolean => /^index\.rmd$/i.test(nameOf(path));

/** The book of bookdown in this folder, whose `_bookdown.yml` has these settings. */
export function bookIn(folder: string, root: Node | undefined, tree: FileTree): Book {
  const paths = (node: Node | undefined): string[] => textsOf(node).map((name) => resolveFrom(folder, name));
  const subfolders = valueAt(root, 'rmd_subdir');
  const flag = flagOf(subfolders);
  const below = (flag === undefined ? paths(subfolders) : flag ? [folder] : [])
    .filter((path) => tree.kindOf(path) === 'folder')
    .flatMap((path) => tree.walk(path).files.toSorted())
    .filter((path) => parentOf(path) !== folder);
  const given = valueAt(root, 'rmd_files');
  // Each output format may have a list of its own, of which the first is taken.
  const listed = paths(entriesOf(given)[0]?.value ?? given).filter(isLiterate);
  const isChapter = (path: string): boolean => /\.rmd$/i.test(path);
  const beside = tree.children(folder).map(({ path }) => path);
  const merged = resolveFrom(
    folder,
    `${textOf(valueAt(root, 'book_filename'))?.replace(/\.rmd$/i, '') ?? '_main'}.Rmd`,
  );
  const files = [...new Set([...(given ? listed : beside.filter(isChapter)), ...below.filter(isChapter)])].filter(
    (path) => !nameOf(path).startsWith('_') && path !== merged,
  );
  const isFirst = (path: string): boolean => isIndex(path) && parentOf(path) === folder;
  return {
    chapters: [...files.filter(isFirst), ...files.filter((path) => !isFirst(path))],
    isMerged: flagOf(valueAt(root, 'new_session')) !== true,
    before: paths(valueAt(root, 'before_chapter_script')),
    after: paths(valueAt(root, 'after_chapter_script')),
  };
}
