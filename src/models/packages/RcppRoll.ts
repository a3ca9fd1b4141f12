import { isKind } from '../../../lattice/index.js';
import { defineStatistics } from '../dialects/fits/callbacks.js';
import { returns, SERIES } from '../dialects/fits/results.js';
import { combine } from '../dialects/output/rows.js';

export default defineStatistics({
  secondary: true,
  rows: {
    [combine('roll', 'mean median min max sum prod sd var meanr meanl sumr suml maxr minr sdr')]: returns(
      'x, ...',
      (call) => (isKind(call.shape('x'), 'vector') ? SERIES : call.unknown()),
    ),
  },
});
