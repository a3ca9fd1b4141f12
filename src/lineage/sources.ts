/** The raw columns behind a value, and the places where something that cannot be seen has a part in it. */
import { FIT_DATA, isClosed, ROWS, type Shape } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import { type Member, type RawInput, type Trace } from '../interpreter/trace.js';
import type { AnalysisRun } from '../program/run.js';
import { UNKNOWN_PART } from '../project/paths.js';
import { pathOf } from '../recognizer/files.js';
import { type How, type Need, type Needs } from './needs.js';
import type { Part } from './part.js';
import { walkNeeds } from './walk.js';

/** Stands for all columns of a file whose names are not known. */
export const ALL_COLUMNS = '*';

export interface RawColumn {
  readonly file: string;
  readonly column: string;
  readonly how: How;
  /** The file's columns are not known, and the name may as well be a variable or a column of another file. */
  readonly possible?: true;
}

export interface Sources {
  readonly columns: RawColumn[];
  /** Also those of which only the rows count. */
  readonly files: string[];
  readonly gaps: { readonly node: Expr; readonly reason: string }[];
}

interface Asked {
  readonly column: string;
  /** Only the code tells that the file has it. */
  readonly isGuess: boolean;
}

/** The innermost names that are asked of a value of this `name`; none where only a size is. */
function columnsAsked(shape: Shape | undefined, part: Part, name: string): Asked[] {
  const key = typeof part.key === 'string' && part.key !== FIT_DATA ? part.key : undefined;
  if (part.key === ROWS) return [];
  if (shape?.kind === 'dataset' && isClosed(shape.fields)) {
    const names = key === undefined ? shape.fields.entries.map((entry) => entry.name) : [key];
    return names.map((column) => ({ column, isGuess: false }));
  }
  if (shape?.kind === 'list' && isClosed(shape.fields)) {
    const { entries } = shape.fields;
    const members = key === undefined ? entries : entries.filter((entry) => entry.name === key);
    return members.flatMap((member) => columnsAsked(member.shape, part.inner, member.name || name));
  }
  if (shape?.kind === 'vector') return [{ column: name, isGuess: false }];
  if (part.isMember) return columnsAsked(undefined, part.inner, key ?? name);
  const isTable = shape?.kind === 'dataset';
  return [
    { column: isTable ? ALL_COLUMNS : name, isGuess: shape === undefined || isTable || shape.kind === 'unknown' },
  ];
}

function nameOf({ file, object, shape }: RawInput): string {
  if (typeof file !== 'string') return object ?? ALL_COLUMNS;
  return shape && shape.kind !== 'unknown' ? file.replace(/^.*::/, '') : ALL_COLUMNS;
}

/** A join of tables whose columns are not known: a name that is asked of it may be in either. */
const isInEither = (trace: Trace, { key }: Part): boolean =>
  trace.kind === 'derived' &&
  trace.stems.length > 0 &&
  trace.carried.length > 1 &&
  typeof key === 'string' &&
  !trace.named.has(key);

const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export function sourcesOf(run: AnalysisRun, needs: Needs, starts: readonly Need[], only?: How): Sources {
  const columns = new Map<string, RawColumn & Asked>();
  const rivals = new Map<Part['key'], Member['rival']>();
  const files = new Set<string>();
  const gaps = new Map<string, Sources['gaps'][number]>();
  const addGap = (node: Expr, reason: string): unknown => gaps.set(`${node.id} ${reason}`, { node, reason });
  walkNeeds(needs, starts, ({ trace, part, how }) => {
    if (only && how !== only) return false;
    if (trace.kind === 'gap') addGap(trace.node, trace.reason);
    if (trace.kind === 'computation' && trace.unseen) addGap(trace.node, trace.unseen.reason);
    if (trace.kind === 'member' && trace.rival && trace.key !== undefined) rivals.set(trace.key, trace.rival);
    if (isInEither(trace, part) && !rivals.has(part.key)) rivals.set(part.key, 'variable');
    if (trace.kind !== 'input') return true;
    const file = typeof trace.file === 'string' ? trace.file : (pathOf(run, trace.file) ?? UNKNOWN_PART);
    files.add(file);
    for (const { column, isGuess } of columnsAsked(trace.shape, part, nameOf(trace))) {
      if (column === ALL_COLUMNS) addGap(trace.node, `all of ${file} counts, and its columns are not known`);
      const key = `${file}\0${column}`;
      if (columns.get(key)?.how !== 'direct') columns.set(key, { file, column, how, isGuess });
    }
    return true;
  });
  const listed = [...columns.values()].flatMap(({ isGuess, ...source }): RawColumn[] => {
    const rival = isGuess ? rivals.get(source.column) : undefined;
    // No column is called `T` or `pi` (assumption A5).
    return rival === 'constant' ? [] : [rival ? { ...source, possible: true } : source];
  });
  return {
    columns: listed.sort((a, b) => byText(a.file, b.file) || byText(a.column, b.column)),
    files: [...files].sort(byText),
    gaps: [...gaps.values()].sort((a, b) => a.node.id - b.node.id),
  };
}
