/** Whether a word names a column or a member, and of which values. */
import { cached, type Shape } from '../../../lattice/index.js';
import type { CallExpr, Expr } from '../../flowr/syntax.js';
import { isCallee, isCallTo, isTarget, rootOfTarget } from '../../flowr/walk.js';
import type { Definition, Facts } from '../../interpreter/facts.js';
import { isCallWith } from '../../models/traits.js';
import type { AnalysisRun } from '../../program/run.js';
import { holds, isTable, lists, mayHide } from '../members.js';
import { isString, type Word } from '../words.js';
import { shapeOf, type Value } from './flow.js';
import { formalsAt, type Surroundings, surroundingsOf, tablesGiven } from './surroundings.js';

export interface ColumnUse {
  readonly word: Word;
  /** The values whose column it is. There is none if the code does not show them. */
  readonly of: readonly Value[];
  /** It gives that value's column its contents or its name. */
  readonly sets?: Value;
  /** The table is known to have the column, and the word to mean it. */
  readonly isSure: boolean;
}

const sure = (word: Word, of: readonly Value[], sets?: Value): ColumnUse => ({ word, of, sets, isSure: true });

const gives = (facts: Facts, call: CallExpr | undefined, name: string): call is CallExpr =>
  call !== undefined && lists(facts.shapeIfReached(call), name);

/** The variable that is bound anew if this is the target of an assignment, or a part of it. */
function updatedThrough(facts: Facts, node: Expr): Definition | undefined {
  let target = node;
  while (target.parent?.kind === 'call' && target.parent.args[0]?.value === target) target = target.parent;
  const root = isTarget(target) ? rootOfTarget(target) : undefined;
  return root && facts.definitionsAt(root)[0];
}

/** Past the `c()` that holds it. */
function outermostList(node: Expr): Expr {
  let outer = node;
  while (isCallWith(outer.parent, 'collects')) outer = outer.parent;
  return outer;
}

function amongTables(word: Word, { tables, isGuess }: Surroundings): ColumnUse | undefined {
  const listing = tables.filter(({ shape }) => lists(shape, word.name));
  const open = tables.filter(({ shape }) => mayHide(shape, word.name));
  const of = (listing.length > 0 ? listing : open).map(({ node }) => node);
  return of.length > 0 ? { word, of, isSure: listing.length > 0 && !isGuess } : undefined;
}

function useOfLabel(run: AnalysisRun, word: Word & { node: CallExpr }): ColumnUse | undefined {
  const { facts } = run;
  const { node: call, name, label } = word;
  const formal = formalsAt(run, call)[call.args.findIndex((arg) => arg === label)];
  const callees = facts.calleesOf(call);
  const isParameter = [...(callees?.functions ?? [])].some(({ parameters }) =>
    parameters.some((parameter) => parameter.name.name === name),
  );
  if (isParameter || (formal && formal.name !== '...')) return undefined;
  const result = facts.shapeIfReached(call);
  if (result?.kind !== 'vector' && gives(facts, call, name)) return sure(word, [call], call);
  const own = tablesGiven(run, call);
  if (own.length > 0 && formal) return amongTables(word, { tables: own });
  const isPart = !result || isCallWith(call, 'collects') || isCallTo(call, ':=');
  const around = isPart
    ? surroundingsOf(run, call, isCallWith(call, 'collects') && result?.kind === 'vector')
    : undefined;
  if (!around) return undefined;
  const use = amongTables(word, around);
  if (result?.kind === 'vector' && use?.isSure) return use;
  if (gives(facts, around.call, name) && !around.isGuess) return sure(word, [around.call], around.call);
  return use ?? (gives(facts, call, name) ? sure(word, [call], call) : undefined);
}

/** In `names(d) <- c("a", "b")`, `col.names = "a"` and their like. */
function namedBy(run: AnalysisRun, word: Word): Value | undefined {
  const { facts } = run;
  const list = outermostList(word.node);
  const { parent } = list;
  if (parent?.kind === 'call') {
    const isGiven = parent.args.some(
      ({ name, value }) => name === word.name || (value && holds(shapeOf(facts, value), word.name)),
    );
    return !isGiven && isTable(facts.shapeIfReached(parent)) && gives(facts, parent, word.name) ? parent : undefined;
  }
  if (parent?.kind !== 'assign' || parent.value !== list) return undefined;
  const setter = isCallTo(parent.target, '[', '[[') ? parent.target.args[0]?.value : parent.target;
  const updated = setter?.kind === 'call' && setter.form === 'call' ? updatedThrough(facts, setter) : undefined;
  return updated && holds(updated.shape, word.name) && !holds(facts.shapeIfReached(updated.node), word.name)
    ? updated
    : undefined;
}

function useInMask(run: AnalysisRun, word: Word, masks: readonly Shape[], around: Surroundings): ColumnUse | undefined {
  const { facts } = run;
  const listing = masks.filter((mask) => lists(mask, word.name));
  if (listing.length === 0) {
    const mayBeColumn = masks.some((mask) => mayHide(mask, word.name));
    return mayBeColumn ? { word, of: around.tables.map(({ node }) => node), isSure: false } : undefined;
  }
  const written = around.tables.filter(({ shape }) => lists(shape, word.name)).map(({ node }) => node);
  const of = written.length > 0 ? written : gives(facts, around.call, word.name) ? [around.call] : [];
  return { word, of, isSure: of.length > 0 && listing.length === masks.length };
}

/** The tables that `attach()` has put in reach. */
const attachedTables = (run: AnalysisRun, { node, name }: Word): Expr[] =>
  run.facts.originsOf(node).flatMap(({ role, binder }) => {
    const tables = role === 'load' && binder.kind === 'call' ? tablesGiven(run, binder) : [];
    return tables.flatMap((table) => (lists(table.shape, name) ? table.node : []));
  });

function useOfNode(run: AnalysisRun, word: Word): ColumnUse | undefined {
  const { facts } = run;
  const { node, name } = word;
  const { parent } = node;
  const isBound = parent?.kind === 'function' || parent?.kind === 'for' || isCallee(node);
  if (isBound && node.kind === 'name' && !facts.masksOf(node).length) return undefined;
  const around = surroundingsOf(run, node, isString(word));
  const masks = facts.masksOf(node);
  if (masks.length > 0) return useInMask(run, word, masks, around);
  if (facts.originsOf(node).length > 0) {
    const attached = attachedTables(run, word);
    return attached.length > 0 ? sure(word, attached) : undefined;
  }

  const { call } = around;
  const use = amongTables(word, around);
  const updated = call && call.form !== 'call' ? updatedThrough(facts, call) : undefined;
  const isWhole =
    call?.parent?.kind === 'assign' &&
    call.args.every(({ value }, at) => at === 0 || !value || value === outermostList(node));
  if (updated && holds(updated.shape, name) && (isWhole || use?.isSure)) return sure(word, [updated], updated);
  const list = outermostList(node);
  const isSet = (isCallTo(list.parent, ':=') && list.parent.args[0]?.value === list) || isTarget(node);
  const isMade = isSet || (!use?.isSure && call?.form === 'call' && !around.isGuess && !around.inHelper);
  if (isMade && gives(facts, call, name)) return sure(word, [call], call);
  const named = isString(word) && !use?.isSure ? namedBy(run, word) : undefined;
  return named ? sure(word, [named], named) : use;
}

const usesIn = cached((run: AnalysisRun) =>
  cached((word: Word) => (word.label ? useOfLabel(run, word) : useOfNode(run, word))),
);

export const columnUse = (run: AnalysisRun, word: Word): ColumnUse | undefined => usesIn(run)(word);
