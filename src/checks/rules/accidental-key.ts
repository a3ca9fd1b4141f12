import { fieldShape, hasField } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { calleeName, containsNode, isCallTo } from '../../flowr/walk.js';
import type { Facts } from '../../interpreter/facts.js';
import { hasTrait, isCallWith } from '../../models/traits.js';
import type { AnalysisRun } from '../../program/index.js';
import { argumentOf, type LibraryCall, libraryCalls, shapeAs } from '../library-calls.js';
import { describePlace } from '../places.js';
import type { Report, Rule } from '../rule.js';
import { makerOf } from '../table-history.js';

/** Code that measures something. A key is rounded, shifted by a constant, cut from a date or pasted together. */
function measures(value: Expr): boolean {
  if (containsNode(value, (part) => isCallWith(part, 'rounds') && !(part.args.length > 1 && part.form === 'call')))
    return false;
  return containsNode(value, (part) => {
    if (part.kind !== 'call' || !hasTrait(calleeName(part), 'summarises', 'Math', 'Arith')) return false;
    if (isCallWith(part, 'picks one value')) return false;
    return isCallTo(part, '/') || !isCallWith(part, 'Arith') || part.args.every((arg) => arg.value?.kind !== 'literal');
  });
}

/** The step that computed the column as a measure. */
function measuredAt(facts: Facts, table: Expr, column: string): Expr | undefined {
  const data = shapeAs(facts, table, 'dataset');
  const cells = data && fieldShape(data.fields, column);
  if (cells?.kind === 'vector' && cells.element !== 'number' && cells.element !== 'any') return undefined;
  const { stage, value } = makerOf(facts, table, column) ?? {};
  if (value) return measures(value) ? value : undefined;
  const keys = stage && facts.stepOf(stage.node, 'data-aggregate')?.params.by;
  return typeof keys === 'object' && !keys.includes(column) ? stage?.node : undefined;
}

/** A full join on every column of both tables is a way to put one below the other. */
function stacksRows(facts: Facts, { node }: LibraryCall, sides: readonly Expr[], keys: readonly string[]): boolean {
  const isFull = facts.stepOf(node, 'data-join')?.params.type === 'full';
  return isFull && sides.every((side) => shapeAs(facts, side, 'dataset')?.fields.entries.length === keys.length);
}

function accidentalKeys(run: AnalysisRun, call: LibraryCall): Report[] {
  const { facts } = run;
  const { node, row } = call;
  const keys = facts.stepOf(node, 'data-join')?.params.by;
  const [left, right] = row.signature.names.slice(0, 2).map((formal) => argumentOf(call, formal));
  const isGiven = argumentOf(call, 'by') !== undefined || node.args.some(({ name }) => name?.startsWith('by'));
  if (typeof keys !== 'object' || isGiven || !left || !right || !row.signature.names.includes('by')) return [];
  if (stacksRows(facts, call, [left, right], keys)) return [];
  const accidents = keys.flatMap((column) => {
    const isInBoth = [left, right].every((side) => {
      const data = shapeAs(facts, side, 'dataset');
      return data && hasField(data.fields, column);
    });
    const [ours, theirs] = isInBoth ? [left, right].map((side) => measuredAt(facts, side, column)) : [];
    return ours && theirs && ours !== theirs ? { column, ours, theirs } : [];
  });
  const [first] = accidents;
  const meant = keys.filter((key) => !accidents.some(({ column }) => column === key)).map((key) => `"${key}"`);
  if (!first || meant.length === 0) return [];
  const places = new Set([first.ours, first.theirs].map((maker) => describePlace(run, maker, node)));
  return [
    {
      node,
      message: `without \`by\`, this also matches on \`${first.column}\`, which the code computed in both tables (${[...places].join(' and ')})`,
      suggestion: `add \`by = ${meant.length === 1 ? meant.join() : `c(${meant.join(', ')})`}\``,
    },
  ];
}

export default {
  severity: 'warning',
  summary: 'A join without `by` that matches on a measure computed in both tables',
  doc: 'Rows match only where the two counts, means or ratios happen to be equal. A computed key, such as a year, a rounded value or the only common column, is not reported; nor is a full join on all columns, which stacks the tables.',
  example:
    'a <- aggregate(mpg ~ cyl, mtcars[mtcars$am == 0, ], mean)\nb <- aggregate(mpg ~ cyl, mtcars[mtcars$am == 1, ], mean)\nboth <- merge(a, b)',
  find: (run) =>
    libraryCalls(run.facts).flatMap((call) => (call.node.form === 'call' ? accidentalKeys(run, call) : [])),
} satisfies Rule;
