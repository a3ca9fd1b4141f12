/** Derives calls of a function from its row: its formals with their roles and evaluation, its effects, and R's facts. */
import { callFactsOf } from '../../src/models/call-facts.js';
import { entryOf, factsOf, formalsOf } from '../../src/models/facts.js';
import type { Effect, LibraryFunction } from '../../src/models/model.js';
import type { Formal } from '../../src/models/signature.js';
import { DEFAULT_PACKAGES, type ModelTable, PARTS_OF_R } from '../../src/models/table.js';
import type { Trait } from '../../src/models/trait.js';
import { hasTrait } from '../../src/models/traits.js';
import * as values from './values.js';
import type { Sort } from './values.js';

const UNSAFE_EFFECTS: readonly Effect[] = [
  'process',
  'network',
  'database',
  'asks-user',
  'ffi',
  'concurrent',
  'configures',
];
const UNSAFE_TRAITS: readonly Trait[] = ['unsafe to try', 'installs packages', 'needs a screen'];

export const isPartOfR = (name: string): boolean => DEFAULT_PACKAGES.includes(name) || PARTS_OF_R.has(name);

export const hasEffect = ({ model }: LibraryFunction, effects: readonly Effect[]): boolean =>
  model.effects?.some((effect) => effects.includes(effect)) === true;

/** A row without a result claims nothing. Intrinsics, `quit` among them, are left to the grammars of whole programs. */
export const isFuzzed = (row: LibraryFunction): boolean =>
  (row.model.result ?? row.model.test) !== undefined &&
  row.model.intrinsic === undefined &&
  !hasEffect(row, UNSAFE_EFFECTS) &&
  !hasTrait(row.name, ...UNSAFE_TRAITS);

/** Gives a whole number below `count`. */
export type Draw = (count: number) => number;

export interface Setting {
  readonly table: ModelTable;
  /** The package's rows that are fuzzed. */
  readonly peers: readonly LibraryFunction[];
  readonly draw: Draw;
  /** A name for a file that no other call touches. */
  readonly scratch: string;
}

interface Argument {
  readonly name?: string;
  readonly code: string;
}

const FIT_FORMALS = /^(object|model|mod|fit|models|fittedModel)$/;
/** Among so many leading formals, a familiar name is taken to have no default. */
const LEADING = 3;

const pick = <T>({ draw }: Setting, items: readonly T[]): T => items[draw(items.length)] as T;
const chance = ({ draw }: Setting, percent: number): boolean => draw(100) >= 100 - percent;

/** The generic and the class, if the row is a method. */
function methodOf(
  row: LibraryFunction,
  table: ModelTable,
): { generic: LibraryFunction; className: string } | undefined {
  const isExported = formalsOf(row.package, row.name) !== undefined;
  for (const { index } of [...row.name.matchAll(/(?<=.)\./g)].reverse()) {
    const [name, className] = [row.name.slice(0, index), row.name.slice(index + 1)];
    const generic = table.exported(row.package, name) ?? table.resolve(name);
    const isListed = entryOf(entryOf(factsOf(row.package)?.methods, name), className) !== undefined;
    if (generic && (isListed || (!isExported && factsOf(row.package)))) return { generic, className };
  }
  return undefined;
}

/** Plain calls of the package's functions that make an object: of that class, else fits. */
function madeObjects(setting: Setting, className = ''): Sort {
  const own = setting.peers;
  const named = own.filter(({ name }) => name.length > 1 && className.toLowerCase().startsWith(name.toLowerCase()));
  const makers = named.length > 0 ? named : own.filter(({ model }) => model.step?.kind === 'model-fit');
  const plain = makers.filter((maker) => !maker.signature.names.slice(0, LEADING).some((n) => FIT_FORMALS.test(n)));
  const maker = plain.length > 0 ? pick(setting, plain) : undefined;
  if (!maker || hasEffect(maker, ['file', 'ambient']) || methodOf(maker, setting.table)) return values.FITS;
  return [
    written(
      maker,
      usualArguments(maker, setting).map(({ formal, code }) => ({ name: formal.name, code })),
    ),
  ];
}

