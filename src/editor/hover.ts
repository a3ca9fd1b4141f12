/** What is known of the word under the cursor, as lines of plain text. */
import { joinAll, printShape, type Shape, toPublic } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import { oneOf } from '../interpreter/trace.js';
import { chainOf } from '../lineage/chain.js';
import { direct, Needs } from '../lineage/needs.js';
import { sourcesOf } from '../lineage/sources.js';
import { lineName } from '../program/places.js';
import type { AnalysisRun } from '../program/run.js';
import { printable } from '../project/printable.js';
import { isDefinition, shapeOf } from './columns/flow.js';
import { describeMaker, makersOf } from './columns/makers.js';
import { type ColumnUse, columnUse } from './columns/uses.js';
import { isTable, membersOf, typeOf } from './members.js';
import type { Position, Range } from './places.js';
import { asName, placeOfWord, wordAt } from './words.js';

export interface Hover {
  readonly range: Range;
  readonly lines: readonly string[];
}

const MAX_COLUMNS = 40;
const MAX_SOURCES = 12;
const MAX_STEPS = 8;

const atMost = (lines: readonly string[], limit: number): string[] =>
  lines.length > limit ? [...lines.slice(0, limit), `  and ${lines.length - limit} more`] : [...lines];

function aboutValue(run: AnalysisRun, name: string, shape: Shape): string[] {
  const origin = run.facts.originOfUnknown(shape);
  const columns = isTable(shape) ? membersOf(shape) : [];
  const width = Math.max(0, ...columns.slice(0, MAX_COLUMNS).map((column) => asName(column.name).length));
  const rows = columns.map(
    (column) =>
      `  ${asName(column.name).padEnd(width)}  ${typeOf(column.shape)}${column.optional ? ', may be absent' : ''}`,
  );
  return [
    `${asName(name)}: ${printShape(toPublic(shape))}`,
    ...(origin && !origin.script.computed ? [`since ${lineName(run, origin)}`] : []),
    ...atMost(rows, MAX_COLUMNS),
  ];
}

function lineageOf(run: AnalysisRun, { word, of, sets }: ColumnUse): string[] {
  // What `d$a <- v` sets is `v`; every other use has an expression whose column it is.
  const assigned = sets && isDefinition(sets) && sets.binder.kind === 'assign' ? sets.binder.value : undefined;
  const isEvaluated = run.facts.masksOf(word.node).length > 0;
  const whole = isEvaluated ? word.node : assigned;
  const nodes = whole ? [whole] : of.flatMap((value): Expr[] => (isDefinition(value) ? [...value.sources] : [value]));
  const needs = new Needs('likely');
  const part = whole ? needs.parts.whole : needs.parts.whole.within(word.name);
  const start = direct(oneOf(run.makingsAt(nodes).map(({ value }) => value)), part);
  const { columns, gaps } = sourcesOf(run, needs, [start], 'direct');
  const steps = chainOf(run.facts, needs, start).map(({ node, code }) => `  ${lineName(run, node)}  ${code}`);
  const sources = columns.map(({ file, column }) => `  ${file}: ${column}`);
  return [
    ...(sources.length > 0 ? ['from', ...atMost(sources, MAX_SOURCES)] : []),
    ...(steps.length > 0 ? ['through', ...(steps.length > MAX_STEPS ? ['  …'] : []), ...steps.slice(-MAX_STEPS)] : []),
    ...gaps
      .slice(0, 1)
      .map(
        ({ node, reason }) =>
          `perhaps more: ${run.workspace.privateValues.shownReason(reason, node)} (${lineName(run, node)})`,
      ),
  ];
}

function aboutColumn(run: AnalysisRun, use: ColumnUse): string[] | undefined {
  const { word, of } = use;
  const masks = word.label ? [] : run.facts.masksOf(word.node);
  const holders = masks.length > 0 ? masks : of.flatMap((value) => shapeOf(run.facts, value) ?? []);
  const own = holders.flatMap(membersOf).filter(({ name }) => name === word.name);
  if (own.length === 0) {
    const [lost] = holders.filter(({ kind }) => kind === 'unknown');
    if (!word.label && run.facts.originsOf(word.node).length > 0) return undefined;
    return lost
      ? aboutValue(run, word.name, lost)
      : [`${asName(word.name)}: unknown (its table's columns are not all known)`];
  }
  const shape = joinAll(own.map((field) => field.shape));
  if (!holders.some(isTable)) return aboutValue(run, word.name, shape);
  const makers = new Set(makersOf(run, of, word.name).map((maker) => describeMaker(run, maker)));
  const made = makers.size > 0 ? ` (${[...makers].slice(0, MAX_STEPS).join(', ')})` : '';
  return [`${asName(word.name)}: column, ${typeOf(shape)}${made}`, ...lineageOf(run, use)];
}

export function hoverAt(run: AnalysisRun, path: string, position: Position): Hover | undefined {
  const word = wordAt(run, path, position);
  if (!word) return undefined;
  const { facts } = run;
  const use = columnUse(run, word);
  const aboutVariable = (): string[] | undefined => {
    const shape =
      word.node.kind === 'name'
        ? (facts.definitionsAt(word.node)[0]?.shape ?? facts.shapeIfReached(word.node))
        : undefined;
    // Other servers show a function's help.
    return shape && shape.kind !== 'function' ? aboutValue(run, word.name, shape) : undefined;
  };
  const lines = (use && aboutColumn(run, use)) ?? aboutVariable();
  return lines && { range: placeOfWord(word).range, lines: lines.map(printable) };
}
