/** What rows that print share. */
import { NULL, stringOf } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import type { Effect } from '../../model.js';
import { optional, type Transfer } from '../../shared/cells.js';
import { doing, type Rule } from './rules.js';

export const printing = (result: Rule['result'] = NULL): Rule => doing(result, 'prints', 'invisible');

/** Notes that the formal `file`, if it is a path, now holds text that cannot be followed. */
function writeText(call: Call): void {
  const file = optional(call, 'file');
  if (file.kind !== 'null' && file.kind !== 'object' && stringOf(file) !== '') call.writeFile(file, call.unknown());
}

export const writingText = (result: Transfer, ...effects: Effect[]): Rule => ({
  roles: { file: 'resource' },
  effects,
  result: (x, call) => {
    writeText(call);
    return result(x, call);
  },
});

export const ambient = (result?: Rule['result']): Rule => doing(result, 'ambient');
export const configuring = (result?: Rule['result']): Rule => doing(result, 'configures', 'invisible');
