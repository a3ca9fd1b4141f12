/** The code that R turns into an axis title or the name of a row or column, where the names of variables do count. */
import { cached, findField, isKind, ROWS, type Shape, sureClasses, WHOLE } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { argumentValues, enclosingFunction, walk } from '../../flowr/walk.js';
import { codeHandleOf } from '../../interpreter/state/handles.js';
import { type Computation, type Operand, type Trace } from '../../interpreter/trace.js';
import { direct, type Need } from '../../lineage/needs.js';
import type { Part } from '../../lineage/part.js';
import { Reach } from '../../lineage/reach.js';
import { needsOfResult, type Result } from '../../lineage/results.js';
import { hasEffect } from '../../models/model.js';
import { DEFAULT_PACKAGES } from '../../models/table.js';
import { hasTrait } from '../../models/traits.js';
import type { Cause } from '../changes.js';
import { syntaxKeyOf } from '../syntax-keys.js';
import type { Version } from '../version.js';

interface Label {
  readonly call: Expr;
  readonly text: string;
  /** Otherwise the code may be a table's, which has names of its own, or the label may be replaced. */
  readonly isSure: boolean;
  /** The arguments that a plot needs so that it shows none. */
  readonly titles?: readonly string[];
  /** It is shown only where R prints the fit, with its call. */
  readonly isCallOfFit?: boolean;
  /** It is no label, but the call that prints a fit. */
  readonly printsFit?: boolean;
}

const TITLES = [
  ['xlab', 'titles its x axis'],
  ['ylab', 'titles its y axis'],
  ['main', 'titles its plot'],
] as const;

const textOf = (code: readonly Expr[]): string => code.map((one) => syntaxKeyOf(one).text).join();

/** A piped argument is a whole statement, and the function sees a dot. */
const isSpelt = ({ code }: Operand): boolean =>
  code !== undefined &&
  code.kind !== 'literal' &&
  !(code.parent?.kind === 'call' && code.parent.pipe?.input === code && code.parent.pipe.operator !== '|>');

/** The arguments of all calls of the function around the node. */
const argumentsAround = cached((node: Expr, { run: { facts }, scripts }: Version): Expr[] => {
  const [home, found] = [enclosingFunction(node), [] as Expr[]];
  for (const { body } of scripts) {
    walk(body, (call) => {
      if (home && call.kind === 'call' && facts.calleesOf(call)?.functions.has(home))
        found.push(...argumentValues(call));
    });
  }
  return found;
});

function labellingArguments({ node, circumstances }: Computation, { makers }: Version): Operand[] {
  const { row, args = [] } = circumstances ?? {};
  const loose = args.filter((arg) => isSpelt(arg) && !(arg.shape && isKind(arg.shape, 'dataset', 'matrix', 'list')));
  const unnamed = loose.filter(({ name }) => !name);
  const isVector = ({ shape }: Operand): boolean => !shape || isKind(shape, 'vector') || shape.kind === 'unknown';
  if (!row) return makers.has(node) ? unnamed.filter((arg) => arg === args[0] && arg.shape?.kind === 'vector') : [];
  if (hasTrait(row.name, 'maps aesthetics')) return loose;
  if (hasTrait(row.name, 'labels by code')) return unnamed;
  if (hasTrait(row.name, 'labels by variable')) return unnamed.filter(({ code }) => code?.kind === 'name');
  const isPlotted = (arg: Operand): boolean =>
    arg.name ? arg.name === 'x' || arg.name === 'y' : args.indexOf(arg) < 2;
  return TITLES.some(([, trait]) => hasTrait(row.name, trait)) ? loose.filter(isPlotted).filter(isVector) : [];
}

const isFit = (shape: Shape | undefined): boolean =>
  shape?.kind === 'model' ||
  (shape?.kind === 'object' && sureClasses(shape).some((one) => /^(summary\.|htest$)/.test(one)));

/** A package's function makes a table of its own. */
function printsFit({ operands, circumstances }: Computation): boolean {
  const { row, args = [] } = circumstances ?? {};
  if (!row || !DEFAULT_PACKAGES.includes(row.package)) return false;
  const prints = hasEffect(row, 'prints') || hasTrait(row.name, 'captures output');
  return prints && [...args, ...operands].some(({ shape }) => isFit(shape));
}

