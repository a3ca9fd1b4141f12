import { definePackage } from '../../model.js';
import { chooses } from '../../operations/choices.js';
import { needsTable } from '../../operations/operands.js';

export default definePackage({
  demands: {
    'filter select mutate transmute arrange group_by summarise summarize rename relocate distinct slice pull': [
      needsTable('.data'),
    ],
    'left_join right_join inner_join full_join semi_join anti_join count': [needsTable('x')],
    'summarise summarize': [chooses('.groups', ['drop_last', 'drop', 'keep', 'rowwise'])],
    mutate: [chooses('.keep', ['all', 'used', 'unused', 'none'])],
  },
});
