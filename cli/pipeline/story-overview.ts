/** How the text opens: what is read and missing, what is made, and the order of the scripts. */
import { groupBy } from '../../lattice/index.js';
import { inNameOrder, isTemporary } from '../../src/project/paths.js';
import type { FileEntry, FileStatus, Pipeline, Step } from '../../src/recognizer/pipeline.js';
import { GAP, type Span, widthOf, wrapped } from '../layout.js';
import { type Colors, plural, printable } from '../terminal.js';
import { baseName } from './labels.js';

const MAX_PLACES = 2;
const MAX_ALIGNED_PATH = 56;
/** So many files of the same steps are listed one by one. */
const MAX_ALIKE = { read: 3, made: 8 };
/** What would stop a run comes first, and is never folded. */
const TROUBLES: readonly FileStatus[] = ['missing', 'ambiguous', 'outside', 'unknown'];
const INPUTS: readonly FileStatus[] = [...TROUBLES, 'url', 'shipped'];

export type Place = Pick<Step, 'file' | 'line' | 'dead'>;

/** What the inventory of files has no entry for. */
export interface Unlisted {
  readonly missingScripts: readonly (Place & { readonly path: string })[];
  /** Where nothing is known of the path. */
  readonly reads: readonly Place[];
  readonly writes: readonly Place[];
}

export interface OverviewOptions {
  readonly all: boolean;
  readonly colors: Colors;
  readonly width: number;
  readonly unlisted: Unlisted;
  /** The folder to which paths are relative, if it is not the current one. */
  readonly folder?: string;
}

interface Row {
  readonly status?: FileStatus;
  readonly path: string;
  readonly note: string;
}

const UNKNOWN_PATH = '(a computed path)';

/** A script goes by its file name, unless another has the same. */
export function scriptNames({ runOrder }: Pipeline): (file: string) => string {
  const namesakes = groupBy(runOrder, ({ file }) => baseName(file));
  return (file) => (namesakes.get(baseName(file))?.length === 1 ? baseName(file) : file);
}

/** Files that differ only in their path, as those of one loop do, are told by the first and a count. */
function folded(rows: readonly Row[], limit: number): Row[] {
  const keyOf = ({ status, note }: Row): string => `${status ?? ''} ${note}`;
  const groups = groupBy(rows, keyOf);
  return rows.flatMap((row) => {
    const alike = groups.get(keyOf(row)) ?? [];
    if (alike.length <= limit || (row.status && TROUBLES.includes(row.status))) return row;
    return row === alike[0] ? [row, { path: `${GAP}and ${alike.length - 1} more (see --all)`, note: '' }] : [];
  });
}

export class Overview {
  private readonly nameOf: (file: string) => string;
  private readonly inputs: readonly FileEntry[];
  private readonly made: readonly FileEntry[];

  constructor(
    private readonly pipeline: Pipeline,
    private readonly steps: ReadonlyMap<string, Step>,
    private readonly options: OverviewOptions,
  ) {
    this.nameOf = scriptNames(pipeline);
    const files = pipeline.files.filter(
      ({ path, status }) => options.all || status !== 'generated' || !isTemporary(path),
    );
    this.inputs = INPUTS.flatMap((wanted) => files.filter(({ status }) => status === wanted));
    this.made = files.filter(({ status, writtenBy }) => status === 'generated' || writtenBy.length > 0);
  }

  /** `3 scripts. Reads 4 files (1 missing). Fits models in 2 places. Makes 5 files.` */
  headline(): string[] {
    const { colors, unlisted, width } = this.options;
    const scripts = plural(this.pipeline.runOrder.length, 'script');
    const absent = new Set(unlisted.missingScripts.map(({ path }) => path)).size;
    const troubles = TROUBLES.flatMap((wanted) => {
      const count = this.inputs.filter(({ status }) => status === wanted).length;
      return count > 0 ? `${count} ${wanted}` : [];
    });
    // It never says "no file": a function without a model may read or write one.
    const files = (verb: string, { length }: readonly FileEntry[], others: readonly Place[]): string => {
      if (others.length === 0) return length > 0 ? `. ${verb} ${plural(length, 'file')}` : '';
      return `. ${verb} ${length > 0 ? `${length} or more files` : 'files by computed paths'}`;
    };
    const fits = this.pipeline.steps.filter(({ kind, dead }) => kind === 'model-fit' && !dead).length;
    const spans: Span[] = [
      [scripts],
      [absent > 0 ? ` (and ${absent} missing)` : '', colors.red],
      [files('Reads', this.inputs, unlisted.reads)],
      [troubles.length > 0 ? ` (${troubles.join(', ')})` : '', colors.red],
      [fits > 0 ? `. Fits models in ${plural(fits, 'place')}` : ''],
      [`${files('Makes', this.made, unlisted.writes)}.`],
    ];
    return wrapped(spans, width);
  }

