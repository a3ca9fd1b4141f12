/** Calls that start other programs. */
import { constant, scalar, type Shape, truthOf, vector } from '../../../../lattice/index.js';
import { runCommands } from '../../dialects/files/commands.js';
import { definePackage } from '../../model.js';

/** The exit status, or the output where it is captured. */
function outcome(captured: boolean | undefined): Shape {
  return captured === false ? scalar('number') : vector(captured ? 'string' : 'any');
}

export default definePackage({
  rows: {
    system: {
      signature: 'command:injectable, intern:flag, ...',
      result: (call) => (runCommands(call, [call.shape('command')]), outcome(call.flag('intern', false))),
      effects: ['process'],
    },
    system2: {
      signature: 'command:injectable, args:injectable, stdout, stderr, ...',
      result(call) {
        runCommands(call, [call.shape('command'), call.shape('args', constant(''))]);
        if (call.has('stdout') && truthOf(call.shape('stdout')) === undefined)
          call.changeFiles('replaces', call.shape('stdout'));
        return outcome(call.has('stdout') || call.has('stderr') ? undefined : false);
      },
      effects: ['process'],
    },
  },
});
