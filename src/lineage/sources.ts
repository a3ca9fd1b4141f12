/** The raw columns behind a value, and the places where something that cannot be seen has a part in it. */
import { cached, COLUMN_NAMES, FIT_DATA, isClosed, ROWS, type Shape } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import { type Member, type RawInput, type Trace } from '../interpreter/trace.js';
import type { AnalysisRun } from '../program/run.js';
import { UNKNOWN_PART } from '../project/paths.js';
import { pathOf } from '../recognizer/files.js';
import { direct, type How, type Need, type Needs } from './needs.js';
import type { Part } from './part.js';
import { Reach } from './reach.js';
import { RunsOfSteps } from './runs-of-steps.js';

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
  if (part.key === ROWS || part.key === COLUMN_NAMES) return [];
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
  key !== COLUMN_NAMES &&
  !trace.named.has(key);

const PRONOUN = /^\.(N|I|GRP|NGRP|BY|SD|data|env|x|y|\.\d+)?$/;

const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** What a part of one trace tells of the sources. */
type Mark =
  | { readonly kind: 'file'; readonly file: string }
  | ({ readonly kind: 'column'; readonly file: string } & Asked)
  | ({ readonly kind: 'gap' } & Sources['gaps'][number])
  | { readonly kind: 'rival'; readonly name: string; readonly rival: NonNullable<Member['rival']> };

const gap = (node: Expr, reason: string): Mark => ({ kind: 'gap', node, reason });

function marksAt(run: AnalysisRun, trace: Trace, part: Part): Mark[] | undefined {
  if (trace.kind === 'gap') return [gap(trace.node, trace.reason)];
  if (trace.kind === 'computation') return trace.unseen && [gap(trace.node, trace.unseen.reason)];
  if (trace.kind === 'member') return trace.rival && [{ kind: 'rival', name: String(trace.key), rival: trace.rival }];
  if (isInEither(trace, part)) return [{ kind: 'rival', name: String(part.key), rival: 'variable' }];
  if (trace.kind !== 'input') return undefined;
  const file = typeof trace.file === 'string' ? trace.file : (pathOf(run, trace.file) ?? UNKNOWN_PART);
  const asked = columnsAsked(trace.shape, part, nameOf(trace));
  const isAll = asked.some(({ column }) => column === ALL_COLUMNS);
  return [
    { kind: 'file', file },
    ...asked.map((one): Mark => ({ kind: 'column', file, ...one })),
    ...(isAll ? [gap(trace.node, `all of ${file} counts, and its columns are not known`)] : []),
  ];
}

const keyOf = (mark: Mark): string =>
  mark.kind === 'gap' ? `${mark.node.id} ${mark.reason}` : Object.values(mark).join('\0');

const reachesOf = cached((run: AnalysisRun) =>
  cached((needs: Needs): Record<'flowing' | 'all', Reach<Mark>> => {
    const keyed = (trace: Trace, part: Part): (readonly [string, Mark])[] | undefined =>
      marksAt(run, trace, part)?.map((mark) => [keyOf(mark), mark]);
    const runs = new RunsOfSteps();
    const flowing = (trace: Trace, part: Part): Need[] => {
      const origin = runs.originOf(trace, part);
      return origin ? [direct(origin, part)] : needs.flowingInto(trace, part);
    };
    const all = (trace: Trace, part: Part): Need[] => {
      const origin = runs.originOf(trace, part);
      return origin ? [direct(origin, part), direct(trace, needs.parts.rows)] : needs.of(trace, part);
    };
    return { flowing: new Reach(flowing, keyed), all: new Reach(all, keyed) };
  }),
);

export function sourcesOf(run: AnalysisRun, needs: Needs, starts: readonly Need[], only?: 'direct'): Sources {
  const { flowing, all } = reachesOf(run)(needs);
  const flowingIn = flowing.from(starts.filter(({ how }) => how === 'direct'));
  const marks = only ? flowingIn : all.from(starts);
  const columns = new Map<string, RawColumn>();
  const rivals = new Map<string, Member['rival']>();
  for (const mark of marks)
    if (mark.kind === 'rival' && rivals.get(mark.name) !== 'constant') rivals.set(mark.name, mark.rival);
  for (const [how, own] of [
    ['indirect', marks],
    ['direct', flowingIn],
  ] as const) {
    for (const mark of own) {
      if (mark.kind !== 'column') continue;
      const { file, column, isGuess } = mark;
      const rival = isGuess ? rivals.get(column) : undefined;
      // No column is called `T` or `pi` (assumption A5), nor like a pronoun.
      if (rival !== 'constant' && !(isGuess && PRONOUN.test(column)))
        columns.set(`${file}\0${column}`, { file, column, how, ...(rival && { possible: true }) });
    }
  }
  return {
    columns: [...columns.values()].sort((a, b) => byText(a.file, b.file) || byText(a.column, b.column)),
    files: marks.flatMap((mark) => (mark.kind === 'file' ? mark.file : [])).sort(byText),
    gaps: marks.filter((mark) => mark.kind === 'gap').sort((a, b) => a.node.id - b.node.id),
  };
}
