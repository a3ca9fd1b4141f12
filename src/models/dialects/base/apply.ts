/** `lapply` and its kin, which several packages spell alike. */
import {
  ATOMIC,
  dependenceOn,
  exactCount,
  join,
  joinAll,
  lengthOf,
  list,
  listOf,
  mapOptions,
  matrix,
  mayBeKind,
  NULL,
  type Shape,
  stringsOf,
  UNREACHABLE,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { type Answers, eachItem, gathered } from '../../operations/each-item.js';
import { itemAt } from '../../operations/members.js';
import { argument, given } from '../../operations/traced.js';
import { storedElement } from '../../shared/coerce.js';
import { namesOf } from '../../shared/items.js';
import { collectAnswers } from '../../shared/mapping.js';
import { simplify } from '../../shared/simplify.js';
import { countArgument } from './subscript.js';

/** The formals that hold the items and the function, which differ between packages. */
interface Spelling {
  readonly items: string;
  readonly callee: string;
}

export const BASE: Spelling = { items: 'X', callee: 'FUN' };

export function applyToItems(call: Call, { items, callee }: Spelling): Answers {
  return eachItem(call, [argument(call, items)], (item) => call.invoke(call.shape(callee), [...item, ...call.dots]));
}

/** What lends its names to the answers: strings without names lend themselves. */
function nameSource(call: Call, source: Shape): Shape {
  const use = call.flag('USE.NAMES', true);
  if (use === undefined) return ATOMIC;
  if (!use) return /sapply/i.test(call.name) ? source : NULL;
  const spelled =
    (source.kind === 'vector' || source.kind === 'matrix') && source.element !== 'number' && source.element !== 'bool';
  if (!spelled || namesOf(source)?.length) return source;
  return source.kind === 'vector' && namesOf(source) ? { ...source, names: stringsOf(source) } : ATOMIC;
}

export function simplifiedIf(call: Call, formal: string, answers: Shape): Shape {
  const wanted = call.flag(formal, true);
  if (wanted !== undefined) return wanted ? simplify(answers) : answers;
  return joinAll([answers, simplify(answers), matrix('mixed', null)]);
}

export const lapply =
  (spelling: Spelling) =>
  (call: Call): Shape => {
    const answers = applyToItems(call, spelling);
    return gathered(call, answers, collectAnswers(answers, call.shape(spelling.items)));
  };

export function sapply(call: Call): Shape {
  const answers = applyToItems(call, BASE);
  return gathered(
    call,
    answers,
    simplifiedIf(call, 'simplify', collectAnswers(answers, nameSource(call, call.shape('X')))),
  );
}

export function vapply(call: Call): Shape {
  const answers = applyToItems(call, BASE);
  return gathered(call, answers, likeTemplate(call, answers));
}

function likeTemplate(call: Call, { length, each }: Answers): Shape {
  const template = call.shape('FUN.VALUE');
  if (template.kind !== 'vector')
    return template.kind === 'matrix' && lengthOf(template)[0] > 1 ? matrix(template.element, null) : call.unknown();
  const [element, size] = [storedElement(template.element), template.length];
  const named = call.flag('USE.NAMES', true) === true && length[0] > 0;
  // Where the items have no names, those of single answers may stand in.
  const labels = named ? namesOf(nameSource(call, call.shape('X'))) : undefined;
  const flat =
    size[0] <= 1 && size[1] >= 1
      ? vector(element, length, { names: labels?.length ? labels : undefined })
      : UNREACHABLE;
  if (exactCount(size) === 1) return flat;
  const rowNames = !named ? undefined : template.names?.length === 0 ? namesOf(each) : template.names;
  return join(flat, matrix(element, [size, length], { rowNames, columnNames: labels }));
}

export function mapInStep(call: Call, callee: string, simplified = (answers: Shape): Shape => answers): Shape {
  const more = call.shape('MoreArgs', NULL);
  const constant =
    more.kind === 'null'
      ? []
      : more.kind === 'list' && more.fields.exact
        ? more.fields.entries.map(({ name, shape }, at) => ({
            name: name || undefined,
            shape,
            from: call.traces ? dependenceOn(itemAt(argument(call, 'MoreArgs'), at)) : undefined,
          }))
        : undefined;
  const mapped = eachItem(
    call,
    call.dots.map((arg) => given(call, arg, arg.shape)),
    (items) => {
      const args = items.map((item, i) => ({ ...item, name: call.dots[i]?.name }));
      return constant
        ? call.invoke(call.shape(callee), [...args, ...constant])
        : call.delegate('base::do.call', [{ shape: call.shape(callee) }, { shape: listOf() }]);
    },
  );
  const first = call.dots[0]?.shape ?? NULL;
  const recycled =
    exactCount(mapped.length) === undefined
      ? call.dots.length > 1
      : exactCount(lengthOf(first)) !== exactCount(mapped.length);
  return gathered(call, mapped, simplified(collectAnswers(mapped, recycled ? ATOMIC : nameSource(call, first))));
}

export const mapply = (call: Call): Shape =>
  mapInStep(call, 'FUN', (answers) => simplifiedIf(call, 'SIMPLIFY', answers));

export function replicate(call: Call): Shape {
  const code = call.arg('expr')?.code;
  // The expression becomes the body of a function, so what it assigns stays there.
  const each = call.repeatedly(() => (code ? call.evaluate(code, { data: list([]) }) : call.shape('expr')));
  const answers = collectAnswers({ each, length: countArgument(call, 'n', 0) });
  // By default, matrices are stacked into an array of one more dimension.
  const stacked = !call.has('simplify') && mayBeKind(each, 'matrix', 'dataset');
  const simplified = simplifiedIf(call, 'simplify', answers);
  return stacked
    ? mapOptions(simplified, (option) => (option.kind === 'matrix' ? matrix(option.element, null) : option))
    : simplified;
}

export const LAPPLY = 'X, FUN:callee, ...:lazy';

export const SAPPLY = `${LAPPLY}, simplify:flag, USE.NAMES:flag`;

export const VAPPLY = 'X, FUN:callee, FUN.VALUE, ...:lazy, USE.NAMES:flag';

export const MAPPLY = 'FUN:callee, ..., MoreArgs, SIMPLIFY:flag, USE.NAMES:flag';

export const REPLICATE = 'n, expr:masked, simplify:flag';

export const mapper = (signature: string, result: (call: Call) => Shape): Model => ({
  signature,
  result,
  wholeUnions: true,
});

/** In other processes, what the function changes may never reach this one. */
export const inWorkers = (signature: string, result: (call: Call) => Shape): Model => ({
  ...mapper(signature, (call) => {
    let answer: Shape = UNREACHABLE;
    call.maybe(() => (answer = result(call)));
    return answer;
  }),
  effects: ['concurrent'],
});
