/** Summaries by group: `aggregate`, `tapply`, `by`, `ave`, `rowsum`. */
import {
  ANY_COUNT,
  ATOMIC,
  exactCount,
  type Interval,
  isKind,
  join,
  lengthOf,
  listOf,
  looseFields,
  matrix,
  mayBeKind,
  type Names,
  object,
  optionOf,
  orNull,
  type Shape,
  UNREACHABLE,
  vector,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { BASE_R, onTableOr } from '../../dialects/base/dialect.js';
import { plainFrame } from '../../dialects/base/frame-layout.js';
import { factorCount, groupOf, summarise } from '../../dialects/base/groups.js';
import { asMatrix } from '../../dialects/base/matrices.js';
import { requiring, takesFunction } from '../../dialects/base/requirements.js';
import { groupStep } from '../../dialects/base/steps.js';
import { definePackage } from '../../model.js';
import { takeCells } from '../../operations/extract.js';
import { compound } from '../../operations/operation.js';
import { keepRows } from '../../operations/rows.js';
import { argument, seenAs, type Traced } from '../../operations/traced.js';
import { storedElement } from '../../shared/coerce.js';
import { withRows } from '../../shared/columns.js';
import { itemOf } from '../../shared/items.js';

/** An array with one cell per group. */
function arrayOfAnswers(answer: Shape, rank: Interval, simplifies: boolean | undefined, classes: Names): Shape {
  const atomic = simplifies === false ? undefined : answer.kind === 'unknown' ? ATOMIC : optionOf(answer, 'vector');
  const single = atomic && atomic.length[0] <= 1 && atomic.length[1] >= 1;
  const listed = !(simplifies && answer.kind === 'vector' && exactCount(answer.length) === 1);
  const element = atomic && storedElement(atomic.element);
  // Answers that are lists of one item are unwrapped.
  const cell = orNull(
    join(
      answer,
      simplifies !== false && mayBeKind(answer, 'list', 'dataset', 'model', 'object') && lengthOf(answer)[0] <= 1
        ? itemOf(answer)
        : UNREACHABLE,
    ),
  );
  const flat = join(
    single && element ? vector(element, ANY_COUNT, { classes }) : UNREACHABLE,
    !listed ? UNREACHABLE : classes.length > 0 ? { ...object(classes), fields: looseFields([], cell) } : listOf(cell),
  );
  const count = exactCount(rank);
  const cells = matrix(
    listed || !element ? 'mixed' : element,
    count ? new Array<Interval>(count).fill(ANY_COUNT) : null,
    { classes },
  );
  return join(rank[0] <= 1 ? flat : UNREACHABLE, rank[1] > 1 ? cells : UNREACHABLE);
}

function tapply(call: Call): Shape {
  if (!call.has('FUN')) return vector('number');
  const source = call.shape('X');
  const answer = summarise(call, source.kind === 'dataset' ? withRows(source) : groupOf(source));
  return arrayOfAnswers(
    answer,
    factorCount(call.shape('INDEX')),
    call.flag('simplify', true) && (call.has('default') ? undefined : true),
    [],
  );
}

function by(call: Call): Shape {
  const source = call.shape('data');
  const answer = summarise(call, source.kind === 'dataset' ? withRows(source) : groupOf(source));
  return arrayOfAnswers(answer, factorCount(call.shape('INDICES')), call.flag('simplify', true), ['by']);
}

function rowsum(call: Call): Shape {
  const source = call.shape('x');

  return isKind(source, 'vector', 'matrix')
    ? matrix('number', [ANY_COUNT, asMatrix(source).dims?.[1] ?? ANY_COUNT])
    : call.unknown();
}

/** The cells of the first formal flow into the result, and those of the second only group them. */
const byGroup =
  (summaries: (call: Call) => Shape, cells: string, groups: string) =>
  (call: Call): Traced => {
    const values = [argument(call, cells)];
    // A summary may be as long as its cells say.
    return takeCells(call, { values, by: [...values, argument(call, groups)], result: summaries(call) });
  };

export default definePackage({
  rows: {
    tapply: requiring(
      [takesFunction],
      {
        signature: 'X, FUN:callee, ...:lazy, *',
        wholeUnions: true,
        step: groupStep({ by: 'INDEX', summary: 'FUN' }),
      },
      byGroup(tapply, 'X', 'INDEX'),
    ),
    by: compound(
      {
        signature: 'data, FUN:callee, ...:lazy, *',
        wholeUnions: true,
        step: groupStep({ by: 'INDICES', summary: 'FUN' }),
      },
      byGroup(by, 'data', 'INDICES'),
    ),
    rowsum: onTableOr(
      { signature: 'x, group, reorder:flag, ...', step: groupStep({ by: 'group' }) },
      (call, table) =>
        keepRows(call, {
          table: seenAs(table, plainFrame(table.shape)),
          dialect: BASE_R,
          by: [argument(call, 'group')],
          regroups: true,
        }),
      byGroup(rowsum, 'x', 'group'),
    ),
  },
});
