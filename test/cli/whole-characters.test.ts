import { expect, test } from 'vitest';
import { commonAffixes, shorten, wholeSlice } from '../../lattice/index.js';
import { layOut } from '../project/folder.js';
import { shapeflow } from './command.js';

/** Half a pair: escaped by `JSON.stringify`, or replaced on its way to a stream. */
const HALF = /\\ud[89a-f]|\ufffd/i;

test('a cut falls between characters', () => {
  expect([wholeSlice('a😀b', 0, 2), wholeSlice('a😀b', 2), wholeSlice('a😀b', 1, 3)]).toEqual(['a', 'b', '😀']);
  expect([shorten('😀😀😀', 3), shorten('😀😀😀😀', 3)]).toEqual(['😀😀😀', '😀😀…']);
});

test('strings share only whole characters', () => {
  expect(commonAffixes(['a😀', 'a😁'])).toEqual({ prefix: 'a', suffix: '' });
  expect(commonAffixes(['\u{1f600}', '\u{1fa00}'])).toBeUndefined();
});

test.each(['shapes', 'shapes -f json', 'check', 'check -f json', 'pipeline --all', 'pipeline -f json'])(
  '%s shortens text to whole characters',
  (command) => {
    // One of the two lengths puts each limit inside a pair.
    const texts = ['', 'a'].map((start) => `"${start}${'😀'.repeat(1100)}"`);
    const code = texts.map((text) => `s <- ${text}\nd <- cars[cars$speed == ${text}, ]\nc(${text})$a\n`);
    const files = texts.flatMap((text, i) => [
      [`long${i}.R`, `${code[i]}either <- if (interactive()) "😀" else "😁"\n`],
      [`broken${i}.R`, `x ${text}\n`],
    ]);
    const { stdout, stderr } = shapeflow([...command.split(' '), '.'], { cwd: layOut(Object.fromEntries(files)) });
    expect(stdout).toContain('😀');
    expect(stdout + stderr).not.toMatch(HALF);
  },
);
