/** purrr's map family, which furrr and slider follow. */
import {
  ANY_COLUMN,
  ANY_COUNT,
  constant,
  dependenceOn,
  type Element,
  isKind,
  join,
  lengthOf,
  leq,
  listOf,
  mapFields,
  MemberOf,
  mixtureOf,
  NULL,
  optionOf,
  scalar,
  type Shape,
  source,
  stringOf,
  vector,
  WHOLE,
} from '../../../../lattice/index.js';
import type { Arg, Call } from '../../call.js';
import type { Model } from '../../model.js';
import { type Stacking, stackTables } from '../../operations/bind.js';
import { type Answers, eachItem, gathered } from '../../operations/each-item.js';
import { itemAt } from '../../operations/members.js';
import { row } from '../../operations/operation.js';
import { argument, seenAs, type Traced } from '../../operations/traced.js';
import { itemOf, itemsOf, namesOf } from '../../shared/items.js';
import { collectAnswers } from '../../shared/mapping.js';
import { mixture, toColumn, untyped } from './columns.js';
import { pluckPath } from './pluck.js';
import { bindByColumn, bindRowsOfOne, columnParts, type Part } from './stacking.js';
import { GATHERING } from './steps.js';
import { rebuilt } from './tables.js';
import { wholeArguments } from './verbs.js';

/** Calls a function or lambda; a name, a position or a list of them extracts instead. */
export function applyMapper(call: Call, mapper: Shape, args: readonly Arg[]): Shape {
  // Among columns that are not all known, a function's name could be a column's too.
  const callee = mapper.kind === 'union' && leq(ANY_COLUMN, mapper) ? (optionOf(mapper, 'function') ?? mapper) : mapper;
  if (!isKind(callee, 'vector', 'list')) return call.invoke(callee, [...args, ...call.dots]);
  const fallback = call.dots.find((arg) => arg.name === '.default')?.shape ?? NULL;
  const plucked = pluckPath(call, args[0]?.shape ?? call.unknown(), itemsOf(mapper), fallback);
  const [item, name] = [args[0], stringOf(mapper)];
  if (!call.traces || !item) return plucked;
  const member = item.from && name !== undefined && isKind(item.shape, 'list', 'dataset');
  call.takes(member ? dependenceOn(new MemberOf(item.from, name)) : item.from && mixtureOf(source(item.from, WHOLE)));
  return plucked;
}

interface Run {
  readonly mapped: Answers;
  /** The input whose names the result takes. */
  readonly named: Shape;
}

function run(call: Call, given: readonly Traced[], names: readonly string[] = []): Run {
  const inputs = given.map((input) => seenAs(input, untyped(input.shape)));
  const apply = (items: readonly Arg[]): Shape =>
    applyMapper(
      call,
      call.shape('.f'),
      items.map((item, index) => ({ ...item, name: names[index] === '' ? undefined : names[index] })),
    );
  return { mapped: eachItem(call, inputs, apply), named: inputs[0]?.shape ?? NULL };
}

function runIndexed(call: Call): Run {
  const x = untyped(call.shape('.x'));
  const names = namesOf(x);
  const index = (position: number | undefined): Shape => {
    if (!names) return scalar('any');
    if (position === undefined) return scalar(names.length > 0 ? 'string' : 'number');
    return constant(names[position] ?? position + 1);
  };
  const list = seenAs(argument(call, '.x'), x);
  const from = call.traces ? mixtureOf(list.from.rows) : undefined;
  const apply = (item: readonly Arg[], position: number | undefined): Shape =>
    applyMapper(call, call.shape('.f'), [...item, { shape: index(position), from }]);
  return { mapped: eachItem(call, [list], apply), named: x };
}

function runParallel(call: Call): Run {
  const lists = call.shape('.l');
  const inputs = isKind(lists, 'list', 'dataset') ? itemsOf(lists) : undefined;
  const names = namesOf(lists);
  const all = argument(call, '.l');
  if (inputs && names)
    return run(
      call,
      inputs.map((shape, at) => ({ shape, from: dependenceOn(itemAt(all, at)) })),
      names,
    );
  // Nothing tells which formals the items are for, so the function goes to a call that cannot be followed.
  const each = call.invoke(call.unknown(), [{ shape: call.shape('.f') }, ...call.dots]);
  return { mapped: { each, length: ANY_COUNT }, named: call.unknown() };
}

const INPUTS: Readonly<Record<string, readonly [formals: string, run: (call: Call) => Run]>> = {
  map: ['.x', (call) => run(call, [argument(call, '.x')])],
  map2: ['.x, .y', (call) => run(call, [argument(call, '.x'), argument(call, '.y')])],
  imap: ['.x', runIndexed],
  pmap: ['.l', runParallel],
};

