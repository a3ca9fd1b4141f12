/** Flat CSV tables of a batch's lines. */
import { mkdirSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import { InputError } from '../../src/project/errors.js';
import { kindOnDisk } from '../../src/project/file-tree.js';
import { fileStart } from '../../src/project/formats/bytes.js';
import { absolutePath } from '../../src/project/paths.js';
import { writeOutput, writing } from '../target/write.js';
import { plural, printable } from '../terminal.js';
import type { BatchOptions } from './options.js';
import { type Cell, type Line, type Table, TABLES } from './rows.js';

/** A spreadsheet skips blanks before it looks for a formula. */
const FORMULA = /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]/;
/** So many names of a header show that `batch` wrote the file, also after a release has added columns. */
const LEADING_NAMES = 4;

const asText = (text: string): string => (FORMULA.test(text) ? "'" : '') + printable(text);

const csvOf = (rows: readonly (readonly Cell[])[]): string =>
  stringify([...rows], {
    quoted_string: true,
    cast: { string: asText, boolean: (value) => (value ? 'TRUE' : 'FALSE') },
  });

export class Tables {
  /** By project, its rows of each table. A project's last line counts. */
  private readonly texts = new Map<string, readonly string[]>();
  private readonly withoutAudit = new Set<string>();

  /** Fails now, and not after hours of work, if the tables cannot be written or would replace other files. */
  constructor(
    private readonly folder: string,
    { force, output }: Pick<BatchOptions, 'force' | 'output'>,
  ) {
    for (const table of TABLES) {
      const path = this.pathOf(table);
      if (output !== undefined && absolutePath(output) === absolutePath(path))
        throw new InputError(`${path} cannot hold both the lines and a table`);
      if (kindOnDisk(path) === 'folder') throw new InputError(`cannot write ${path}: it is a folder`);
      const start = csvOf([table.header.slice(0, LEADING_NAMES)]).trimEnd();
      const found = kindOnDisk(path) && !force ? writing(path, () => fileStart(path, start.length)) : '';
      if (found !== '' && found !== start)
        throw new InputError(`${path} is no table of \`shapeflow batch\`; --force replaces it`);
    }
    writing(folder, () => mkdirSync(folder, { recursive: true }));
  }

  private pathOf({ file }: Table): string {
    return `${this.folder.replace(/\/+$/, '')}/${file}`;
  }

  readonly add = (text: string): void => {
    const line = JSON.parse(text) as Line;
    const key = absolutePath(line.project);
    this.texts.set(
      key,
      TABLES.map((table) => csvOf(table.rowsOf(line))),
    );
    if (line.coverage && !line.audit) this.withoutAudit.add(key);
    else this.withoutAudit.delete(key);
  };

  /** By project, so that the tables do not depend on the order in which projects finish. */
  write(): void {
    const projects = [...this.texts.keys()].sort().map((key) => this.texts.get(key));
    for (const [at, table] of TABLES.entries())
      writeOutput(this.pathOf(table), [csvOf([table.header]), ...projects.map((texts) => texts?.[at] ?? '')]);
    const { size } = this.withoutAudit;
    if (size === 0) return;
    process.stderr.write(
      `The tables lack the audit of ${plural(size, 'project')} from an earlier run; remove such lines and resume.\n`,
    );
  }
}
