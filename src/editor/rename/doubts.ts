/** The places at which a column may be meant, or its new name may mean something else, without the code telling. */
import { optionOf, stringsOf } from '../../../lattice/index.js';
import type { CallExpr, Expr } from '../../flowr/syntax.js';
import { brokenStatementsOf, calleeName, isCallee, isCallTo, walk } from '../../flowr/walk.js';
import { escapeRegex } from '../../models/shared/regex.js';
import { isModelled } from '../../models/table.js';
import { isCallWith } from '../../models/traits.js';
import { lineName } from '../../program/places.js';
import type { AnalysisRun } from '../../program/run.js';
import { attempt } from '../../project/file-tree.js';
import { pathOf } from '../../recognizer/files.js';
import type { Family } from '../columns/family.js';
import { nodeOf, readsAt } from '../columns/flow.js';
import { formalsAt, rowAt, surroundingsOf } from '../columns/surroundings.js';
import { columnUse } from '../columns/uses.js';
import { holds, isTable, lists, membersOf } from '../members.js';
import { allWords, isString, type Word, wordsNamed } from '../words.js';

export interface Doubt {
  /** `clean.R:12` */
  readonly where: string;
  readonly why: string;
}

export interface Renaming {
  readonly run: AnalysisRun;
  readonly family: Family;
  readonly from: string;
  readonly to: string;
}

const doubtAt = (run: AnalysisRun, node: Expr, why: string): Doubt => ({ where: lineName(run, node), why });

