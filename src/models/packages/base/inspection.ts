/** Types, modes and the text of code, and the rest of what describes a value without computing on it. */
import { atLeast, constant, constants, type Element, orNull, type Shape, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { describedRows, doing } from '../../dialects/vectors/rules.js';
import { plainTexts } from '../../dialects/vectors/strings.js';
import { definePackage } from '../../model.js';
import {
  BOOL,
  flatOf,
  hasClass,
  isCells,
  isClassless,
  NONE,
  refilled,
  STRING,
  STRINGS,
  type Transfer,
} from '../../shared/cells.js';
import { makeName, makeUnique, makeUniqueNames } from '../../shared/names.js';
import { isPlainText } from '../../shared/regex.js';

const MODES: Readonly<Record<string, string>> = { string: 'character', number: 'numeric', bool: 'logical' };

function mode(x: Shape): Shape {
  if (x.kind === 'list' || x.kind === 'dataset') return constant('list');
  if (x.kind === 'null') return constant('NULL');
  const name = isCells(x) ? MODES[x.element] : undefined;
  return name ? constant(name) : STRING;
}

/** A number may be an integer or a double. */
const typeOf: Transfer = (x) => (isCells(x) && x.element === 'number' ? STRING : mode(x));

const ELEMENTS_BY_MODE = new Map<string | undefined, Element>([
  ['character', 'string'],
  ['numeric', 'number'],
  ['double', 'number'],
  ['integer', 'number'],
  ['logical', 'bool'],
]);

function setMode(x: Shape, call: Call): Shape {
  const element = ELEMENTS_BY_MODE.get(call.string('value'));
  if (!element || !isCells(x)) return call.unknown();
  return isClassless(x) ? refilled(x, element, NONE) : refilled(x, 'any', undefined);
}

/** `deparse(substitute(x))` names things after the variable that was passed. */
function deparse(x: Shape, call: Call): Shape {
  const expr = x.kind === 'object' && call.args.length === 1 ? call.codeOf(x)?.expr : undefined;
  if (expr?.kind === 'name' && !expr.namespace && isPlainText(expr.name)) return constant(expr.name);
  return call.name === 'deparse1' ? STRING : vector('string', atLeast(1), { names: NONE });
}

function makeNames(x: Shape, call: Call): Shape {
  const [texts, unique] = [plainTexts(x), call.flag('unique', false)];
  if (!texts || unique === undefined || call.has('allow_')) return flatOf('string', x);
  return constants(unique ? makeUniqueNames(texts) : texts.map(makeName), 'string');
}

function distinctNames(x: Shape, call: Call): Shape {
  const [texts, separator] = [plainTexts(x), call.string('sep', '.')];
  return texts && separator !== undefined ? constants(makeUnique(texts, separator), 'string') : flatOf('string', x);
}

export default definePackage({
  rows: describedRows('base', {
    mode,
    'typeof storage.mode': typeOf,
    'data.class': STRING,
    'mode<- storage.mode<-': setMode,
    'deparse deparse1': deparse,
    'make.names': makeNames,
    'make.unique': distinctNames,
    'is.object is.recursive is.primitive is.pairlist isa isNamespaceLoaded': BOOL,
    '.packages find.package': doing(STRINGS, 'ambient'),
    'all.names': STRINGS,
    labels: (x, call) =>
      (x.kind === 'vector' && !hasClass(x, 'table')) || x.kind === 'list' ? STRINGS : call.unknown(),
    comment: orNull(STRINGS),
  }),
});
