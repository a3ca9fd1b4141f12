// The program of the decoding thread (see thread.ts). It is plain JavaScript, since Node runs it as it is from the
// sources and from beside every bundle. Each task loads its own library.
import { Blob, Buffer } from 'node:buffer';
import { promisify } from 'node:util';
import { runAsWorker } from 'synckit';

const TASKS = {
  async unxz(packed, wanted) {
    const { XzReadableStream } = (await import('xz-decompress')).default;
    const reader = new XzReadableStream(new Blob([packed]).stream()).getReader();
    const parts = [];
    for (let size = 0; size < wanted;) {
      const { done, value } = await reader.read();
      if (done) return Buffer.concat(parts);
      parts.push(value);
      size += value.length;
    }
    // This frees the decoder for the next file. It objects if it has just come to the end by itself.
    await reader.cancel().catch(() => undefined);
    return Buffer.concat(parts, wanted);
  },

  async parquetFooter(footer) {
    const { parquetMetadata, parquetSchema } = await import('hyparquet/src/metadata.js');
    const metadata = parquetMetadata(footer, { geoparquet: false });
    const columns = parquetSchema(metadata).children.map(({ element }) => element);
    const rows = metadata.row_groups.reduce((sum, group) => sum + Number(group.num_rows), 0);
    return { columns, counts: [Number(metadata.num_rows), rows], notes: metadata.key_value_metadata ?? [] };
  },

  async zipEntries(file) {
    const yauzl = (await import('yauzl')).default;
    // To decode a name is also to refuse an archive for an entry such as `/`, which R accepts.
    const options = { decodeStrings: false };
    const archive = await (typeof file === 'string'
      ? promisify(yauzl.open)(file, options)
      : promisify(yauzl.fromBuffer)(Buffer.from(file.buffer, file.byteOffset, file.length), options));
    const entries = [];
    archive.on('entry', (entry) =>
      entries.push({
        name: entry.fileName.toString(),
        offset: entry.relativeOffsetOfLocalHeader,
        packedSize: entry.compressedSize,
        size: entry.uncompressedSize,
        method: entry.compressionMethod,
        isEncrypted: entry.isEncrypted(),
      }),
    );
    await new Promise((resolve, reject) => archive.on('end', resolve).on('error', reject));
    return entries;
  },
};

runAsWorker((task, ...args) => TASKS[task](...args));
