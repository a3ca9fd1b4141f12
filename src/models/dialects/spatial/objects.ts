/** What terra and raster share. Their functions are S4 generics, to which any package may add methods for other values. */
import { mayBeKind, type Shape } from '../../../../lattice/index.js';
import { type Model, resultOf } from '../../model.js';
import { type Result, returns } from '../fits/results.js';
import { saving } from '../output/rows.js';

/** The result for a spatial object or a table of features. */
export const ofSpatial = (result: Result): Model =>
  returns('x, ...', (call) =>
    mayBeKind(call.shape('x'), 'object', 'dataset') ? resultOf(result, call) : call.unknown(),
  );

/** It reads a file if it is given text, and otherwise converts its argument. */
export const spatialSource = (result: Shape): Model => ({
  signature: 'x:resource, ...',
  effects: ['file', 'reads'],
  result(call) {
    const source = call.shape('x');
    if (source.kind === 'vector' && source.element === 'string') call.readFile(source);
    return result;
  },
});

export const SPATIAL_WRITER: Model = saving({ signature: 'x, filename:resource+written, ...' });