const takesTable = ({ name, roles }: Formal): boolean =>
  roles.includes('data') || values.NEEDED.get(name) === values.TABLES;

/** What the function is usually given there. */
function sortOf(row: LibraryFunction, formal: Formal, setting: Setting): Sort {
  const { name, roles, evaluation } = formal;
  const isFirst = formal === row.signature.formals[0];
  const choices = callFactsOf(row)?.choices.get(name);
  if (roles.includes('resource')) {
    return hasEffect(row, ['writes']) || roles.includes('written') ? [`"${setting.scratch}"`] : values.SHIPPED;
  }
  if (choices) return choices.map((choice) => JSON.stringify(choice));
  if (roles.includes('callee')) return values.FUNCTIONS;
  if (roles.includes('data')) return name === 'y' ? ['lookup', 'frame'] : values.TABLES;
  if (evaluation === 'masked') return values.MASKED;
  if (evaluation === 'quoted') return values.SELECTIONS;
  const meant = formal.domain && values.IN_DOMAIN[formal.domain];
  if (meant && !values.NEEDED.has(name)) return meant;
  if (isFirst && /^(x|\.f|data|p|obj|\.\.\.)$/.test(name) && values.SUBJECTS.has(row.package)) {
    return values.SUBJECTS.get(row.package) as Sort;
  }
  if (FIT_FORMALS.test(name)) return chance(setting, 50) ? madeObjects(setting) : values.FITS;
  if (name === 'x' && row.model.step?.kind === 'model-fit') return ['mat'];
  const familiar = values.NEEDED.get(name) ?? values.OPTIONAL.get(name);
  if (familiar) return familiar;
  if (roles.includes('flag') && !isFirst) return values.FLAGS;
  if (!isFirst && name !== '...' && name !== 'x') return values.OPTIONS;
  if (hasTrait(row.name, 'takes numbers', 'Math', 'Arith', 'Summary')) return values.NUMBERS;
  // Its other formals tell what a function works on.
  const told = row.signature.names.map((other) => values.BESIDE.get(other)).find(Boolean);
  return told ?? (name === 'x' || name === '...' ? values.ANYTHING : [...values.OPTIONS, ...values.NUMBERS, '"a"']);
}

interface Given {
  readonly formal: Formal;
  readonly code: string;
}

function isNeeded(row: LibraryFunction, formal: Formal, position: number): boolean {
  if (formal.name === '...') return false;
  if (position === 0 || callFactsOf(row)?.required.includes(formal.name)) return true;
  // Without its file, a reader waits for the console.
  if (formal.roles.includes('resource') || formal.name === 'data' || formal.name === 'value') return true;
  const isFamiliar =
    formal.name === 'x' || values.NEEDED.has(formal.name) || formal.roles.includes('callee') || takesTable(formal);
  return position < LEADING && isFamiliar && !formal.roles.includes('flag');
}

function usualArguments(row: LibraryFunction, setting: Setting, extras = 0): Given[] {
  const { formals } = row.signature;
  const optional = formals.filter((formal, at) => formal.name !== '...' && !isNeeded(row, formal, at));
  // Early options are the ones that scripts give.
  const early = (): Formal | undefined => optional[setting.draw(setting.draw(optional.length) + 1)];
  const chosen = optional.length > 0 ? Array.from({ length: extras }, early) : [];
  return formals.flatMap((formal, at) => {
    const given = (): Given => ({ formal, code: pick(setting, sortOf(row, formal, setting)) });
    if (formal.name !== '...') return isNeeded(row, formal, at) || chosen.includes(formal) ? [given()] : [];
    if (formal.evaluation === 'masked' || formal.evaluation === 'quoted')
      return Array.from({ length: setting.draw(3) }, given);
    // Dots may stand for formals that the row does not name.
    const counts = row.signature.formals.length === 1 && !isPartOfR(row.package) ? [0, 0, 1] : [1, 2, 1, 2, 0];
    return at === 0 ? Array.from({ length: pick(setting, counts) }, given) : [];
  });
}

