/** The files that `saveRDS()` and `save()` write. */
import type { Field, Shape } from '../../../lattice/index.js';
import type { DataFile } from '../data-file.js';
import { ByteReader } from './bytes.js';
import { unpackedChunks } from './compression.js';
import { corrupt, DataProblem, Refusal } from './problem.js';
import { shapeOfRValue } from './r-value.js';
import { describeNode, type Node } from './serialized-node.js';
import { WordReader } from './serialized-text.js';
import { Unserializer } from './unserializer.js';

const MAX_ENCODING_LENGTH = 63;

export const NEEDS_LOAD = 'is in the format of `save` and `load`';
export const NEEDS_READ_RDS = 'is in the format of `saveRDS` and `readRDS`';

function readRoot(source: ByteReader): Node {
  const format = source.ascii(2);
  if (format === 'RD') throw new Refusal(NEEDS_LOAD);
  if (!/^([XB]\n|A[\r\n])$/.test(format)) throw new DataProblem('is no .rds file');
  source.littleEndian = format === 'B\n';
  const input = format.startsWith('A') ? new WordReader(source) : source;
  const version = input.int32();
  if (version !== 2 && version !== 3) throw new DataProblem(`has format version ${version}, which is not supported`);
  input.skipNumbers(2, 4);
  const encodingLength = version === 3 ? input.int32() : 0;
  if (encodingLength > MAX_ENCODING_LENGTH) throw corrupt('an impossible length');
  const root = new Unserializer(input, input.bytes(encodingLength).toString('latin1')).item('value');
  source.drain();
  return root;
}

export const readRds = (file: DataFile): Shape =>
  shapeOfRValue(describeNode(ByteReader.over(unpackedChunks(file), readRoot)));

/** The variables that `load()` binds, in the file's order. */
export function readRData(file: DataFile): Field[] {
  const root = ByteReader.over(unpackedChunks(file), (input) => {
    const magic = input.ascii(5);
    if (magic.startsWith('X\n')) throw new Refusal(NEEDS_READ_RDS);
    if (!/^RD[XBA][23]\n$/.test(magic)) throw new DataProblem('is no .RData file of version 2 or 3');
    return readRoot(input);
  });
  if (root.type === 'null') return [];
  if (!root.tags || !root.items) throw corrupt('it holds no list of variables');
  return root.items.map((item, i) => {
    const name = root.tags?.[i];
    if (!name) throw corrupt('a variable has no readable name');
    return { name, shape: shapeOfRValue(describeNode(item)) };
  });
}
