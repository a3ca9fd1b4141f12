/** What the packages of tidymodels share. */
import { type Dataset, dataset, object, openDataset, UNKNOWN_MEMBER } from '../../../../lattice/index.js';
import type { Model } from '../../model.js';
import { fit } from './estimator.js';
import { each, type Members, returns, STRINGS } from './results.js';

export const tibbleOf = (columns: Members): Dataset => dataset(columns, { flavor: 'tibble' });

/** A tibble whose further columns and classes depend on the model or the resampling. */
export const tibbleWith = (columns: Members = {}): Dataset =>
  openDataset(columns, { flavor: 'tibble', classes: undefined }, UNKNOWN_MEMBER);

export const METRIC = each('.metric .estimator', STRINGS);

/** A fitted specification or workflow. Only `type = "raw"` predicts anything but a tibble. */
export const TIDY_FIT = fit(undefined, {}, { predict: tibbleWith() });

/** A step that changes a specification, recipe or workflow, and keeps its classes. */
export const amending = (formal: string, evaluation = ''): Model =>
  returns(`${formal}, ...${evaluation}`, (call) => {
    const given = call.shape(formal);
    return object(given.kind === 'object' ? given.classes : undefined);
  });