const LOOKS_LIKE_CODE = /[~+{(=,$]/;

function spells(text: string, name: string): boolean {
  return text.includes(name) && new RegExp(`(?<![\\p{L}\\d._])${escapeRegex(name)}(?![\\p{L}\\d._])`, 'u').test(text);
}

/** A column that the code does not name where it begins cannot be renamed in the code. */
export function unnamedRoots({ run, family, from }: Omit<Renaming, 'to'>): Doubt[] {
  const named = new Set(family.uses.flatMap(({ sets, word }) => [sets, word.label && word.node]));
  return family.roots.flatMap((root) => {
    if (named.has(root)) return [];
    const [read] = readsAt(run.facts, root);
    const source = read ? `comes from ${pathOf(run, read) ?? 'a file'}` : 'gets its name without the code spelling it';
    return doubtAt(run, nodeOf(root), `\`${from}\` ${source}; add a step that renames it there`);
  });
}

/** A title, a message or a path. */
function isOnlyText(run: AnalysisRun, node: Expr): boolean {
  const call = node.parent;
  if (call?.kind !== 'call') return false;
  if (isCallWith(call, 'builds text'))
    return isOnlyText(run, call) && !String(node.kind === 'literal' && node.value).includes('{');
  const at = call.args.findIndex(({ value }) => value === node);
  const drawsLabel = call.args[at]?.name !== undefined && rowAt(run, call)?.model.effects?.includes('draws-graphics');
  return (
    isCallWith(call, 'shows its text') ||
    drawsLabel === true ||
    formalsAt(run, call)[at]?.roles.includes('resource') === true
  );
}

function whyUnsure(run: AnalysisRun, word: Word): string | undefined {
  const { facts } = run;
  const { node, name, label } = word;
  const use = columnUse(run, word);
  if (use?.isSure || (isString(word) && isOnlyText(run, node))) return undefined;
  if (use) return `it is not known whether this \`${name}\` is the column`;
  if (label)
    return facts.calleesOf(node)?.unknown ? `it is not known what \`${name} =\` means in this call` : undefined;
  if (isString(word)) return `the string "${name}" may name the column`;
  if (node.kind === 'literal')
    return facts.shapeIfReached(node.parent ?? node) ? undefined : `this \`$${name}\` is not followed`;
  const isVariable = facts.originsOf(node).length + facts.definitionsAt(node).length > 0;
  const isLookedUp =
    facts.shapeIfReached(node) !== undefined && (!facts.isFree(node) || facts.masksOf(node).length > 0);
  return isCallee(node) || isVariable || isLookedUp
    ? undefined
    : `it is not known in which table this \`${name}\` is looked up`;
}

function matches(pattern: string, name: string): string {
  const [part, whole] = [pattern.toLowerCase(), name.toLowerCase()];
  const byRegex = attempt(() => new RegExp(pattern, 'i').test(name));
  return [whole.startsWith(part), whole.endsWith(part), whole.includes(part), byRegex].join();
}

function whyStringMatters({ run, from, to }: Renaming, word: Word): string | undefined {
  const { name: text, node } = word;
  if (text !== from && LOOKS_LIKE_CODE.test(text) && spells(text, from) && !isOnlyText(run, node)) {
    if (!columnUse(run, word)?.isSure) return `this string may be code that names \`${from}\``;
  }
  const { tables, inHelper } = surroundingsOf(run, node, true);
  const holders = inHelper ? tables.filter(({ shape }) => lists(shape, from)) : [];
  const others = holders.flatMap(({ shape }) => membersOf(shape)).filter(({ name }) => name !== from);
  const changes =
    text === from
      ? others.some(({ name }) => matches(from, name) !== matches(to, name))
      : holders.length > 0 && matches(text, from) !== matches(text, to);
  return changes ? 'this pattern may pick other columns afterwards' : undefined;
}

function whyCallMatters({ run, from, to }: Renaming, call: CallExpr): string | undefined {
  const { facts } = run;
  const shapes = call.args.map(({ value }) => value && facts.shapeIfReached(value));
  const result = facts.shapeIfReached(call);
  if (isTable(result) && lists(result, from) && lists(result, to)) return `this table has a column \`${to}\` already`;
  if (!shapes.some((shape) => isTable(shape) && holds(shape, from))) return undefined;
  const callees = facts.calleesOf(call);
  if (callees?.unknown || [...(callees?.rows ?? [])].some((row) => !isModelled(row))) {
    return `the table is given to \`${calleeName(call) ?? 'a function'}\`, which may use the column by its name`;
  }
  const [table, key] = [shapes[0], shapes.at(-1)];
  const picksColumns =
    isCallTo(call, '[[') || (isCallTo(call, '[') && table && optionOf(table, 'dataset')?.flavor !== 'data.table');
  const mayBeName =
    key && (key.kind === 'unknown' || (optionOf(key, 'vector')?.element === 'string' && !stringsOf(key)));
  return picksColumns && lists(table, from) && mayBeName ? 'the name of this column is computed' : undefined;
}

/** The statements, chunks and scripts that are not analysed. */
function unreadCode({ run, from }: Renaming): Doubt[] {
  const statements = run.facts.scripts
    .flatMap(brokenStatementsOf)
    .filter(({ script, start, end }) => spells(script.text.slice(start, end), from))
    .map((node) => doubtAt(run, node, 'this statement has a syntax error'));
  const chunks = run.facts.scripts.flatMap((script) =>
    (run.workspace.notebooks.of(script)?.parts ?? []).flatMap((part): Doubt[] => {
      if (part.kind !== 'chunk' || part.code || !spells(part.text, from)) return [];
      return [
        {
          where: `${run.displayPath(script.path)}:${part.line}`,
          why: `this chunk is not analysed, and has \`${from}\``,
        },
      ];
    }),
  );
  const others = run.workspace
    .otherScripts(new Set(run.facts.scripts.map(({ path }) => path)))
    .filter(({ text }) => spells(text, from))
    .map(({ path }) => ({ where: run.displayPath(path), why: `this script is not analysed, and has \`${from}\`` }));
  return [...statements, ...chunks, ...others];
}

export function doubtsAbout(renaming: Renaming): Doubt[] {
  const { run, from, to } = renaming;
  const { facts } = run;
  const doubts = unnamedRoots(renaming);
  const note = (node: Expr, why: string | undefined): void => {
    if (why) doubts.push(doubtAt(run, node, why));
  };
  for (const word of wordsNamed(run, from)) note(word.node, whyUnsure(run, word));
  for (const { node, label } of wordsNamed(run, to)) {
    const isAmong = !label && facts.masksOf(node).some((mask) => lists(mask, from));
    note(node, isAmong ? `this \`${to}\` would mean the column` : undefined);
  }
  for (const word of allWords(run)) if (isString(word)) note(word.node, whyStringMatters(renaming, word));
  for (const { node, shape } of facts.definitions) {
    note(
      node,
      isTable(shape) && lists(shape, from) && lists(shape, to)
        ? `this table has a column \`${to}\` already`
        : undefined,
    );
  }
  for (const { body } of facts.scripts) {
    walk(body, (node) => note(node, node.kind === 'call' ? whyCallMatters(renaming, node) : undefined));
  }
  return [...unreadCode(renaming), ...doubts];
}