type Collect = (call: Call, result: Run) => Shape;

const asList: Collect = (_, { mapped, named }) => collectAnswers(mapped, named);
const asVector =
  (element: Element): Collect =>
  (_, { mapped }) =>
    vector(element, mapped.length);
const asRows: Collect = (call, result) => {
  const answers = collectAnswers(result.mapped, result.named);
  return answers.kind === 'unreachable' ? answers : bindRowsOfOne(call, answers);
};

/** A list's names are those of the columns that its vectors make. */
function namedColumns(answers: Shape): Part[] {
  const entries = answers.kind === 'list' && answers.fields.exact ? answers.fields.entries : [];
  const areColumns = entries.length > 0 && entries.every(({ name, shape }) => name !== '' && shape.kind === 'vector');
  return areColumns ? entries.flatMap(({ name, shape }) => columnParts(name, shape)) : columnParts(undefined, answers);
}

const OUTPUTS: Readonly<Record<string, Collect>> = {
  '': asList,
  _lgl: asVector('bool'),
  _chr: asVector('string'),
  _int: asVector('number'),
  _dbl: asVector('number'),
  _df: asRows,
  _dfr: asRows,
  _dfc: (call, result) => bindByColumn(namedColumns(asList(call, result))),
  _vec: (call, { mapped }) =>
    mapped.length[0] > 0 && mapped.each.kind === 'vector' && !call.has('.ptype')
      ? mixture(call, [mapped.each], mapped.length)
      : call.unknown(),
};

const collected = (call: Call, result: Run, collect: Collect): Shape =>
  gathered(call, result.mapped, collect(call, result));

function stacking(call: Call, result: Run): Stacking {
  const { listed, each } = result.mapped;
  const part = listed && { shape: listOf(each), from: dependenceOn(listed(NULL)) };
  return { parts: wholeArguments(call), origins: part && [part], byName: true, layout: () => asRows(call, result) };
}

const ABSENT = ['imap_df'];

/** The other variants pass such an argument on to the function. */
const OWN_OPTIONS = new Map([
  ['_df', ['.id']],
  ['_dfr', ['.id']],
  ['_vec', ['.ptype']],
]);

/** `map()`, `walk()` and all of their variants. `options` are the formals after the dots. */
export function mapRows(options: string): [string, Model][] {
  return Object.entries(INPUTS).flatMap(([stem, [inputs, runner]]): [string, Model][] => {
    const signatureOf = (suffix: string): string =>
      [`${inputs}, .f:callee, ...:lazy`, ...(OWN_OPTIONS.get(suffix) ?? []), options].join(', ');
    const maps = Object.entries(OUTPUTS).map(([suffix, collect]): [string, Model] => {
      const signature = signatureOf(suffix);
      return [
        stem + suffix,
        collect === asRows
          ? row(stackTables, { signature, wholeUnions: true, step: GATHERING }, (call) => stacking(call, runner(call)))
          : { signature, wholeUnions: true, result: (call) => collected(call, runner(call), collect) },
      ];
    });
    const walk: Model = {
      signature: signatureOf(''),
      wholeUnions: true,
      effects: ['invisible'],
      result(call) {
        const answers = asList(call, runner(call));
        return answers.kind === 'unreachable' ? answers : call.shape(inputs.slice(0, 2));
      },
    };
    return [...maps.filter(([name]) => !ABSENT.includes(name)), [stem.replace('map', 'walk'), walk]];
  });
}

/** `map_if()`, `modify_at()` and their like change some of the items. */
export function mapSome(call: Call): Shape {
  const x = call.shape('.x');
  const changed = call.repeatedly(() => {
    const item = [{ shape: itemOf(x) }];
    const predicate = call.shape('.p', NULL);
    if (isKind(predicate, 'function', 'formula')) call.invoke(predicate, item);
    // Which items get here is not known, so none of their shapes may be blamed for an error.
    const some = call.name.endsWith('modify') ? item : [{ shape: call.unknown() }];
    const otherwise = call.has('.else') ? applyMapper(call, call.shape('.else'), some) : itemOf(x);
    return join(applyMapper(call, call.shape('.f'), some), otherwise);
  });
  if (call.name.includes('map')) return collectAnswers({ each: join(changed, itemOf(x)), length: lengthOf(x) }, x);
  if (x.kind === 'dataset')
    return rebuilt(
      x,
      mapFields(x.fields, (column) => join(column, toColumn(changed))),
    );
  return x.kind === 'list' ? listOf(join(changed, itemOf(x))) : x.kind === 'vector' ? ANY_COLUMN : call.unknown();
}
