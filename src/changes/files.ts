/** Which files, other than scripts, differ between the versions. Paths are from the root. */
import { allDiffer, exactNames, groupBy, type Shape } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import { formatEnding } from '../project/data-file.js';
import { textAt } from '../project/layouts/package.js';
import { folded, isScriptName, nameOf, segmentsOf, withSlashes } from '../project/paths.js';
import { type ColumnDigests, columnDigestsOf } from './columns.js';
import { once, type Version } from './version.js';
import { holdSame } from './versions/contents.js';

const DELIMITED = new Set(['csv', 'tsv', 'tab', 'txt', 'dat']);
const PROGRAM = /\.(?:do|ado|py|ipynb|jl|m|sas|sps|sql|sh)$/i;
/** What is written for people, and settings that have rules of their own. */
const NO_INPUT =
  /\.(?:md|tex|bib|pdf|png|jpe?g|svg|eps|html?|docx?|pptx?|log|Rproj|cff)$|(?:^|\/)(?:README|LICEN[CS]E|CITATION|NEWS|renv\.lock|shapeflow[.-])[^/]*$/i;

/** What is read of a file. */
export type Reading = { readonly column: string } | 'rows' | 'all';

export interface FileDifference {
  /** What is read is known to differ, and not only the file. */
  readonly isSure: boolean;
  /** The text around the file's name. */
  readonly words: readonly [before: string, after: string];
}

const sure = (before: string, after = ''): FileDifference => ({ isSure: true, words: [before, after] });
const perhaps = (after: string): FileDifference => ({ isSure: false, words: ['', after] });

/** Readers mend names in their own ways. */
const essence = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const stemOf = (path: string): string => path.replace(/\.\w+$/, '');

/** The file's own name for each column of what the reader has made, if they plainly stand for one another. */
function headersOf({ names }: ColumnDigests, shape: Shape | undefined): Map<string, string> | undefined {
  const read = shape?.kind === 'dataset' ? exactNames(shape.fields) : undefined;
  if (read?.length !== names.length || !allDiffer(names)) return undefined;
  const fits = (name: string, at: number): boolean => essence(read[at] ?? '').endsWith(essence(name));
  return names.every(fits) ? new Map(read.map((name, at) => [name, names[at] ?? ''])) : undefined;
}

/** R's functions for .csv files, and those of packages, know one quote and no comments unless they are told. */
const takesCellsAsTheyStand = (reader: Expr): boolean =>
  reader.kind === 'call' &&
  reader.callee.kind === 'name' &&
  /csv|tsv|delim|fread/.test(reader.callee.name) &&
  !reader.args.some(({ name = '' }) => /^(quote|comment|allowEscapes|escape)/.test(name));

export class Files {
  private readonly differing = new Map<string, boolean>();
  private readonly digests = new Map<string, ColumnDigests | undefined>();
  private readonly twins = new Map<string, string>();

  constructor(
    private readonly old: Version,
    private readonly current: Version,
  ) {}

  private readonly all = once((): string[] => {
    const paths = [this.old, this.current].flatMap((one) => [
      ...one.opened.files().map((path) => one.fromRoot(path)),
      ...one.opened.layout.lacking.keys(),
    ]);
    return [...new Set(paths)].filter((path) => !isScriptName(path)).sort();
  });

  private accessed(version: Version, kind: 'read' | 'write'): string[] {
    return version.run.facts.files.flatMap(({ access, location }) =>
      access === kind && location ? version.fromRoot(location.path) : [],
    );
  }

  private readonly written = once(
    () => new Set([this.old, this.current].flatMap((one) => this.accessed(one, 'write'))),
  );
  private readonly readByOld = once(() => new Set(this.accessed(this.old, 'read')));
  private readonly readByNew = once(() => new Set(this.accessed(this.current, 'read')));
  private readonly byName = once(() => groupBy(this.all(), (path) => folded(nameOf(path))));
  private readonly byStem = once(() => groupBy(this.all(), stemOf));

  private idOf({ opened }: Version, path: string): string | undefined {
    return opened.layout.lacking.get(path);
  }

  readonly differs = (path: string): boolean => {
    let answer = this.differing.get(path);
    if (answer === undefined) {
      const [a, b] = [this.old.fileAt(path), this.current.fileAt(path)];
      this.differing.set(
        path,
        (answer = a && b ? !holdSame(a, b) : a !== b || this.idOf(this.old, path) !== this.idOf(this.current, path)),
      );
    }
    return answer;
  };

  /** Those that may be anybody's input. */
  readonly differingInputs = once((): string[] =>
    this.all().filter((path) => !NO_INPUT.test(path) && !this.written().has(path) && this.differs(path)),
  );