function labelsAt(call: Computation, version: Version): Label[] {
  const { node, circumstances } = call;
  const { row, args = [] } = circumstances ?? {};
  const titles = TITLES.flatMap(([title, trait]) => (hasTrait(row?.name, trait) ? title : []));
  const label = (code: readonly Expr[], isSure: boolean, more?: Partial<Label>): Label[] =>
    code.length > 0 ? [{ call: node, text: textOf(code), isSure, titles, ...more }] : [];
  const own = labellingArguments(call, version);
  const formulas = args.flatMap(({ shape }) => (shape?.kind === 'formula' ? (codeHandleOf(shape)?.expr ?? []) : []));
  // What `substitute(x)` finds is part of the computation.
  const isOfCaller =
    row?.model.intrinsic === 'substitute'
      ? args[0]?.code?.kind !== 'name'
      : row?.model.intrinsic === 'match.call' || row?.model.intrinsic === 'sys.call';
  return [
    ...own.flatMap(({ code, shape }) =>
      label(code ? [code] : [], row !== undefined && shape !== undefined && shape.kind !== 'unknown'),
    ),
    ...label(formulas, true),
    ...label(isOfCaller ? argumentsAround(node, version) : [], false),
    ...label(row?.model.step?.kind === 'model-fit' ? [node] : [], false, { isCallOfFit: true }),
    ...(printsFit(call) ? [{ call: node, text: '', isSure: false, printsFit: true }] : []),
  ];
}

const isText = (shape: Shape): boolean =>
  shape.kind !== 'vector' || !['number', 'bool', 'date'].includes(shape.element);

/** Numbers without names carry no label on, nor do those in a column. The names of rows do. */
function carriers({ lineages: { needs } }: Version, trace: Trace, part: Part): Need[] {
  const { rows } = needs.parts;
  const value = trace.kind === 'computation' ? trace.circumstances?.value : undefined;
  if (value?.kind === 'vector' && !isText(value) && value.names?.length === 0) return [];
  if (trace.kind === 'derived' && part === rows) return trace.sample.map((one) => direct(one, rows));
  const all = needs.flowingInto(trace, part);
  if (trace.kind !== 'columns') return all;
  const texts = all.filter(({ part: { key } }) => {
    const field = typeof key === 'string' ? findField(trace.fields, key) : undefined;
    return !field || isText(field.shape);
  });
  return part.key === WHOLE ? [...texts, direct(trace.of, rows)] : texts;
}

/** The names of a table's columns are no concern of its rows, or of one that is taken by its name. */
function callBehind(trace: Trace, { key }: Part): Computation | undefined {
  if (trace.kind !== 'derived') return trace.kind === 'computation' ? trace : undefined;
  return (typeof key === 'string' || key === ROWS) && trace.call.circumstances?.value.kind === 'dataset'
    ? undefined
    : trace.call;
}

const labelsBehind = cached(
  (version: Version) =>
    new Reach<Label>(
      (trace, part) => carriers(version, trace, part),
      (trace, part) => {
        const call = callBehind(trace, part);
        const labels = call ? labelsAt(call, version) : [];
        return labels.length > 0 ? labels.map((one) => [`${one.call.id} ${one.text}`, one]) : undefined;
      },
    ),
);

function labelsOf(version: Version, result: Result): Label[] {
  const starts = needsOfResult(version.lineages.needs, result).filter(({ how }) => how === 'direct');
  const isGiven = (call: Expr, title: string): boolean =>
    call.kind === 'call' && call.args.some(({ name }) => name === title || name === 'ann');
  const isTitled = ({ call, titles = [] }: Label): boolean =>
    titles.length > 0 && titles.every((title) => isGiven(call, title) || isGiven(result.node, title));
  const labels = labelsBehind(version).from(starts);
  const showsCalls = labels.some((one) => one.printsFit) || result.shown.some(({ shape }) => isFit(shape));
  return labels.filter((one) => !one.printsFit && !isTitled(one) && (showsCalls || !one.isCallOfFit));
}

/** A model stands for its estimates, whatever they are called. */
export function otherLabels(current: Version, former: Result, result: Result): Cause[] {
  if (result.kind === 'model') return [];
  const [before, after] = [labelsOf(current.other, former), labelsOf(current, result)];
  const lacking = (own: readonly Label[], others: readonly Label[]): Label | undefined => {
    const texts = new Set(others.map(({ text }) => text));
    const only = own.filter(({ text }) => !texts.has(text));
    return only.find(({ isSure }) => isSure) ?? only[0];
  };
  const [was, now] = [lacking(before, after), lacking(after, before)];
  if (!was || !now) return [];
  const reason = now.isSure ? undefined : 'it is not known whether that label is shown';
  const cause = current.causeAt(now.call, 'label', 'R makes a label of code that now reads otherwise', reason);
  return [{ ...cause, was: current.other.codeAt(was.call) }];
}
