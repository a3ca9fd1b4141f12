/** Matrices that expand a variable into several terms. */
import { matrix } from '../../../../lattice/index.js';
import type { Model } from '../../model.js';
import { words } from '../../shared/text.js';
import { returns } from './results.js';

/** A basis matrix that remembers how to expand new values. */
export const basis = (signature: string, classes: string): Model =>
  returns(signature, matrix('number', undefined, { classes: words(classes) }));
