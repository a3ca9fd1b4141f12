/** Fetching and unpacking files. */
import { dataset, orNull, scalar, vector } from '../../../../lattice/index.js';
import { zipMembers } from '../../../project/formats/index.js';
import { downloading } from '../../dialects/files/file-system.js';
import { unpack } from '../../dialects/files/unpacking.js';
import { definePackage } from '../../model.js';

const ARCHIVE_LISTING = dataset(
  { Name: vector('string'), Length: vector('number'), Date: vector('date') },
  { flavor: 'data.frame' },
);

export default definePackage({
  rows: {
    'download.file': downloading(
      'url:resource, destfile:resource, method, quiet:flag, mode, ...',
      scalar('number'),
      'invisible',
    ),
    unzip: {
      signature: 'zipfile:resource, files, list:flag, overwrite:flag, junkpaths:flag, exdir:resource, ...',
      result(call) {
        const listing = call.flag('list', false);
        if (listing) call.readFile(call.shape('zipfile'));
        else unpack(call, call.shape('zipfile'), zipMembers);
        return listing === undefined ? call.unknown() : listing ? ARCHIVE_LISTING : orNull(vector('string'));
      },
      effects: ['file', 'reads', 'writes'],
    },
    untar: {
      signature: 'tarfile:resource, files, list:flag, exdir:resource, ...',
      result(call) {
        if (call.flag('list', false)) call.readFile(call.shape('tarfile'));
        else unpack(call, call.shape('tarfile'));
        return vector('any');
      },
      effects: ['file', 'reads', 'writes'],
    },
  },
});
