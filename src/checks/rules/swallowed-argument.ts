import { cached, numbersOf } from '../../../lattice/index.js';
import type { Argument } from '../../flowr/syntax.js';
import { calleeName } from '../../flowr/walk.js';
import type { Facts } from '../../interpreter/facts.js';
import { formalNames } from '../../models/call-facts.js';
import { entryOf, factsOf, type PackageFacts, recordedFormals } from '../../models/facts.js';
import type { LibraryFunction } from '../../models/model.js';
import { matchArguments } from '../../models/signature.js';
import { DEFAULT_PACKAGES } from '../../models/table.js';
import { hasTrait } from '../../models/traits.js';
import type { AnalysisRun } from '../../program/index.js';
import { didYouMean } from '../fixes.js';
import { argumentOf, type LibraryCall, libraryCalls } from '../library-calls.js';
import { isMisspelling } from '../misspelling.js';
import { codeOf } from '../places.js';
import type { Report, Rule } from '../rule.js';
import { maskAround } from '../table-history.js';

const NA_RM = 'na.rm';
const MAX_TRIM = 0.5;

/** The formals of the function, of each of its methods in its package, and of the routine that it fits with. */
const formalListsOf = cached(({ package: home, name, signature }: LibraryFunction): (readonly string[])[] => {
  const [own, facts] = [recordedFormals(home, name), factsOf(home)];
  // `glm` hands its dots to `glm.control`, which stops at what it does not know.
  if (own === undefined || !formalNames(own).includes('...') || recordedFormals(home, `${name}.control`)) return [];
  const others = [entryOf(facts?.generics, name), recordedFormals(home, `${name}.fit`)];
  const lists = [own, ...Object.values(entryOf(facts?.methods, name) ?? {}), ...others];
  return [...lists.flatMap((list) => (list ? [formalNames(list)] : [])), signature.names];
});

/** What any function of the package takes, and so may be handed on to it. */
const formalsInPackage = cached((facts: PackageFacts): ReadonlySet<string> => {
  const methods = Object.values(facts.methods).flatMap((byClass) => Object.values(byClass));
  return new Set([...Object.values(facts.functions), ...methods].flatMap(formalNames));
});

/** The arguments that no formal of any of the lists takes. */
function fallingThrough(lists: readonly (readonly string[])[], args: readonly Argument[]): Argument[] {
  const taken = new Set(lists.flatMap((formals) => [...matchArguments(formals, args).named.values()]));
  return lists.length > 0 ? args.filter((arg) => !taken.has(arg)) : [];
}

/** The formals of a method that surely runs and ignores its dots. */
function ignoringMethod(facts: Facts, { node }: LibraryCall): string[] | undefined {
  const object = node.args[0]?.value && facts.shapeOf(node.args[0].value);
  const method = object?.kind === 'model' ? `${calleeName(node)}.${object.classes?.[0]}` : undefined;
  if (method === undefined || !hasTrait(method, 'ignores other arguments')) return undefined;
  const formals = DEFAULT_PACKAGES.map((home) => recordedFormals(home, method)).find(Boolean);
  return formals === undefined ? undefined : formalNames(formals);
}

function misspeltFormal(
  row: LibraryFunction,
  args: readonly Argument[],
  { name = '', value }: Argument,
): string | undefined {
  const meant = formalListsOf(row)
    .flat()
    .find((formal) => isMisspelling(name, formal) && !args.some((other) => other.name === formal));
  if (meant === undefined) return undefined;
  const facts = factsOf(row.package);
  const dots = row.signature.formals.find((formal) => formal.name === '...');
  // Where the dots are data, any name is fine for a column or an element.
  const namesData = row.signature.names[0] === '...' || dots?.evaluation === 'masked' || dots?.evaluation === 'quoted';
  const isFlag =
    (value?.kind === 'literal' && value.type === 'bool') || (value?.kind === 'name' && /^[TF]$/.test(value.name));
  const isOption = !namesData || (isFlag && !meant.startsWith('.')) || hasTrait(row.name, 'builds text');
  const isHandedOn = (facts && formalsInPackage(facts).has(name)) ?? false;
  return isOption && !isHandedOn && name.replace('ou', 'o') !== meant.replace('ou', 'o') ? meant : undefined;
}

