/** Taking files out of archives. */
import { constant, type Shape } from '../../../../lattice/index.js';
import { type DataFile } from '../../../project/formats/index.js';
import { nameOf, UNKNOWN_PART } from '../../../project/paths.js';
import type { Call } from '../../call.js';
import { mayBeGiven } from '../../shared/cells.js';
import { sketchOf } from '../vectors/paste.js';
import { placeFile } from './file-system.js';
import { copyOf, readAlternatives, UNKNOWN_CONTENTS } from './files.js';
import { below } from './paths.js';

/** Up to so many members are listed as written files. Of more, those are listed that the code reads. */
const MAX_LISTED_MEMBERS = 20;
const MAX_NAMED_MEMBERS = 2000;

/** The members of an archive land in `exdir`. Where it cannot be listed, they may be any files there. */
export function unpack(call: Call, archive: Shape, list?: (file: DataFile) => readonly string[]): void {
  const listed = readAlternatives(call, archive, list && { key: 'members', shipped: list })?.flat();
  const members = (mayBeGiven(call, 'files') ? call.strings('files') : undefined) ?? listed;
  const folder = call.shape('exdir', constant('.'));
  const flattens = call.flag('junkpaths', false);
  if (!members || flattens === undefined || members.length > MAX_NAMED_MEMBERS) {
    call.changeFiles('makes', below(folder, '*'));
    return;
  }
  const { written, shipped } = call.readFile(archive);
  const only = listed && !written && shipped.length === 1 ? shipped[0] : undefined;
  for (const member of members) {
    const path = below(folder, flattens ? nameOf(member) : member);
    // Code that unpacks into a folder which it computes goes on to compute the paths in it, whose endings alone are known.
    if (sketchOf(folder).includes(UNKNOWN_PART)) call.changeFiles('makes', constant(`*${nameOf(member)}`));
    else if (members.length > MAX_LISTED_MEMBERS) call.changeFiles('makes', path);
    else placeFile(call, path, only ? copyOf(only, member) : UNKNOWN_CONTENTS, overwrites(call));
  }
}

const overwrites = (call: Call): boolean | undefined => call.name === 'untar' || call.flag('overwrite', true);
