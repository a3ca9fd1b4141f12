/** The protocol library never finds the start of a message again after a bad header, so it gets only whole messages. */
import { Transform } from 'node:stream';

const START = /content-length:[ \t]*(\d{1,9})[ \t]*\r\n(?:[^\r\n]+\r\n)*\r\n/i;
const MAX_HEADER_BYTES = 1024;

/** Passes over whatever stands between messages. */
export function wholeMessages(): Transform {
  let unread: Buffer = Buffer.alloc(0);
  let owed = 0;
  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      unread = unread.length > 0 ? Buffer.concat([unread, chunk]) : chunk;
      while (unread.length > 0) {
        if (owed > 0) {
          const body = unread.subarray(0, owed);
          this.push(body);
          [unread, owed] = [unread.subarray(body.length), owed - body.length];
          continue;
        }
        const header = START.exec(unread.toString('latin1'));
        if (!header) {
          unread = unread.subarray(-MAX_HEADER_BYTES);
          break;
        }
        [unread, owed] = [unread.subarray(header.index + header[0].length), Number(header[1])];
        if (owed > 0) this.push(`Content-Length: ${owed}\r\n\r\n`);
      }
      done();
    },
  });
}