  /** Those that a string may name. A shapefile is all the files of its name. */
  differingNamed(text: string): string[] {
    const named = text.includes('.') ? (this.byName().get(folded(nameOf(withSlashes(text)))) ?? []) : [];
    return named.flatMap((path) => [path, ...this.companionsOf(path)]).filter(this.differs);
  }

  differingWithin(text: string): string[] {
    const folder = segmentsOf(withSlashes(text)).at(-1);
    const isInFolder = (path: string): boolean => folder !== undefined && `/${path}`.includes(`/${folder}/`);
    return this.all().some(isInFolder) ? this.differingInputs().filter(isInFolder) : [];
  }

  readonly isInOneVersion = (path: string): boolean =>
    (this.old.fileAt(path) === undefined) !== (this.current.fileAt(path) === undefined);

  companionsOf(path: string): string[] {
    return formatEnding(path) === 'shp'
      ? (this.byStem().get(stemOf(path)) ?? []).filter((other) => other !== path)
      : [];
  }

  private readonly differingPrograms = once(() =>
    this.all()
      .filter((path) => PROGRAM.test(path) && this.differs(path))
      .map((path) => ({
        path,
        texts: [this.old, this.current].map(
          ({ run: { workspace } }) => textAt(workspace, `${workspace.root}/${path}`) ?? '',
        ),
      })),
  );

  /** The programs in other languages that differ, and that may make this file. Stata leaves the ending out. */
  differingMakersOf(path: string): string[] {
    const stem = stemOf(nameOf(path));
    const word = new RegExp(`(?<!\\w)${stem.replace(/\W/g, '\\$&')}(?!\\w)`);
    return this.differingPrograms().flatMap(({ path: program, texts }) =>
      texts.some((text) => word.test(text)) ? program : [],
    );
  }

  isReadByNew(path: string): boolean {
    return this.readByNew().has(path);
  }

  /** The path under which OLD reads the same bytes, for a file that has moved. */
  formerPathOf(path: string): string {
    const file = this.current.fileAt(path);
    if (!file || this.readByOld().has(path)) return path;
    const isTwin = (other: string): boolean => {
      const former = this.old.fileAt(other);
      return former !== undefined && holdSame(former, file);
    };
    const twin = this.twins.get(path) ?? [...this.readByOld()].find(isTwin) ?? path;
    this.twins.set(path, twin);
    return twin;
  }

  private digestsOf(version: Version, path: string): ColumnDigests | undefined {
    const [key, file] = [`${version.side} ${path}`, version.fileAt(path)];
    const isOpened = file !== undefined && version.run.workspace.readsData && DELIMITED.has(formatEnding(path));
    if (!this.digests.has(key)) this.digests.set(key, isOpened ? columnDigestsOf(file) : undefined);
    return this.digests.get(key);
  }

  /** `shape` is what `reader`, of that version, has made of the file. */
  differenceIn(
    version: Version,
    path: string,
    reading: Reading,
    reader: Expr,
    shape: Shape | undefined,
  ): FileDifference | undefined {
    if (!this.differs(path)) return undefined;
    if (this.idOf(this.old, path) ?? this.idOf(this.current, path))
      return perhaps(' may differ, and this clone lacks a version of it');
    if (!this.old.fileAt(path)) return perhaps(' is only in the new version');
    if (!this.current.fileAt(path)) return perhaps(' is only in the old version');
    const [own, other] = [this.digestsOf(version, path), this.digestsOf(version.other, path)];
    const headers = own && headersOf(own, shape);
    if (!own || !other || !headers || (own.unsettling !== other.unsettling && !takesCellsAsTheyStand(reader)))
      return perhaps(' differs, and its columns cannot be compared one by one');
    if (own.rows !== other.rows)
      return sure('', ` has ${(version.side === 'new') === own.rows > other.rows ? 'more' : 'fewer'} rows`);
    if (reading === 'rows') return undefined;
    const columns = reading !== 'all' && headers.has(reading.column) ? [reading.column] : [...headers.keys()];
    for (const column of columns) {
      const header = headers.get(column) ?? '';
      const theirs = other.digests[other.names.indexOf(header)];
      if (theirs === undefined)
        return sure(`the column \`${column}\` is ${version.side === 'new' ? 'new in' : 'gone from'} `);
      if (theirs !== own.digests[own.names.indexOf(header)])
        return sure(`the raw column \`${column}\` has other values in `);
    }
    return reading === 'all' && own.names.join('\0') !== other.names.join('\0')
      ? sure('the columns are others in ')
      : undefined;
  }
}
