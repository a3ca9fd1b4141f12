/** The operation that leaves values in a file. */
import {
  type Dependence,
  mixtureOf,
  type Shape,
  source,
  stringOf,
  uniteSources,
  WHOLE,
} from '../../../lattice/index.js';
import { operation } from './operation.js';
import { ownDependence, sourcesOf, type Traced } from './traced.js';

export interface SavedValue extends Traced {
  /** Its name in a file that holds several. */
  readonly name?: string;
}

export interface Save {
  /** `undefined` for the console. */
  readonly path: Shape | undefined;
  readonly values: readonly SavedValue[];
  /** What a reader finds there: see `Call.writeFile`. */
  readonly contents: Shape;
  /** `by-name`: a column is found again under its name. `appended`: the file also keeps what it held. */
  readonly layout: 'by-name' | 'mixed' | 'appended';
  readonly result: Traced;
}

function stored(value: Traced, path: Shape, layout: Save['layout']): Dependence {
  if (layout === 'by-name') return ownDependence(value);
  return mixtureOf(uniteSources([sourcesOf(value), ...(layout === 'appended' ? [source({ path }, WHOLE)] : [])]));
}

export const write = operation<Save, Shape>({
  step: 'data-save',
  shape({ path, values, contents, layout, result }, call) {
    if (!path) return result.shape;
    for (const value of call.traces ? values : [])
      call.dependsOn(stored(value, path, layout), {
        path,
        object: value.name,
        appended: layout === 'appended',
        table: layout === 'by-name' ? value.shape : undefined,
      });
    call.writeFile(path, contents);
    return result.shape;
  },
  dependence: ({ result }) => result.from,
  describe: ({ path }) => ({ params: { path: stringOf(path) } }),
});