function swallowedOptions(facts: Facts, call: LibraryCall): Report[] {
  const { node, row } = call;
  const { indirectRows, functions } = facts.calleesOf(node) ?? {};
  const callsBack = row.signature.formals.some(({ roles }) => roles.includes('callee'));
  const receivers = callsBack ? (functions?.size ? [] : [...(indirectRows ?? [])]) : [row];
  const method = ignoringMethod(facts, call);
  const ignores =
    method !== undefined || (DEFAULT_PACKAGES.includes(row.package) && hasTrait(row.name, 'ignores other arguments'));
  const lists = method ? [method] : formalListsOf(row);
  return fallingThrough(lists, node.args).flatMap((arg): Report[] => {
    const { name, value } = arg;
    if (!name || !value) return [];
    if (name === NA_RM && hasTrait(row.name, 'defines in turn')) {
      return [
        {
          node: value,
          message: `\`${row.name}\` makes a column of \`${name}\``,
          suggestion: 'move it into the call of the summary',
        },
      ];
    }
    const taker = receivers.find((one) => one === row || fallingThrough(formalListsOf(one), [arg]).length > 0);
    const meant = taker && misspeltFormal(taker, node.args, arg);
    // Fits and tests leave out missing values anyway.
    if (!meant && (!ignores || name === NA_RM)) return [];
    const likely =
      meant ?? lists.flat().find((formal) => formal !== '...' && (formal.endsWith(name) || formal === name[0]));
    return [
      {
        node: value,
        message: `\`${taker && taker !== row ? taker.name : calleeName(node)}\` has no argument \`${name}\`, and its \`...\` swallows it`,
        cause: `argument ${name} of ${row.name}`,
        suggestion: didYouMean(likely),
      },
    ];
  });
}

/** `mean(a, b)` takes `b` for `trim`, and `sd(a, b)` for `na.rm`. */
function swallowedValues(facts: Facts, call: LibraryCall): Report[] {
  const { node, row } = call;
  const formal = row.signature.names[1] ?? '';
  if (!hasTrait(row.name, 'summarises') || (formal !== 'trim' && formal !== NA_RM)) return [];
  const value = argumentOf(call, formal);
  if (!value || node.args.some((arg) => arg.value === value && arg.name)) return [];
  const shape = facts.shapeOf(value);
  const isSetting = (number: number): boolean =>
    formal === NA_RM ? number === 0 || number === 1 : number >= 0 && number <= MAX_TRIM;
  const isNumber = shape?.kind === 'vector' && shape.element === 'number';
  const isData =
    (isNumber || maskAround(facts, value) !== undefined) && !/trim|^tr$|na.?rm|^[TF]$/i.test(codeOf(value));
  const numbers = numbersOf(shape);
  if (numbers ? numbers.every(isSetting) : !isData) return [];
  const values = node.args.flatMap((arg) => (arg.value && !arg.name ? codeOf(arg.value) : [])).join(', ');
  return [
    {
      node,
      message: `\`${row.name}\` summarises only its first argument, and takes \`${codeOf(value)}\` for \`${formal}\``,
      suggestion: `write \`${row.name}(c(${values}))\``,
    },
  ];
}

const swallowedArguments = ({ facts }: AnalysisRun): Report[] =>
  libraryCalls(facts).flatMap((call) => {
    const { form, args } = call.node;
    if (form !== 'call') return [];
    return [...(args.some(({ name }) => name) ? swallowedOptions(facts, call) : []), ...swallowedValues(facts, call)];
  });

export default {
  severity: 'warning',
  summary: 'An argument that has no effect, or another than was meant',
  doc: 'A misspelt option that `...` takes, such as `rm.na`, also on its way through `sapply` and its like. Any stray option of a function that ignores its `...`: `mean`, `weighted.mean`, `t.test`, `lm`, and `predict` or `summary` of its fit. A second value in `mean(a, b)`. A prefix that R completes, as in `lm(weight = w)`, is fine.',
  example: 'm <- mean(airquality$Ozone, rm.na = TRUE)',
  find: swallowedArguments,
} satisfies Rule;
