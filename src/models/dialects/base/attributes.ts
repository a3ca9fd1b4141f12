/** Setting classes and other attributes. */
import {
  unknown,
  ANY_COUNT,
  type Classed,
  type Dataset,
  datasetWith,
  type Element,
  type List,
  listOf,
  listWith,
  mapOptions,
  type Matrix,
  matrix,
  type Names,
  NULL,
  object,
  type Option,
  type Shape,
  stringsOf,
  type Vector,
  vector,
} from '../../../../lattice/index.js';
import { isCallTo } from '../../../flowr/walk.js';
import type { Arg } from '../../call.js';
import { storedElement } from '../../shared/coerce.js';
import { withRows } from '../../shared/columns.js';
import { asList } from '../../shared/items.js';
import { withDim, withDimnames, withNames } from './naming.js';

export const BASIC_TYPES: Readonly<Record<string, Element>> = {
  numeric: 'number',
  double: 'number',
  integer: 'number',
  character: 'string',
  logical: 'bool',
};

export function unclassed(option: Option): Shape {
  switch (option.kind) {
    case 'vector':
      return { ...option, element: storedElement(option.element), classes: [], levels: undefined };
    case 'matrix':
      return { ...option, element: option.element === 'mixed' ? 'mixed' : storedElement(option.element), classes: [] };
    case 'dataset':
      return asList(option);
    case 'model':
    case 'object':
      // Only what was seen to be made from a list is surely one: S4 and language objects are not.
      return option.fields.exact ? listWith(option.fields) : unknown('an object without its class');
    case 'environment':
      return { ...option, classes: [] };
    case 'formula':
      return object();
    default:
      return option;
  }
}

function classedFields(source: List | Dataset | Classed, classes: Names): Shape {
  const at = classes.findIndex((name) => ['data.frame', 'tbl_df', 'data.table', 'grouped_df'].includes(name));
  if (!classes.includes('data.frame')) {
    if (source.kind === 'model' || source.kind === 'object') return { ...source, classes };
    return { ...object(classes), fields: asList(source).fields };
  }
  const flavor = classes.includes('data.table') ? 'data.table' : classes.includes('tbl_df') ? 'tibble' : 'data.frame';
  const groups = classes.includes('grouped_df') ? undefined : [];
  return datasetWith(source.fields, {
    flavor,
    groups,
    classes: classes.slice(0, at),
    rows: source.kind === 'dataset' ? source.rows : ANY_COUNT,
  });
}

function classedAtomic(source: Vector | Matrix, classes: Names): Shape {
  const type = classes.length === 1 ? BASIC_TYPES[classes[0] as string] : undefined;
  if (type) return source.kind === 'vector' ? vector(type, source.length) : matrix(type, source.dims ?? null);
  if (classes.every((name) => name === 'matrix' || name === 'array')) return { ...source, classes: undefined };
  const special = classes.includes('factor')
    ? 'factor'
    : classes.includes('Date') || classes.includes('POSIXct')
      ? 'date'
      : undefined;
  if (source.kind === 'matrix') return { ...(unclassed(source) as Matrix), classes };
  return special
    ? vector(special, source.length, { classes, names: source.names })
    : { ...(unclassed(source) as Vector), classes };
}

/** Classes that are not known, put in front of the old ones as in `c("mine", class(x))`. */
function extendsOwnClass(value: Arg | undefined): boolean {
  const expr = value?.code?.expr;
  return isCallTo(expr, 'c', 'append', 'union') && expr.args.some((arg) => isCallTo(arg.value, 'class', 'oldClass'));
}

export function withClass(target: Shape, value: Arg | undefined): Shape {
  const classes = stringsOf(value?.shape);
  return mapOptions(target, (option) => {
    if (classes?.length === 0 || (classes?.join() === 'list' && 'fields' in option)) return unclassed(option);
    switch (option.kind) {
      case 'null':
      case 'function':
        return option;
      case 'environment':
        return { ...option, classes };
      case 'formula':
        return classes?.includes('formula') ? option : unknown('a formula given another class');
      case 'vector':
      case 'matrix':
        if (classes) return classes.join() === 'list' ? listOf() : classedAtomic(option, classes);
        return option.kind === 'vector' ? vector('any', option.length) : matrix('mixed', option.dims ?? null);
      default:
        if (classes) return classedFields(option, classes);
        if (option.kind === 'model' || (option.kind !== 'list' && extendsOwnClass(value)))
          return { ...option, classes: undefined };
        return unknown('an object given a class that is not known');
    }
  });
}

const ALIASES: Readonly<Record<string, string>> = {
  '.Names': 'names',
  '.Dim': 'dim',
  '.Dimnames': 'dimnames',
  '.Label': 'levels',
};

export function withAttribute(target: Shape, name: string | undefined, value: Arg | undefined): Shape {
  const shape = value?.shape ?? NULL;
  switch (name && (ALIASES[name] ?? name)) {
    case undefined:
      return unknown('an attribute whose name is not known');
    case 'class':
      return withClass(target, value);
    case 'names':
      return withNames(target, shape);
    case 'dim':
      return withDim(target, shape);
    case 'dimnames':
      return withDimnames(target, shape);
    case 'levels':
      return mapOptions(target, (option) => (option.kind === 'vector' ? { ...option, levels: undefined } : option));
    case 'row.names':
      return mapOptions(target, (option) => (option.kind === 'dataset' ? withRows(option, ANY_COUNT) : option));
    default:
      return target;
  }
}
