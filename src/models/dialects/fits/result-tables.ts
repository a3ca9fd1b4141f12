/** Tables of estimates and tests, whose columns depend on the method and not on the data. */
import {
  ATOMIC,
  type Dataset,
  dataset,
  type DatasetDetails,
  datasetWith,
  type Field,
  looseFields,
  openDataset,
  type Shape,
  UNKNOWN_MEMBER,
  UNREACHABLE,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { words } from '../../shared/text.js';
import { NUMBERS, STRINGS } from './results.js';

const TYPES: Readonly<Record<string, Shape>> = { number: NUMBERS, text: STRINGS, any: ATOMIC };
const FURTHER = '...';
const COLUMN = /^(.*?)(?::(text|any))?(\?)?$/;

function columnIn(text: string): Field {
  const [, name = '', type = 'number', optional] = COLUMN.exec(text) ?? [];
  return { name, shape: TYPES[type] ?? ATOMIC, ...(optional && { optional: true }) };
}

/** The columns of `'term:text, Sum Sq, p.value?'`. A column holds numbers unless its type is given; `?` marks one that may be absent. */
export const columnsIn = (text: string): Field[] =>
  text.split(',').flatMap((part) => (['', FURTHER].includes(part.trim()) ? [] : columnIn(part.trim())));

/** A table with the `leading` columns and then those of the text. `...` among them stands for further ones. */
export function resultTable(text: string, details: DatasetDetails = {}, leading: readonly Field[] = []): Dataset {
  const columns = [...leading, ...columnsIn(text)];
  const all = { flavor: 'data.frame', ...details } as const;
  if (text.includes(FURTHER)) return openDataset(columns, all, UNKNOWN_MEMBER);
  return columns.some(({ optional }) => optional)
    ? datasetWith(looseFields(columns, UNREACHABLE), all)
    : dataset(columns, all);
}

/** For packages whose versions give their tables different classes. */
export const ANY_CLASS: DatasetDetails = { flavor: undefined, classes: undefined };
export const TIBBLE: DatasetDetails = { flavor: 'tibble' };

export const anovaTable = (text: string): Dataset => resultTable(text, { classes: ['anova'] });

/** The columns if the flag is set, none if it is not, and optional ones if that is not known. */
export const columnsIf = (flag: boolean | undefined, text: string): string =>
  flag === false ? '' : flag ? text : text.replace(/\??(,|$)/g, '?$1');

/** Whether every argument in `...` is one of those that leave the columns as they are. */
export const hasOnly = (call: Call, neutral: string): boolean =>
  call.dots.every(({ name }) => name !== undefined && words(neutral).includes(name));
