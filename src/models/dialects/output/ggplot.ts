import type { Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Model } from '../../model.js';
import { instance, mayBeGiven, OBJECT, returns, words } from '../fits/results.js';
import { drawing, saving } from './rows.js';

export const PLOT = instance('gg ggplot');
export const THEME = instance('theme gg');
export const PATCHWORK = instance('patchwork gg ggplot');

/** The names that join each prefix with each suffix. */
export const combine = (prefixes: string, suffixes: string): string =>
  words(prefixes)
    .flatMap((prefix) => words(suffixes).map((suffix) => `${prefix}_${suffix}`))
    .join(' ');

export const part = (signature = '...'): Model => returns(signature, OBJECT);
export const LAYER = part('mapping, data:data, ...');
export const THEMED = returns('...', THEME);
export const inFolder = (file: Shape, call: Call): Shape =>
  mayBeGiven(call, 'path') ? call.delegate('base::file.path', [{ shape: call.shape('path') }, { shape: file }]) : file;

export const savingPlot = (formals: string): Model =>
  saving(
    { ...drawing(`filename:resource+written, ${formals}`), step: { kind: 'plot', figure: 'saves', subject: 'plot' } },
    inFolder,
  );
export const COLOURED = 'scale_color scale_colour scale_fill';

export const arranging = (signature: string, result: Shape): Model => ({
  signature,
  result,
  step: { kind: 'plot', subject: '...' },
});
