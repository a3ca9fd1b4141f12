/** How much of a list the Markdown shows, and how it spells paths. */
import { groupBy, shorten } from '../../lattice/index.js';
import type { AuditPlace } from '../../src/audit/index.js';
import { isUrl, nameOf, parentOf } from '../../src/project/paths.js';
import { code, table } from '../markdown.js';

export interface StyleOptions {
  readonly title: string;
  /** The project's folder as users see it. Paths start from there. */
  readonly root: string;
  /** Shorten nothing. */
  readonly all: boolean;
}

export class Style {
  /** Something has been left out. */
  isCut = false;
  private readonly prefix: string;
  private readonly namesakes: ReadonlyMap<string, readonly string[]>;

  /** `files` are those that may go by their name alone, where no other has it. */
  constructor(
    readonly options: StyleOptions,
    files: readonly string[],
  ) {
    this.prefix = `${options.root}/`;
    this.namesakes = groupBy(new Set(files), nameOf);
  }

  private fromRoot(path: string): string {
    return path.startsWith(this.prefix) ? path.slice(this.prefix.length) : path;
  }

  readonly path = (path: string): string => code(this.fromRoot(path));

  private short(path: string): string {
    return !this.options.all && this.namesakes.get(nameOf(path))?.length === 1 ? nameOf(path) : this.fromRoot(path);
  }

  readonly name = (path: string): string => code(this.short(path));

  readonly place = ({ file, line }: AuditPlace): string => code(`${this.short(file)}:${line}`);

  code(raw: string | undefined, length: number): string {
    if (raw === undefined) return '';
    this.isCut ||= !this.options.all && raw.length > length;
    return code(this.options.all ? raw : shorten(raw, length));
  }

  first<T>(items: readonly T[], limit: number): readonly T[] {
    // "And 1 more" takes the room of the item.
    if (this.options.all || items.length <= limit + 1) return items;
    this.isCut = true;
    return items.slice(0, limit);
  }

  list(items: readonly string[], limit: number, separator = ', '): string {
    const shown = this.first(items, limit);
    return shown.join(separator) + (shown.length < items.length ? ` and ${items.length - shown.length} more` : '');
  }

  /** Many files of one folder go by that folder. */
  files(paths: readonly string[], limit: number): string {
    if (this.options.all || paths.length <= limit) return paths.map(this.name).join(', ');
    const folders = groupBy(paths, (path) =>
      isUrl(path) ? path.split('/', 3).join('/') : parentOf(this.fromRoot(path)),
    );
    const items = [...folders].flatMap(([folder, own]) =>
      own.length > 2 && folder !== '.' ? `${own.length} in ${code(`${folder}/`)}` : own.map(this.name),
    );
    this.isCut ||= items.length < paths.length;
    return this.list(items, limit + 1);
  }

  table(heads: readonly string[], rows: readonly (readonly string[])[], limit: number): string[] {
    const shown = this.first(rows, limit);
    const rest =
      shown.length < rows.length ? [[`and ${rows.length - shown.length} more rows`, ...heads.slice(1).fill('')]] : [];
    return table(heads, [...shown, ...rest]);
  }
}
