/** Classes and other attributes. */
import {
  ANY_COUNT,
  atLeast,
  constants,
  dispatchClasses,
  list,
  listOf,
  mapOptions,
  object,
  type Option,
  orNull,
  scalar,
  type Shape,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { unclassed, withAttribute, withClass } from '../../dialects/base/attributes.js';
import { tableArgument } from '../../dialects/base/dialect.js';
import { definePackage } from '../../model.js';
import { recast } from '../../operations/extract.js';
import { handingBack } from '../../operations/members.js';
import { compound } from '../../operations/operation.js';
import type { Traced } from '../../operations/traced.js';
import { isClassless } from '../../shared/cells.js';

function classOf(shape: Shape): Shape {
  const some = vector('string', atLeast(1));
  if (shape.kind === 'unknown' || shape.kind === 'unreachable' || shape.kind === 'union') return some;
  if (shape.kind === 'matrix' && isClassless(shape))
    return shape.dims ? constants(shape.dims.length === 2 ? ['matrix', 'array'] : ['array']) : some;
  // Integers and doubles share one shape, and a named vector may be an array of one dimension.
  if (shape.kind === 'vector' && isClassless(shape) && (shape.element === 'number' || !shape.values))
    return scalar('string');
  const { classes, complete } = dispatchClasses(shape);
  return complete && classes.length > 0 && shape.kind !== 'formula' && shape.kind !== 'function'
    ? constants(classes)
    : some;
}

function structure(call: Call): Shape {
  // The class goes last, so that the other attributes meet the plain value.
  const attributes = call.dots.toSorted((a, b) => Number(a.name === 'class') - Number(b.name === 'class'));
  const data = call.shape('.Data');
  const start = data.kind === 'null' && attributes.length > 0 ? list([]) : data;
  return attributes.reduce((target, arg) => withAttribute(target, arg.name, arg), start);
}

const ATTRIBUTE_READERS: Readonly<Record<string, Shape>> = {
  names: orNull(vector('string')),
  class: orNull(vector('string')),
  levels: orNull(vector('any')),
  dim: orNull(vector('number')),
  tsp: orNull(vector('number')),
  'row.names': orNull(vector('any')),
  'term.labels': orNull(vector('string')),
  knots: orNull(vector('number', ANY_COUNT, { classes: undefined })),
  'Boundary.knots': orNull(vector('number', ANY_COUNT, { classes: undefined })),
  'scaled:center': orNull(vector('number')),
  'scaled:scale': orNull(vector('number')),
};

/** `I()` only adds a class. */
function asIs(option: Option): Shape {
  if (option.kind === 'list') return { ...object(['AsIs']), fields: option.fields };
  if (option.kind === 'vector' || option.kind === 'matrix')
    return { ...option, classes: option.classes && ['AsIs', ...option.classes] };
  return 'classes' in option ? { ...option, classes: undefined } : option;
}

function reclassed(call: Call): Traced | Shape {
  const [table, result] = [tableArgument(call, 'x'), withClass(call.shape('x'), call.arg('value'))];
  return table && result.kind === 'dataset' ? recast(call, { table, result }) : result;
}

/** Any but these leaves the columns and members where they are. */
const LAYOUT = ['names', 'dim', 'dimnames'];

function setAttribute(call: Call): Shape {
  const which = call.string('which');
  const result = withAttribute(call.shape('x'), which, call.arg('value'));
  return which === undefined || LAYOUT.includes(which) ? result : handingBack(call, call.arg('x'), result);
}

export default definePackage({
  rows: {
    class: { signature: 'x:shape', result: (call) => classOf(call.shape('x')), strict: true },
    oldClass: { signature: 'x:shape', result: orNull(vector('string')), strict: true },
    'class<- oldClass<-': compound({ signature: 'x, value', strict: true }, reclassed),
    unclass: { signature: 'x', result: (call) => mapOptions(call.shape('x'), unclassed), strict: true },
    structure: { signature: '.Data, ...', result: structure, wholeUnions: true },
    attr: {
      signature: 'x:shape, *',
      result: (call) => {
        const name = call.string('which') ?? '';
        return Object.hasOwn(ATTRIBUTE_READERS, name)
          ? (ATTRIBUTE_READERS[name] as Shape)
          : call.unknown('an attribute');
      },
      strict: true,
    },
    'attr<-': {
      signature: 'x, *',
      result: setAttribute,
      wholeUnions: true,
      strict: true,
    },
    attributes: { signature: 'x:shape', result: orNull(listOf()), strict: true },
    'attributes<- mostattributes<-': { signature: 'x, value', result: (call) => call.unknown('replaced attributes') },
    'comment<-': { signature: 'x, value', result: (call) => call.shape('x'), strict: true },
    I: { signature: 'x', result: (call) => mapOptions(call.shape('x'), asIs), strict: true },
  },
});
