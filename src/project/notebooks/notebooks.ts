/** Keeps the notebooks that were parsed, and reads the settings around them when they are first asked for. */
import type { Script } from '../../flowr/syntax.js';
import { lineAt } from '../decode.js';
import { causeOf } from '../errors.js';
import type { FileTree } from '../file-tree.js';
import { ancestorsOf, inNameOrder, isInside, nameOf, parentOf, resolveFrom } from '../paths.js';
import { documentText } from '../script-text.js';
import type { Problem } from '../workspace.js';
import { bookIn, isIndex, quartoProjectOf, type ReadSettings } from './books.js';
import { isLiterate } from './dialects.js';
import type { Book, Notebook, Notebooks, QuartoProject } from './notebook.js';
import { parseYaml } from './yaml.js';

function once<T>(compute: (path: string) => T): (path: string) => T {
  const known = new Map<string, T>();
  return (path) => (known.has(path) ? known : known.set(path, compute(path))).get(path) as T;
}

export class ProjectNotebooks implements Notebooks {
  private readonly byScript = new WeakMap<Script, Notebook>();

  constructor(
    private readonly tree: FileTree,
    private readonly project: { script(path: string): Script | undefined; report(problem: Problem): void },
  ) {}

  add(script: Script, notebook: Notebook): void {
    this.byScript.set(script, notebook);
  }

  of(script: Script | undefined): Notebook | undefined {
    return script && this.byScript.get(script);
  }

  private readonly settings: ReadSettings = once((file) => {
    if (this.tree.kindOf(file) !== 'file') return undefined;
    let text = '';
    try {
      text = documentText(file, this.tree.sources.get(file));
    } catch (error) {
      this.project.report({ file, severity: 'warning', message: `the file is ignored: ${causeOf(error)}` });
    }
    const { root, errorAt } = parseYaml(text);
    if (errorAt !== undefined) {
      const line = lineAt(text, errorAt);
      this.project.report({ file, line, severity: 'warning', message: 'this is no valid YAML, so it is ignored' });
    }
    return { root };
  });

  readonly quartoProject = once((folder): QuartoProject | undefined =>
    quartoProjectOf(folder, this.tree, this.settings),
  );

  readonly bookIn = once((folder): Book | undefined => {
    const settings = this.settings(resolveFrom(folder, '_bookdown.yml'));
    const startsBook = (path: string): boolean => this.of(this.project.script(path))?.header.startsBook ?? false;
    const isBook = settings ?? this.tree.children(folder).some(({ path }) => isIndex(path) && startsBook(path));
    return isBook ? bookIn(folder, settings?.root, this.tree) : undefined;
  });

  bookOf(path: string): Book | undefined {
    const folders = isLiterate(path) ? ancestorsOf(parentOf(path)) : [];
    return folders
      .filter((folder) => isInside(folder, this.tree.root))
      .map(this.bookIn)
      .find((book) => book?.chapters.includes(path));
  }

  renderedIn(folder: string): string[] {
    const listed = this.quartoProject(folder)?.order.filter((path) => isLiterate(path) && isInside(path, folder)) ?? [];
    if (listed.length > 0 && listed.every((path) => this.tree.kindOf(path))) return listed;
    const { files } = this.tree.walk(folder, (name) => /^[._]/.test(name) || name === 'renv');
    return inNameOrder(files.filter((path) => /\.[rq]md$/i.test(path) && !/^README\./.test(nameOf(path))));
  }

  inListedOrder(scripts: readonly Script[]): Script[] {
    const notebooks = scripts.filter(({ path }) => isLiterate(path));
    const lists = notebooks.map(({ path }) => this.bookOf(path)?.chapters ?? this.quartoProject(parentOf(path))?.order);
    const result = [...scripts];
    for (const list of new Set(lists)) {
      const ranks = new Map(list?.map((path, rank) => [path, rank]));
      const places = result.flatMap(({ path }, place) => (ranks.has(path) ? place : []));
      const rankOf = ({ path }: Script): number => ranks.get(path) ?? 0;
      const sorted = places.map((place) => result[place] as Script).sort((a, b) => rankOf(a) - rankOf(b));
      for (const [i, place] of places.entries()) result[place] = sorted[i] as Script;
    }
    return result;
  }
}
