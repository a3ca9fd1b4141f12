/** The pipeline steps that base R's functions share with their kin. */
import { exactNames, isKind } from '../../../../lattice/index.js';
import type { StepRule } from '../../step.js';

export const RENAME_STEP: StepRule = { kind: 'data-rename', anyObject: true, params: { columns: 'value' } };

export const CREATE_STEP: StepRule = {
  kind: 'data-create',
  params: (site) => ({ columns: site.result.kind === 'dataset' ? exactNames(site.result.fields) : undefined }),
};

/** Converting what is a dataset already creates nothing. */
export const CONVERT_STEP: StepRule = {
  ...CREATE_STEP,
  kind: (site) => (isKind(site.shape('x'), 'dataset') ? undefined : 'data-create'),
};

export const groupStep = (params: Record<string, string>): StepRule => ({
  kind: 'data-aggregate',
  anyObject: true,
  params,
});
