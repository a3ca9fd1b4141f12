/** purrr's map family. */
import { mapRows, mapSome } from '../../dialects/tidy/mapping.js';
import { definePackage } from '../../model.js';

export default definePackage({
  rows: {
    ...Object.fromEntries(mapRows('.progress:flag')),
    'map_if modify_if': { signature: '.x, .p:callee, .f:callee, ...:lazy, .else:callee', result: mapSome },
    'map_at modify_at': { signature: '.x, .at:lazy, .f:callee, ...:lazy', result: mapSome },
    modify: { signature: '.x, .f:callee, ...:lazy', result: mapSome },
  },
});
