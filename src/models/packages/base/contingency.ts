/** Contingency tables. */
import {
  columnOf,
  exactly,
  exactNames,
  holdsPrivate,
  lengthOf,
  mapFields,
  mapOptions,
  matrix,
  mayBeKind,
  type Names,
  numbersOf,
  scalar,
  type Shape,
  vector,
  withoutNull,
} from '../../../../lattice/index.js';
import type { Arg, Call } from '../../call.js';
import { substituted } from '../../dialects/base/deparse.js';
import { followsPlainRules } from '../../dialects/base/failures.js';
import { isTable, plainFrame } from '../../dialects/base/frame-layout.js';
import { countsOfRank, factorCount, mayHaveNoLevel } from '../../dialects/base/groups.js';
import { pick } from '../../dialects/base/subscript.js';
import { definePackage } from '../../model.js';
import { isClassless, refilled } from '../../shared/cells.js';
import { storedElement } from '../../shared/coerce.js';
import { withFields } from '../../shared/columns.js';
import { assumeAtomic } from '../../shared/items.js';
import { allKnown } from '../../shared/text.js';

/** Only what the code spells counts, so that no name is taken from private data. */
function marginName(call: Call, arg: Arg): string | undefined {
  const expr = substituted(arg);
  // A lone list or table brings its own names.
  const isFactor = call.dots.length > 1 || !mayBeKind(assumeAtomic(withoutNull(arg.shape)), 'list', 'dataset');
  if (!expr || expr.script.computed || !isFactor) return undefined;
  if (mayHaveNoLevel(arg.shape)) return undefined;
  return arg.name || (expr.kind === 'name' && !expr.namespace ? expr.name : '');
}

/** A lone table of several columns names the margins after them. */
function columnMargins({ dots: [first, second] }: Call): Names | undefined {
  const data = second ? undefined : first?.shape;
  if (data?.kind !== 'dataset' || holdsPrivate(data)) return undefined;
  const names = exactNames(data.fields);
  return names && names.length > 1 && !names.some((name) => mayHaveNoLevel(columnOf(data, name))) ? names : undefined;
}

function table(call: Call): Shape {
  const [first] = call.dots;
  const rank = first && call.dots.length === 1 ? factorCount(first.shape) : exactly(call.dots.length);
  const margins =
    call.has('dnn') || call.has('deparse.level')
      ? undefined
      : (columnMargins(call) ?? allKnown(call.dots.map((arg) => marginName(call, arg))));
  return countsOfRank(rank, ['table'], margins);
}

function proportions(call: Call): Shape {
  const source = call.shape('x');
  if (source.kind === 'vector') return refilled(source, 'number', source.classes);
  if (source.kind === 'dataset')
    return plainFrame(
      withFields(
        source,
        mapFields(source.fields, () => vector('number')),
      ),
    );
  return source.kind === 'matrix' ? { ...source, element: 'number' } : call.unknown();
}

function margins(call: Call): Shape {
  if (!call.has('margin')) return scalar('number');
  const source = call.shape('x');
  const counts = (source.kind === 'vector' || source.kind === 'matrix') && isTable(source) ? source : undefined;
  const kept = pick(
    counts?.margins,
    numbersOf(call.shape('margin'))?.map((axis) => axis - 1),
  );
  return countsOfRank(lengthOf(call.shape('margin')), counts?.classes, kept);
}

export default definePackage({
  rows: {
    table: { signature: '..., useNA:flag, deparse.level:flag, *', result: table, wholeUnions: true },
    'prop.table proportions': { signature: 'x, margin', result: proportions, strict: true },
    'margin.table marginSums': { signature: 'x, margin', result: margins, strict: true },
    'as.table': {
      signature: 'x, ...',
      result: (call) =>
        mapOptions(call.shape('x'), (source) => {
          if (source.kind === 'vector')
            return vector(storedElement(source.element), source.length, {
              classes: isTable(source) ? source.classes : isClassless(source) ? ['table'] : undefined,
            });
          if (source.kind !== 'matrix' || !followsPlainRules(source)) return call.unknown();
          return isTable(source)
            ? source
            : matrix(source.element, source.dims ?? null, {
                classes: isClassless(source) ? ['table'] : undefined,
                // A table without cells loses its margins when it is listed.
                margins: lengthOf(source)[0] > 0 ? source.margins : undefined,
              });
        }),
    },
  },
});
