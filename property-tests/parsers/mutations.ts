/** Makes damaged and swollen inputs of valid ones. A seed always gives the same input. */
import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import CFB from 'cfb';
import { unzipSync, zipSync } from 'fflate';
import { xlsWorkbook } from '../../test/data/xls.js';
import type { Input } from './readings.js';
import { type ParserName, PARSERS } from './table.js';

class Dice {
  private throws = 0;

  constructor(private readonly seed: string) {}

  below(limit: number): number {
    return createHash('sha1').update(`${this.seed} ${this.throws++}`).digest().readUint32LE() % Math.max(1, limit);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }
}

/** `size` is the number of bytes that an amplifier adds. */
type Mutation = (bytes: Buffer, dice: Dice, size: number) => Buffer;

const splice = (bytes: Buffer, at: number, dropped: number, put: Uint8Array): Buffer =>
  Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + dropped)]);

const COUNTS = [0n, 1n, 255n, 2n ** 15n, 2n ** 16n - 1n, 2n ** 24n, 2n ** 31n - 1n, 2n ** 31n, 2n ** 53n, -2n, -1n];

/** Counts and lengths mostly stand where a small number is beside zeros. */
const hugeCount: Mutation = (bytes, dice) => {
  const [field, width, isBig] = [Buffer.alloc(8), dice.pick([2, 4, 4, 8]), dice.below(2) === 0];
  field.writeBigInt64LE(dice.pick(COUNTS));
  const places = Array.from({ length: 20 }, () => dice.below(bytes.length));
  const low = places.find((at) => bytes[at] !== 0 && bytes[at + (isBig ? -1 : 1)] === 0) ?? dice.below(bytes.length);
  const value = field.subarray(0, width);
  return splice(bytes, isBig ? Math.max(0, low + 1 - width) : low, width, isBig ? value.reverse() : value);
};

const otherByte: Mutation = (bytes, dice) =>
  splice(bytes, dice.below(bytes.length), 1, Buffer.of(dice.pick([0, 0x7f, 0xff, dice.below(256), dice.below(256)])));
const cutShort: Mutation = (bytes, dice) => bytes.subarray(0, dice.below(bytes.length));
const gap: Mutation = (bytes, dice) => splice(bytes, dice.below(bytes.length), 1 + dice.below(16), Buffer.alloc(0));

function stretchOf(bytes: Buffer, dice: Dice): [at: number, stretch: Buffer] {
  const at = dice.below(bytes.length >> 2) * 4;
  return [at, bytes.subarray(at, at + dice.pick([1, 4, 8, 12, 16, 32, 80]))];
}

const longRun: Mutation = (bytes, dice, size) => {
  const [at, stretch] = stretchOf(bytes, dice);
  return splice(bytes, at, 0, Buffer.alloc(size, stretch.length > 0 ? stretch : 0));
};

const WORDS = [
  ...['__proto__', 'constructor', 'toString', 'null', 'true', '[]', '{}', '""', '-1', '0', '1e999', '99999999999'],
  ...['\0', '\r', '\n', '\t', '\u2028', '\ufeff', '\x1b[2J', '…', 'é', '😀', ...'"\'`\\$%&*#()[]{}<>|:;,=!?@~^/-. '],
];
const BRACKETS = ['[ ]', '{ }', '( )', '{"a": }', '[{"a": }]', '$( )', '${ }', '<a> </a>', 'c( )', '"$( )"', '-\t '];

const onTokens =
  (change: (tokens: string[], at: number, dice: Dice, size: number) => void): Mutation =>
  (bytes, dice, size) => {
    const tokens = bytes.toString().match(/\w+|[^]/gu) ?? [];
    change(tokens, dice.below(tokens.length), dice, size);
    return Buffer.from(tokens.join(''));
  };

const repeated = (text: string, size: number): string => text.repeat(size / (text.length || 1));

const otherWord = onTokens((tokens, at, dice) => tokens.splice(at, dice.below(2), dice.pick(WORDS)));
const strayToken = onTokens((tokens, at, dice) => tokens.splice(at, dice.below(4), dice.pick(tokens)));

/** Half of the runs end in what no pattern expects, which makes one backtrack. */
const manyTokens = onTokens((tokens, at, dice, size) => {
  const unit = dice.below(3) === 0 ? dice.pick([...' \t\na1-']) : tokens.slice(at, at + 1 + dice.below(5)).join('');
  tokens.splice(at, dice.pick([0, 0, 0, Infinity]), repeated(unit, size) + (dice.below(2) ? dice.pick(WORDS) : ''));
});

const deepNest = onTokens((tokens, at, dice, size) => {
  const [open = '', close = ''] = dice.pick(BRACKETS).split(' ');
  const depth = Math.min(dice.pick([150, 3000, Infinity]), size / (open + close).length);
  tokens[at] = open.repeat(depth) + tokens[at] + close.repeat(depth * dice.below(2));
});

