/** Fetching and unpacking files. */
import {
  constant,
  constants,
  dataset,
  NULL,
  orNull,
  scalar,
  type Shape,
  stringOf,
  vector,
} from '../../../../lattice/index.js';
import { type DataFile, zipMembers } from '../../../project/formats/index.js';
import { nameOf } from '../../../project/paths.js';
import type { Call } from '../../call.js';
import { replacing } from '../../dialects/files/file-system.js';
import { readAlternatives } from '../../dialects/files/files.js';
import { definePackage } from '../../model.js';

/** The members of an archive land in `exdir`. Where it cannot be listed, they may be any files there. */
function unpack(call: Call, archive: Shape, list?: (file: DataFile) => readonly string[]): void {
  const listed = readAlternatives(call, archive, list && { key: 'members', shipped: list })?.flat();
  const members = (call.shape('files', NULL).kind === 'null' ? undefined : call.strings('files')) ?? listed;
  const folder = call.shape('exdir', constant('.'));
  const flattens = call.flag('junkpaths', false);
  const names = members && flattens !== undefined ? members.map((name) => (flattens ? nameOf(name) : name)) : ['*'];
  const text = stringOf(folder);
  // Code that unpacks into a folder which it computes goes on to compute the paths in it, whose endings alone are known.
  const paths = constants(
    names.map((name) => (text === undefined ? `*${nameOf(name)}` : `${text}/${name}`)),
    'string',
  );
  call.changeFiles('replaces', paths);
}

const ARCHIVE_LISTING = dataset(
  { Name: vector('string'), Length: vector('number'), Date: vector('date') },
  { flavor: 'data.frame' },
);

export default definePackage({
  rows: {
    'download.file': {
      ...replacing(
        'url:resource, destfile:resource, method, quiet:flag, mode, ...',
        'url',
        'destfile',
        scalar('number'),
      ),
      effects: ['network', 'file', 'reads', 'writes', 'invisible'],
    },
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