/** What may take an argument's place. Code that is not evaluated, functions and paths stay as they are. */
function oddValues(row: LibraryFunction, { formal }: Given): Sort {
  const { name, roles, evaluation } = formal;
  const staysAsItIs = roles.includes('resource') || roles.includes('callee') || roles.includes('flag');
  if (staysAsItIs || evaluation === 'masked' || evaluation === 'quoted') return [];
  const tables = isPartOfR(row.package) ? [] : values.PACKAGE_TABLES;
  if (takesTable(formal)) return [...values.ODD_TABLES, ...tables, ...tables];
  const isOperand = formal === row.signature.formals[0] || /^(\.?y|e2|value)$/.test(name);
  return isOperand ? [...values.ODD_SUBJECTS, 'empty_frame', 'one_row_frame', ...tables] : values.ODD_OPTIONS;
}

const quotedName = (name: string): string => (/^(\.?[a-z][\w.]*)$/i.test(name) ? name : `\`${name}\``);

function written(
  { package: home, name }: Pick<LibraryFunction, 'package' | 'name'>,
  args: readonly Argument[],
): string {
  const texts = args.map((arg) =>
    arg.name && arg.name !== '...' ? `${quotedName(arg.name)} = ${arg.code}` : arg.code,
  );
  const isOwn = DEFAULT_PACKAGES.includes(home);
  const [first, ...rest] = texts;
  if (isOwn && args[0] && !args[0].name) {
    const operand = /^[\w.]+$/.test(first) ? first : `(${first})`;
    if (name === '$') return `${operand}$a`;
    if (name === '[' || name === '[[') return `${operand}${name}${rest.join(', ')}${name === '[' ? ']' : ']]'}`;
  }
  return `${isOwn ? '' : `${home}::`}${quotedName(name)}(${texts.join(', ')})`;
}

/** By position as far as the formals allow and chance has it, and by name from there. */
function spelled(row: LibraryFunction, given: readonly Given[], setting: Setting): Argument[] {
  const byPosition = 1 + setting.draw(LEADING);
  let isInOrder = true;
  return given.map(({ formal, code }, at) => {
    const isDots = formal.name === '...';
    isInOrder &&= !isDots && formal === row.signature.formals[at] && at < byPosition;
    if (!isDots) return { name: isInOrder ? undefined : formal.name, code };
    const isNamed = chance(setting, formal.evaluation === 'masked' ? 60 : 15);
    return { name: isNamed ? ['z', 'v', 'w'][at % 3] : undefined, code };
  });
}

/**
 * A statement that leaves the call's value in `result`. It has at most one odd argument, so that most calls run and a
 * failure names its cause.
 */
export function deriveCall(row: LibraryFunction, result: string, setting: Setting): string {
  const given = usualArguments(row, setting, pick(setting, [0, 0, 0, 0, 1, 1, 1, 2]));
  const method = methodOf(row, setting.table);
  if (method && given[0]) {
    const objects = values.OF_CLASS.get(method.className) ?? madeObjects(setting, method.className);
    given[0] = { ...given[0], code: pick(setting, objects) };
  }
  const at = chance(setting, 50) ? 0 : setting.draw(given.length || 1);
  const odd = given[at] && !(method && at === 0) && chance(setting, 45) ? oddValues(row, given[at]) : [];
  if (odd.length > 0) given[at] = { ...(given[at] as Given), code: pick(setting, odd) };

  const callee = method?.generic ?? row;
  const value = callee.name.endsWith('<-') ? given.find(({ formal }) => formal.name === 'value') : undefined;
  const args = spelled(
    row,
    given.filter((one) => one !== value),
    setting,
  );
  if (method && args[0]) args[0] = { code: args[0].code };
  if (!value || !args[0]) return `${result} <- ${written(callee, args)}`;
  const getter = { package: callee.package, name: callee.name.slice(0, -'<-'.length) };
  return `{ ${result} <- ${args[0].code}; ${written(getter, args.with(0, { code: result }))} <- ${value.code} }`;
}