/** The copies may differ in a word, so that each is another key, rule or variable. */
const manyLines: Mutation = (bytes, dice, size) => {
  const lines = bytes.toString().split(/(?<=\n)/);
  const at = dice.below(lines.length);
  const unit = lines.slice(at, at + dice.pick([1, 1, 2, 4])).join('') || '\n';
  const word = dice.pick(unit.match(/\w+/g) ?? ['']);
  const copy = dice.below(2) ? () => unit : (_: unknown, i: number) => unit.replace(word, `${word}${i}`);
  lines.splice(at, 0, Array.from({ length: size / (unit.length + 4) }, copy).join(''));
  return Buffer.from(lines.join(''));
};

/** Valid JSON stays valid, so that what follows the parser is reached. */
const otherValue: Mutation = (bytes, dice, size) => {
  const text = bytes.toString();
  const value = dice.pick([...text.matchAll(/(?<=: ?)(?:"[^"]*"|[\w.]+|\[[^[\]{}]*\]|\{[^[\]{}]*\})/g)]);
  if (!value) return otherWord(bytes, dice, size);
  const [own, depth] = [value[0], Math.floor(size / 64)];
  const put = dice.pick([
    ...['null', '1e999', '-1', '""', '[]', '{}', '[null]', '"constructor"', `[${own}]`, `{"__proto__":${own}}`],
    '['.repeat(depth * 16) + ']'.repeat(depth * 16),
    '{"kind":"list-opaque","element":'.repeat(depth) + own + '}'.repeat(depth),
    `[${repeated(`${own},`, size)}${own}]`,
  ]);
  return Buffer.from(text.slice(0, value.index) + put + text.slice(value.index + own.length));
};

const BINARY = { damage: [hugeCount, hugeCount, otherByte, otherByte, cutShort, gap], amplifiers: [longRun] };
const TEXT = {
  damage: [otherWord, otherWord, strayToken, strayToken, otherByte, cutShort, gap],
  amplifiers: [manyTokens, manyTokens, manyLines, deepNest],
};

const mutate: Mutation = (bytes, dice, size) => {
  const { damage, amplifiers } = bytes.includes(0) ? BINARY : TEXT;
  if (/^[[{]/.test(bytes.toString('latin1', 0, 1)) && dice.below(2)) return otherValue(bytes, dice, size);
  const steps = Array.from({ length: 1 + dice.below(3) }, () => dice.pick(damage));
  if (dice.below(4) === 0) steps[steps.length - 1] = dice.pick(amplifiers);
  return steps.reduce((sofar, step) => step(sofar, dice, size), bytes);
};

/** How many times larger than an amplifier's size a bomb is when it is unpacked. */
const BOMB = 256;

/** gzip's streams follow one another, so that one piece is packed only once. */
const gzipBomb: Mutation = (bytes, dice, size) => {
  const [at, stretch] = stretchOf(bytes, dice);
  const piece = gzipSync(Buffer.alloc(size - (size % stretch.length), stretch));
  const end = dice.pick([at, bytes.length]);
  return Buffer.concat([gzipSync(bytes.subarray(0, end)), ...Array(BOMB).fill(piece), gzipSync(bytes.subarray(end))]);
};

const inGzip: Mutation = (bytes, dice, size) => gzipSync(mutate(gunzipSync(bytes), dice, size));

const inZip: Mutation = (bytes, dice, size) => {
  const members = unzipSync(bytes);
  const name = dice.pick(Object.keys(members).filter((one) => !/theme|docProps|drawing|printer/.test(one)));
  const changed = mutate(Buffer.from(members[name] ?? []), dice, size * dice.pick([1, 1, 1, 16]));
  return Buffer.from(zipSync({ ...members, [name]: changed }, { level: 1, mtime: '2020-01-01' }));
};

const inCompoundFile: Mutation = (bytes, dice, size) =>
  xlsWorkbook(mutate(Buffer.from(CFB.find(CFB.parse(bytes), 'Workbook')?.content ?? []), dice, size));

/** By a file's first bytes. Damage from outside would seldom get past the container's own checks. */
const CONTAINERS: Readonly<Record<string, Mutation>> = { '1f8b': inGzip, '504b': inZip, d0cf: inCompoundFile };

export function inputOf(parser: ParserName, seed: number, size: number): Input {
  const dice = new Dice(`${parser} ${seed}`);
  const valid = dice.pick<Input>(PARSERS[parser]);
  const bytes = Buffer.from(valid.bytes);
  const inside = CONTAINERS[bytes.toString('hex', 0, 2)];
  if ((valid.reading === 'data' || valid.reading === 'schema') && dice.below(20) === 0)
    return { ...valid, bytes: gzipBomb(inside === inGzip ? gunzipSync(bytes) : bytes, dice, size) };
  return { ...valid, bytes: (inside && dice.below(4) > 0 ? inside : mutate)(bytes, dice, size) };
}
