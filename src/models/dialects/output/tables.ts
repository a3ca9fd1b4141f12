import { vector } from '../../../../lattice/index.js';

export const MARKUP = vector('string', undefined, { classes: undefined });
export const FILE = 'file:resource+written';
