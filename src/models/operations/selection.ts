/** Sets of columns that may be only partly known, and tidyselect's operations on them. */
import {
  anyField,
  type Field,
  type Fields,
  isClosed,
  joinAll,
  type Names,
  type Shape,
  UNREACHABLE,
} from '../../../lattice/index.js';
import { fieldsFrom } from '../shared/unique-columns.js';

/** `undefined` is "perhaps". */
export type Verdict = boolean | undefined;

export interface Pick {
  readonly field: Field;
  /** The new name. */
  readonly as?: string;
  /** Selected in every run in which the column exists. */
  readonly sure: boolean;
}

export interface Selection {
  readonly picks: readonly Pick[];
  /** Whether the columns that are not known by name are selected. */
  readonly others: Verdict;
  /** The picks are in the order of selection. */
  readonly ordered: boolean;
  /** Some of the picks may get names that are not known. */
  readonly renamesUnknown?: boolean;
}

export const NOTHING: Selection = { picks: [], others: false, ordered: true };

export const outputName = (pick: Pick): string => pick.as ?? pick.field.name;
export const isCertain = (pick: Pick): boolean => pick.sure && !pick.field.optional;

export const isExact = (selection: Selection): boolean =>
  selection.ordered && selection.others === false && !selection.renamesUnknown && selection.picks.every(isCertain);

/** The names of the selected columns in order, if they are known exactly. */
export const selectedNames = (selection: Selection): Names | undefined =>
  isExact(selection) ? selection.picks.map((pick) => pick.field.name) : undefined;

/** The names of all columns that may be selected; `undefined` unless those are known. */
export const candidateNames = ({ picks, others }: Selection): Names | undefined =>
  others === false ? picks.map((pick) => pick.field.name) : undefined;

/** The columns that pass a test, in the table's order. */
export function matching(fields: Fields, test: (field: Field, index: number) => Verdict, others?: Verdict): Selection {
  const picks = fields.entries.flatMap((field, index) => {
    const verdict = test(field, index);
    return verdict === false ? [] : [{ field, sure: verdict === true }];
  });
  return { picks, others: isClosed(fields) ? false : others, ordered: fields.exact || picks.length < 2 };
}

export const everything = (fields: Fields): Selection => matching(fields, () => true, true);

/** Any of the columns, in any order. */
export const anything = (fields: Fields): Selection => ({ ...matching(fields, () => undefined), ordered: false });

export function membership(selection: Selection): (field: Field) => Verdict {
  const verdicts = new Map<string, Verdict>();
  for (const { field, sure } of selection.picks) verdicts.set(field.name, sure ? true : verdicts.get(field.name));
  return ({ name }) => (verdicts.has(name) ? verdicts.get(name) : false);
}

const not = (verdict: Verdict): Verdict => (verdict === undefined ? undefined : !verdict);
const both = (a: Verdict, b: Verdict): Verdict => (a === false || b === false ? false : a && b);

export function complement(fields: Fields, selection: Selection): Selection {
  const has = membership(selection);
  return matching(fields, (field) => not(has(field)), not(selection.others));
}

function restrict(selection: Selection, keeps: (field: Field) => Verdict, others: Verdict): Selection {
  const picks = selection.picks.flatMap((pick) => {
    const verdict = keeps(pick.field);
    return verdict === false ? [] : [verdict ? pick : { ...pick, sure: false }];
  });
  return { ...selection, picks, others: both(selection.others, others) };
}

export const intersection = (a: Selection, b: Selection): Selection => restrict(a, membership(b), b.others);

export function difference(a: Selection, b: Selection): Selection {
  const has = membership(b);
  return restrict(a, (field) => not(has(field)), not(b.others));
}

/** A column keeps its first place; it appears twice only under two new names. */
export function union(parts: readonly Selection[]): Selection {
  const picks: Pick[] = [];
  const places = new Map<string, number>();
  let ordered = parts.every((part) => part.ordered);
  for (const pick of parts.flatMap((part) => part.picks)) {
    const at = places.get(pick.field.name);
    const old = at === undefined ? undefined : picks[at];
    if (at === undefined || !old || (old.as !== undefined && pick.as !== undefined && old.as !== pick.as)) {
      places.set(pick.field.name, picks.push(pick) - 1);
    } else {
      if (!old.sure && pick.sure) ordered = false;
      picks[at] = { field: old.field, as: old.as ?? pick.as, sure: old.sure || pick.sure };
    }
  }
  const others = not(parts.reduce<Verdict>((none, part) => both(none, not(part.others)), true));
  return { picks, others, ordered, renamesUnknown: parts.some((part) => part.renamesUnknown) };
}

/** `name = selection`; several columns are numbered. */
export function renamed(selection: Selection, name: string | undefined): Selection {
  const { picks } = selection;
  if (name === undefined || !isExact(selection) || picks.some((pick) => pick.as !== undefined)) {
    return { ...selection, picks: picks.map(({ field }) => ({ field, sure: false })), renamesUnknown: true };
  }
  return {
    ...selection,
    picks: picks.map((pick, i) => ({ ...pick, as: picks.length > 1 ? `${name}${i + 1}` : name })),
  };
}

/** The selected columns under their new names. */
export function selectedFields(fields: Fields, selection: Selection): Fields {
  const entries = selection.picks.map((pick): Field => {
    const entry = { name: outputName(pick), shape: pick.field.shape };
    return isCertain(pick) ? entry : { ...entry, optional: true };
  });
  const unnamed = selection.others === false ? UNREACHABLE : fields.rest;
  const sure = entries.filter((entry) => !entry.optional);
  if (selection.renamesUnknown) return fieldsFrom(sure, false, anyField(fields));
  return fieldsFrom(entries, selection.ordered, unnamed);
}

export const unselectedFields = (fields: Fields, selection: Selection): Fields =>
  selectedFields(fields, complement(fields, selection));

/** The shapes that the selected columns may have. */
export const selectedShapes = (fields: Fields, selection: Selection): Shape[] => [
  ...selection.picks.map((pick) => pick.field.shape),
  ...(selection.others === false ? [] : [fields.rest]),
];

/** All columns in their places, the selected ones under their new names. */
export function applyRenamings(fields: Fields, selection: Selection): Fields {
  const has = membership(selection);
  if (selection.renamesUnknown) {
    const kept = fields.entries.filter((field) => has(field) === false && !field.optional);
    return fieldsFrom(kept, false, anyField(fields));
  }
  const picks = new Map(selection.picks.map((pick) => [pick.field.name, pick]));
  const entries = fields.entries.flatMap((field): Field[] => {
    const pick = picks.get(field.name);
    if (pick?.as === undefined || pick.as === field.name) return [field];
    const moved = { ...field, name: pick.as };
    return pick.sure ? [moved] : [field, moved].map((entry) => ({ ...entry, optional: true }));
  });
  return fieldsFrom(entries, fields.exact, fields.rest);
}

/** The fields with the selected columns changed in place. */
export function changeSelected(fields: Fields, selection: Selection, change: (column: Shape) => Shape): Fields {
  const has = membership(selection);
  const apply = (shape: Shape, verdict: Verdict): Shape =>
    verdict === false ? shape : joinAll([change(shape), verdict ? UNREACHABLE : shape]);
  const entries = fields.entries.map((field) => ({ ...field, shape: apply(field.shape, has(field)) }));
  return fieldsFrom(entries, fields.exact, apply(fields.rest, selection.others));
}
