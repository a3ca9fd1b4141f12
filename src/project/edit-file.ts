/** Applies changes that were worked out on a script's decoded text to its bytes, whatever their encoding and line ends. */
import { encodingOf, LINE_END } from './decode.js';
import { InputError } from './errors.js';
import { iconv } from './libraries.js';

/** Offsets into `Script.text`. The new text is ASCII, with `\n` line ends. */
export interface TextEdit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** `edits` are sorted and do not overlap. `text` has the file's lines, and its code in the file's columns. */
export function editFile(bytes: Buffer, text: string, edits: readonly TextEdit[]): Buffer {
  if (edits.length === 0) return bytes;
  const encoding = encodingOf(bytes);
  const encode = (part: string): Buffer => iconv().encode(part, encoding);
  const decode = (part: Buffer): string => iconv().decode(part, encoding, { stripBOM: false });
  const saved = decode(bytes);
  const lineEnds = [...saved.matchAll(LINE_END)];
  let [line, lineStart, passed, passedBytes] = [0, 0, 0, 0];

  /** The offset into the bytes, for offsets that never decrease. */
  const locate = (offset: number): number => {
    for (let end = text.indexOf('\n', lineStart); end >= 0 && end < offset; end = text.indexOf('\n', lineStart)) {
      [line, lineStart] = [line + 1, end + 1];
    }
    const previous = lineEnds[line - 1];
    const start = previous ? previous.index + previous[0].length : Number(saved.startsWith('\ufeff'));
    const stretch = saved.slice(passed, start + offset - lineStart);
    const end = passedBytes + encode(stretch).length;
    if (decode(bytes.subarray(passedBytes, end)) !== stretch) {
      throw new InputError(`the script is not valid ${encoding} before line ${line + 1}; save it in one encoding`);
    }
    [passed, passedBytes] = [passed + stretch.length, end];
    return end;
  };

  const parts: Buffer[] = [];
  for (const edit of edits) {
    parts.push(bytes.subarray(passedBytes, locate(edit.start)));
    parts.push(encode(edit.text.replaceAll('\n', (lineEnds[line] ?? lineEnds.at(-1))?.[0] ?? '\n')));
    locate(edit.end);
  }
  return Buffer.concat([...parts, bytes.subarray(passedBytes)]);
}
