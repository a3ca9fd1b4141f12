import type { Shape } from '../../../lattice/index.js';
import { resultOf } from '../../models/model.js';
import type { RowCall } from '../state/context.js';

/** What the row itself gives as the value of the call. */
export const declaredResult = (call: RowCall): Shape => resultOf(call.row.model.result, call);
