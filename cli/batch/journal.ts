/** The output of `batch`, which is also its record of what is done. */
import {
  appendFileSync,
  createReadStream,
  existsSync,
  fstatSync,
  openSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { causeOf, InputError } from '../../src/project/errors.js';
import { attempt } from '../../src/project/file-tree.js';
import { absolutePath } from '../../src/project/paths.js';
import { isSameFile, isStream, statsOf, writeOutput, writing } from '../target/write.js';
import { type Status, STATUSES } from './protocol.js';

const NEWLINE = 0x0a;
const LEADING_LINES = 20;
const LINE_START = '{"schemaVersion":';

/** Each with its line end; the last may lack one. */
async function* linesOf(file: string): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      yield Buffer.concat([...pieces, chunk.subarray(start, (start = end + 1))]);
      pieces = [];
    }
    if (start < chunk.length) pieces.push(chunk.subarray(start));
  }
  if (pieces.length > 0) yield Buffer.concat(pieces);
}

function parseLine(text: string): { project: string; status: Status } | undefined {
  try {
    const { project, status } = JSON.parse(text) as { project?: unknown; status?: Status };
    return typeof project === 'string' && status && STATUSES.includes(status) ? { project, status } : undefined;
  } catch {
    return undefined;
  }
}

/** Whether one of the file's first lines is a project's. Notices may stand before it, after `> FILE 2>&1`. */
export async function holdsFinishedLines(file: string): Promise<boolean> {
  let count = 0;
  try {
    for await (const line of linesOf(file)) {
      if (line.includes('"schemaVersion"') && parseLine(line.toString())) return true;
      if (++count === LEADING_LINES) break;
    }
  } catch (error) {
    throw new InputError(`cannot read ${file}: ${causeOf(error)}; --force replaces it unread`);
  }
  return false;
}

/** A machine that goes down may leave zeros for the last bytes that it wrote. */
const isTorn = (text: string): boolean =>
  !text.endsWith('\n') && LINE_START.startsWith(text.slice(0, LINE_START.length).replace(/\0+$/, ''));

/** The status of each finished project, by absolute path. Cuts off a last line that a kill left unfinished. */
async function recover(file: string, onLine?: (line: string) => void): Promise<Map<string, Status>> {
  const finished = new Map<string, Status>();
  if (!existsSync(file)) return finished;
  let [bytes, number] = [0, 0];
  try {
    for await (const line of linesOf(file)) {
      const text = line.toString();
      const entry = parseLine(text);
      number++;
      if (entry && attempt(() => (onLine?.(text), true))) {
        finished.set(absolutePath(entry.project), entry.status);
        if (!text.endsWith('\n')) appendFileSync(file, '\n');
      } else if (!entry && isTorn(text)) {
        truncateSync(file, bytes);
      } else if (text.trim()) {
        const cause = text.startsWith(LINE_START) ? 'is damaged; remove it' : 'was not written by `shapeflow batch`';
        throw new Error(`line ${number} ${cause}`);
      }
      bytes += line.length;
    }
  } catch (error) {
    throw new InputError(`cannot resume ${file}: ${causeOf(error)}`);
  }
  return finished;
}

/** `exclusive`: it stops if another program writes the file, as a batch may that the lock could not keep off. */
function appenderTo(file: string, exclusive: boolean): Journal['append'] {
  const descriptor = writing(file, () => openSync(file, 'a'));
  let left = fstatSync(descriptor, { bigint: true });
  return (line) => {
    writing(file, () => {
      const found = exclusive ? statsOf(file) : left;
      if (!isSameFile(left, found) || found?.size !== left.size) {
        throw new InputError(`another program has changed ${file}; --resume continues`);
      }
      writeFileSync(descriptor, `${line}\n`);
      left = fstatSync(descriptor, { bigint: true });
    });
  };
}

export interface Journal {
  /** By absolute path. */
  readonly finished: ReadonlyMap<string, Status>;
  readonly append: (line: string) => void;
}

/** Without a file, the lines go to standard output. A file that is not resumed starts empty. `onLine` gets those that it keeps. */
export async function openJournal(
  file: string | undefined,
  resume: boolean,
  onLine?: (line: string) => void,
): Promise<Journal> {
  if (file === undefined) return { finished: new Map(), append: (line) => process.stdout.write(`${line}\n`) };
  if (isStream(file)) return { finished: new Map(), append: appenderTo(file, false) };
  if (!resume) writeOutput(file, []);
  return { finished: await recover(file, onLine), append: appenderTo(file, true) };
}
