/** The raw columns behind a value, and the places where something that cannot be seen has a part in it. */
import { ROWS } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import type { RawInput } from '../interpreter/trace.js';
import type { AnalysisRun } from '../program/run.js';
import { UNKNOWN_PART } from '../project/paths.js';
import { pathOf } from '../recognizer/files.js';
import { type How, type Need, type Needs, walkNeeds } from './needs.js';
import type { Part } from './part.js';

/** Stands for all columns of a file whose names are not known. */
export const ALL_COLUMNS = '*';

export interface RawColumn {
  readonly file: string;
  readonly column: string;
  readonly how: How;
}

export interface Sources {
  readonly columns: RawColumn[];
  /** Also those of which only the rows count. */
  readonly files: string[];
  readonly gaps: { readonly node: Expr; readonly reason: string }[];
}

/** The innermost name that is asked for; nothing where only a size is. */
function columnOf(part: Part, { object }: RawInput): string | undefined {
  let [column, at] = [undefined as string | undefined, part];
  for (; at.isMember; at = at.inner) if (typeof at.key === 'string') column = at.key;
  return at.key === ROWS ? undefined : (column ?? object ?? ALL_COLUMNS);
}

const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export function sourcesOf(run: AnalysisRun, needs: Needs, starts: readonly Need[], only?: How): Sources {
  const columns = new Map<string, RawColumn>();
  const files = new Set<string>();
  const gaps = new Map<string, Sources['gaps'][number]>();
  const addGap = (node: Expr, reason: string): unknown => gaps.set(`${node.id} ${reason}`, { node, reason });
  walkNeeds(needs, starts, ({ trace, part, how }) => {
    if (only && how !== only) return false;
    if (trace.kind === 'gap') addGap(trace.node, trace.reason);
    if (trace.kind === 'computation' && trace.unseen) addGap(trace.node, trace.unseen.reason);
    if (trace.kind !== 'input') return true;
    const file = typeof trace.file === 'string' ? trace.file : (pathOf(run, trace.file) ?? UNKNOWN_PART);
    const column = columnOf(part, trace);
    files.add(file);
    if (column === ALL_COLUMNS) addGap(trace.node, `all of ${file} counts, and its columns are not known`);
    const key = `${file}\0${column}`;
    if (column !== undefined && columns.get(key)?.how !== 'direct') columns.set(key, { file, column, how });
    return true;
  });
  return {
    columns: [...columns.values()].sort((a, b) => byText(a.file, b.file) || byText(a.column, b.column)),
    files: [...files].sort(byText),
    gaps: [...gaps.values()].sort((a, b) => a.node.id - b.node.id),
  };
}
