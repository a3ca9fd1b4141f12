/** R's serialization with `ascii = TRUE`, in which each number and each string is one word. */
import type { ByteReader } from './bytes.js';
import { corrupt } from './problem.js';
import type { SerializedInput } from './unserializer.js';

const NA_INTEGER = -(2 ** 31);
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', v: '\v', b: '\b', r: '\r', f: '\f', a: '\x07' };

const unescaped = (word: string): string =>
  word.replace(/\\([0-7]{1,3}|.)/g, (_, code: string) =>
    /^[0-7]/.test(code) ? String.fromCharCode(parseInt(code, 8)) : (ESCAPES[code] ?? code),
  );

export class WordReader implements SerializedInput {
  constructor(private readonly source: ByteReader) {}

  private word(): string {
    for (;;) {
      const line = this.source.line().trim();
      if (line !== '') return line;
    }
  }

  int32(): number {
    const word = this.word();
    if (!/^(NA|-?\d{1,10})$/.test(word)) throw corrupt('a number was expected');
    return word === 'NA' ? NA_INTEGER : Number(word) | 0;
  }

  double(): number {
    return Number(this.word());
  }

  bytes(count: number): Buffer {
    const bytes = Buffer.from(count === 0 ? '' : unescaped(this.word()), 'latin1');
    if (bytes.length !== count) throw corrupt('a string has another length than it says');
    return bytes;
  }

  skip(count: number): void {
    this.bytes(count);
  }

  skipNumbers(count: number): void {
    for (let i = 0; i < count; i++) this.word();
  }
}
