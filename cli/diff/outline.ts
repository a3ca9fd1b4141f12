/** What the text and the Markdown share: the order, the groups, and how much of the code is shown. */
import { groupBy, shorten, wholeSlice } from '../../lattice/index.js';
import type { Cause, ChangePlace, Changes, ChangeStatus, ResultChange } from '../../src/changes/index.js';
import { plural } from '../terminal.js';

export type Report = Omit<Changes, 'status'>;

const WIDTH = 110;
/** So much is shown before the first character that differs. */
const LEAD = 30;

/** Results with the same causes. */
export interface Group {
  readonly status: ChangeStatus;
  readonly results: readonly ResultChange[];
  readonly causes: readonly Cause[];
}

const ORDER: readonly ChangeStatus[] = ['changed', 'unsure', 'added', 'removed'];

/** A plot or table that a later call saves is told of at that call. */
const listed = ({ results }: Report): ResultChange[] => results.filter(({ isSavedLater }) => !isSavedLater);

export function groupsOf(report: Report): Group[] {
  const byStatus = groupBy(listed(report), ({ status }) => status);
  const keyOf = ({ causes }: ResultChange): string =>
    JSON.stringify(causes.map(({ message, file, line, version }) => [message, file, line, version]));
  return ORDER.flatMap((status) =>
    [...groupBy(byStatus.get(status) ?? [], keyOf).values()].map((results) => ({
      status,
      results,
      causes: results[0]?.causes ?? [],
    })),
  );
}

export const placeText = ({ file, line, version }: ChangePlace & { readonly version?: string }): string =>
  `${file}:${line}${version === 'old' ? ' of the old version' : ''}`;

export interface Title {
  readonly kind: string;
  readonly place: string;
  /** Its files, or else its code. */
  readonly what: string;
  /** The turns of a loop look alike. */
  readonly times: number;
}

export function titlesOf({ results }: Group): Title[] {
  const titles = results.map(({ kind, name, code, paths, calls, file, line }) => {
    const [call] = calls;
    const what = paths.length > 0 ? paths.join(', ') : call ? call.code : name ? `${name} <- ${code}` : code;
    return { kind, place: placeText(call ?? { file, line }), what: shorten(what, WIDTH - LEAD) };
  });
  return [...groupBy(titles, (title) => JSON.stringify(title)).values()].flatMap((alike) =>
    alike.slice(0, 1).map((title) => ({ ...title, times: alike.length })),
  );
}

/** The code before and after, each cut so that the first difference shows. */
export function codeLines({ code, was, version, message }: Cause): [sign: '-' | '+' | ' ', code: string][] {
  if (!was || was.code === code) {
    const sign = message.endsWith(' is added') ? '+' : version === 'old' && message.endsWith(' is dropped') ? '-' : ' ';
    return [[sign, shorten(code, WIDTH)]];
  }
  // Spaces may differ too, and are no change.
  const [before, after] = [was.code, code];
  let [i, j] = [0, 0];
  while (i < before.length && j < after.length) {
    if (before[i] === after[j]) [i, j] = [i + 1, j + 1];
    else if (before[i] === ' ') i++;
    else if (after[j] === ' ') j++;
    else break;
  }
  const fits = Math.max(before.length, after.length) <= WIDTH || Math.max(i, j) <= 2 * LEAD;
  const cut = (text: string, at: number): string =>
    shorten(fits || at <= LEAD ? text : `…${wholeSlice(text, at - LEAD)}`, WIDTH);
  return [
    ['-', cut(before, i)],
    ['+', cut(after, j)],
  ];
}

export function first<T>(items: readonly T[], limit: number): [shown: readonly T[], rest: number] {
  return items.length > limit + 1 ? [items.slice(0, limit), items.length - limit] : [items, 0];
}

export function summaryOf(report: Report): string {
  const results = listed(report);
  if (results.length === 0) return 'Neither version makes a model, table, figure or file.';
  const byStatus = groupBy(results, ({ status }) => status);
  const counts = [...ORDER, 'unchanged' as const].flatMap((status) =>
    byStatus.has(status) ? `${byStatus.get(status)?.length} ${status}` : [],
  );
  const summary = `${plural(results.length, 'result')}: ${counts.join(', ')}.`;
  const places = [
    ...new Set(byStatus.get('unchanged')?.flatMap((result) => (result.isUnseeded ? placeText(result) : []))),
  ];
  const named = [...places.slice(0, 3), ...(places.length > 3 ? ['…'] : [])].join(', ');
  return named ? `${summary} Unchanged, but different in every run for lack of a seed: ${named}.` : summary;
}

/** Whether the cause's code has been shown before. From now on it has. */
export const wasTold = (told: Set<string>, cause: Cause): boolean =>
  told.size === told.add(`${placeText(cause)} ${cause.code}`).size;
