import { zipMembers } from '../../project/formats/archive.js';
import { unpack } from '../dialects/files/unpacking.js';
import { definePackage } from '../model.js';

export default definePackage({
  secondary: true,
  rows: {
    unzip: {
      signature: 'zipfile:resource, files, overwrite:flag, junkpaths:flag, exdir:resource, ...',
      result: (call) => (unpack(call, call.shape('zipfile'), zipMembers), call.unknown()),
      effects: ['file', 'reads', 'writes', 'invisible'],
    },
  },
});
