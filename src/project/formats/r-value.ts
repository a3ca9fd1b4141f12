/** An R value without its bulk, as a saved file or the table of packaged datasets describes it, and its shape. */
import {
  ANY_COLUMN,
  ANY_ENVIRONMENT,
  ANY_FORMULA,
  ANY_FUNCTION,
  type Constant,
  constants,
  dataset,
  type Distinct,
  type Element,
  exactly,
  type Field,
  type Flavor,
  list,
  listOf,
  matrix,
  model,
  type Names,
  NULL,
  object,
  openDataset,
  type Shape,
  unknown,
  vector,
  withDistinct,
} from '../../../lattice/index.js';

export type AtomicType = 'string' | 'number' | 'bool' | 'any';

/** A list of strings is absent where the value has no such attribute, and `null` where it was not kept. */
export interface RValue {
  readonly type: AtomicType | 'null' | 'list' | 'function' | 'environment' | 'language' | 's4' | 'other';
  /** For a data frame, its rows. */
  readonly length?: number;
  readonly values?: readonly Constant[];
  /** Of a factor, they are its codes. */
  readonly distinct?: Distinct;
  /** The members of a list, or the slots of an S4 object. */
  readonly items?: readonly RValue[];
  readonly names?: Names | null;
  readonly classes?: Names | null;
  readonly levels?: Names | null;
  readonly dim?: readonly number[] | null;
  readonly rowNames?: Names | null;
  readonly columnNames?: Names | null;
  readonly groups?: Names | null;
}

const NOT_DESCRIBED = unknown('a saved value of a kind that is not tracked');

const MODEL_CLASSES = new Set(
  `lm glm nls loess lme gls gam merMod lmerMod glmerMod lmerModLmerTest fixest felm plm ivreg coxph survreg polr
   multinom rq lm_robust iv_robust Arima rpart randomForest`.split(/\s+/),
);

const FLAVOR_ENDINGS: readonly (readonly [Flavor, Names])[] = [
  ['tibble', ['tbl_df', 'tbl', 'data.frame']],
  ['data.table', ['data.table', 'data.frame']],
  ['data.frame', ['data.frame']],
];

const known = (names: Names | null | undefined): Names | undefined => (names === null ? undefined : (names ?? []));
const extent = (count: number | undefined): ReturnType<typeof exactly> | undefined =>
  count === undefined ? undefined : exactly(count);

function membersOf({ items, names }: RValue): Field[] | undefined {
  if (!items || names === null || (names && names.length !== items.length)) return undefined;
  return items.map((item, i) => ({ name: names?.[i] ?? '', shape: shapeOfRValue(item) }));
}

function frameShape(value: RValue, classes: Names): Shape {
  const ending = FLAVOR_ENDINGS.find(([, own]) => classes.slice(-own.length).join() === own.join());
  const grouped = classes.includes('grouped_df');
  const details = {
    rows: extent(value.length),
    flavor: ending?.[0],
    groups: grouped ? (value.groups ?? undefined) : [],
    classes: ending && classes.slice(0, -ending[1].length).filter((name) => name !== 'grouped_df'),
  };
  const columns = value.names ? membersOf(value) : undefined;
  if (columns) return dataset(columns, details);
  return openDataset([], details, value.items ? ANY_COLUMN : NOT_DESCRIBED);
}

function classedShape(value: RValue, classes: Names): Shape {
  const seen = new Set(['']);
  const members = membersOf(value)?.filter(({ name }) => !seen.has(name) && seen.add(name));
  return (classes.some((name) => MODEL_CLASSES.has(name)) ? model : object)(classes, members);
}

function elementOf(type: AtomicType, classes: Names): Element {
  if (classes.includes('factor')) return 'factor';
  if (classes.includes('Date') || classes.includes('POSIXct')) return 'date';
  return type;
}

function arrayShape(value: RValue, element: Element | 'mixed', classes: Names): Shape {
  const names = { rowNames: known(value.rowNames), columnNames: known(value.columnNames) };
  return matrix(element, value.dim?.map(exactly), { classes, ...(value.dim?.length === 2 && names) });
}

/** A factor has them only if every level occurs. Other classes may give their numbers another meaning. */
function distinctIn({ distinct, levels }: RValue, element: Element, classes: Names): Distinct | undefined {
  if (element !== 'factor') return classes.length === 0 || classes[0] === 'haven_labelled' ? distinct : undefined;
  const values = distinct?.values.map((code) => (code === null ? null : levels?.[Number(code) - 1]));
  const labels = new Set(values?.filter((label) => label !== null));
  if (!distinct || !values?.every((label) => label !== undefined) || labels.size !== levels?.length) return undefined;
  return { ...distinct, values };
}

function atomicShape(value: RValue, element: Element, classes: Names): Shape {
  const names = value.dim ? undefined : known(value.names);
  if (value.values && names && classes.length === 0) return constants(value.values, element, names);
  const implied = element === 'factor' || element === 'date';
  const levels = element === 'factor' ? (value.levels ?? undefined) : undefined;
  const shape = vector(element, extent(value.length), { names, levels, classes: implied ? undefined : classes });
  return withDistinct(shape, distinctIn(value, element, classes));
}

export function shapeOfRValue(value: RValue): Shape {
  const { type } = value;
  const classes = known(value.classes);
  if (!classes || value.dim === null) return NOT_DESCRIBED;
  const isArray = (value.dim?.length ?? 0) >= 2;
  switch (type) {
    case 'null':
      return NULL;
    case 'function':
      return ANY_FUNCTION;
    case 'environment':
      return { ...ANY_ENVIRONMENT, classes };
    case 'language':
      return classes.includes('formula') ? ANY_FORMULA : object();
    case 'other':
      return NOT_DESCRIBED;
    case 's4':
      return isArray || classes.some((name) => name.endsWith('Matrix')) ? NOT_DESCRIBED : classedShape(value, classes);
    case 'list': {
      if (classes.includes('data.frame')) return frameShape(value, classes);
      if (isArray) return arrayShape(value, 'mixed', classes);
      if (classes.length > 0) return classedShape(value, classes);
      const members = value.dim ? undefined : membersOf(value);
      return members ? list(members) : listOf(undefined, extent(value.length));
    }
    default:
      return (isArray ? arrayShape : atomicShape)(value, elementOf(type, classes), classes);
  }
}
