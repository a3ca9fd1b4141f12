/** purrr's maps, run in other processes. */
import { object, type Shape, UNREACHABLE } from '../../../lattice/index.js';
import type { Call } from '../call.js';
import { mapRows, mapSome } from '../dialects/tidy/mapping.js';
import { definePackage, type Model } from '../model.js';

/** What the function changes may never reach this process. */
function inParallel(model: Model): Model {
  const { result, effects = [] } = model;
  const run = (call: Call): Shape => {
    let answer: Shape = UNREACHABLE;
    call.maybe(() => (answer = typeof result === 'function' ? result(call) : call.unknown()));
    return answer;
  };
  return { ...model, effects: [...effects, 'concurrent'], result: run };
}

const OPTIONS = '.options, .env_globals, .progress:flag';

const maps = mapRows(OPTIONS).filter(([name]) => !/_(?:df|vec)$/.test(name));

export default definePackage({
  rows: {
    ...Object.fromEntries(maps.map(([name, model]) => [`future_${name}`, inParallel(model)])),
    'future_map_if future_modify_if': inParallel({
      signature: '.p:callee, .f:callee, ...:lazy, .else:callee, *',
      result: mapSome,
    }),
    'future_map_at future_modify_at future_modify': inParallel({
      signature: '.f:callee, ...:lazy, *',
      result: mapSome,
    }),
    furrr_options: { signature: '*', result: object(['furrr_options']) },
  },
});