  sections(): string[][] {
    const { folder, colors } = this.options;
    const isResult = ({ readBy, status }: FileEntry): boolean => readBy.length === 0 || status !== 'generated';
    const madeRows = (files: readonly FileEntry[]): Row[] => files.map((file) => this.madeRow(file));
    // People look a result up by its name: table_2 before table_10.
    const byPath = groupBy(this.made.filter(isResult), ({ path }) => path);
    const byName = inNameOrder([...byPath.keys()]).flatMap((path) => byPath.get(path) ?? []);
    const results = [...madeRows(byName), ...this.unknownRows(this.options.unlisted.writes)];
    return [
      [...this.headline(), ...(folder === undefined ? [] : [colors.dim(`Paths are in ${printable(folder)}`)])],
      this.table('Reads', this.inputRows(), MAX_ALIKE.read),
      this.table('Makes', results, MAX_ALIKE.made),
      this.table('Makes and reads again', madeRows(this.made.filter((file) => !isResult(file))), MAX_ALIKE.made),
      this.runOrder(),
    ];
  }

  private places(places: readonly Place[]): string {
    const all = [...new Set(places.map(({ file, line }) => `${this.nameOf(file)}:${line}`))];
    const shown = this.options.all ? all : all.slice(0, MAX_PLACES);
    const more = all.length > shown.length ? ` +${all.length - shown.length}` : '';
    return shown.join(', ') + more + (places.length > 0 && places.every(({ dead }) => dead) ? ' (never runs)' : '');
  }

  private placesOfSteps(ids: readonly string[]): string {
    return this.places(ids.flatMap((id) => this.steps.get(id) ?? []));
  }

  private unknownRows(places: readonly Place[], status?: FileStatus): Row[] {
    return places.length > 0 ? [{ status, path: UNKNOWN_PATH, note: this.places(places) }] : [];
  }

  private inputRows(): Row[] {
    const { missingScripts, reads } = this.options.unlisted;
    const rows = [
      ...[...groupBy(missingScripts, ({ path }) => path)].map(([path, places]): Row => ({
        status: 'missing',
        path,
        note: `${this.places(places)} (a script)`,
      })),
      ...this.inputs.map(({ status, path, readBy, guessedFrom }) => ({
        status,
        path,
        note: this.placesOfSteps(readBy) + (guessedFrom === undefined ? '' : ' (path guessed)'),
      })),
      ...this.unknownRows(reads, 'unknown'),
    ];
    return INPUTS.flatMap((wanted) => rows.filter(({ status }) => status === wanted));
  }

  private madeRow({ path, status, writtenBy, readBy }: FileEntry): Row {
    const makers = this.placesOfSteps(writtenBy) || 'outside R';
    if (status !== 'generated') return { path, note: `${makers} (replaces an input)` };
    return { path, note: readBy.length > 0 ? `${makers} → ${this.placesOfSteps(readBy)}` : makers };
  }

  private table(title: string, all: readonly Row[], maxAlike?: number): string[] {
    const { colors, width } = this.options;
    const rows = this.options.all || maxAlike === undefined ? all : folded(all, maxAlike);
    const statusWidth = widthOf(rows.map(({ status }) => (status ? status + GAP : '')));
    const pathWidth = widthOf(
      rows.flatMap(({ path, note }) => (note === '' ? [] : printable(path))),
      Math.min(MAX_ALIGNED_PATH, width / 2),
    );
    const lines = rows.flatMap(({ status, path, note }) => {
      const paint = status === 'missing' ? colors.red : status === 'shipped' ? undefined : colors.yellow;
      const spans: Span[] = [
        [GAP + (status ?? '').padEnd(statusWidth), paint],
        [printable(path).padEnd(pathWidth) + GAP],
        [printable(note), colors.dim],
      ];
      return wrapped(spans, width, statusWidth + pathWidth + 2 * GAP.length);
    });
    return lines.length > 0 ? [colors.bold(title), ...lines] : [];
  }

  private runOrder(): string[] {
    const { runOrder } = this.pipeline;
    const numberWidth = String(runOrder.length).length;
    const rows = runOrder.map(({ file, startedBy }, index) => ({
      path: `${String(index + 1).padStart(numberWidth)}. ${file}`,
      note: startedBy ? `from ${this.places([startedBy])}` : '',
    }));
    return rows.length > 1 ? this.table('Run order', rows) : [];
  }
}
