import { DirectedGraph } from 'graphology';
import { expect, it } from 'vitest';
import type { Diagram } from '../../cli/pipeline/diagram.js';
import { simplify } from '../../cli/pipeline/simplify.js';
import type { Step } from '../../src/recognizer/pipeline.js';
import { layOut } from '../project/folder.js';
import { shapeflow } from './command.js';

const times = (count: number, line: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => line(i)).join('\n');
const scripts = (count: number, code: (i: number) => string) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`part ${i}.R`, code(i)]));
const chain = (length: number) => `d <- read.csv("d.csv")\n${times(length, (i) => `d <- subset(d, x > ${i})`)}`;
/** No two of its steps can share a box. */
const ladder = (length: number) =>
  `d <- read.csv("d.csv")\n${times(length, (i) => `d <- subset(d, x > ${i})\nm${i} <- lm(y ~ x, d)`)}`;

function mermaid(files: Record<string, string>) {
  const { stdout } = shapeflow(['pipeline', '.', '-f', 'mermaid'], { cwd: layOut(files) });
  const arrows = [...stdout.matchAll(/^ {2}(\S+) -\.?->.* (\S+)$/gm)];
  const boxes = new Set(stdout.match(/(?<=^ +)\w+(?=\[)/gm));
  expect(stdout.length).toBeLessThanOrEqual(50_000);
  expect(arrows.length).toBeLessThanOrEqual(500);
  expect(arrows.length).toBe(stdout.match(/ -\.?->/g)?.length ?? 0);
  for (const [, from, to] of arrows) expect([boxes.has(from ?? ''), boxes.has(to ?? '')]).toEqual([true, true]);
  return { text: stdout, arrows: arrows.length, note: /simplified>"(.*)"/.exec(stdout)?.[1] };
}

it('leaves 500 arrows as they are, and folds 501', () => {
  expect(mermaid({ 'a.R': chain(499) })).toMatchObject({ arrows: 500, note: undefined });
  const { text, note } = mermaid({ 'a.R': chain(500) });
  expect(note).toContain('like steps and files share a box');
  expect(text).toContain('500 steps → d<br/>500 filter<br/>a.R:2-501');
});

it('folds a diagram that is too long, though it has few arrows', () => {
  const { note } = mermaid({
    'a.R': `d <- read.csv("d.csv")\n${times(300, () => `d <- subset(d, x == "${'%'.repeat(50)}")`)}`,
  });
  expect(note).toContain('share a box');
});

it('joins the successive steps of one long script', () => {
  const { text, note } = mermaid({ 'a.R': ladder(300) });
  expect(note).toContain('successive steps of a.R share a box');
  expect(text).toContain('2 steps → d<br/>1 fit, 1 filter<br/>a.R:3-4');
});

it('draws only as many scripts as one box as it must, the largest first', () => {
  const { text, note } = mermaid({ 'small.R': ladder(20), 'middle.R': ladder(260), 'the large.R': ladder(270) });
  expect(note).toContain('1 of 3 scripts drawn as one box<br/>successive steps of middle.R');
  expect(text).toContain('[["the large.R<br/>541 steps<br/>1 load, 270 filter, 270 fit"]]');
  expect(text).toContain('small.R:41');
});

it('leaves out the files between scripts', () => {
  const copy = (i: number) => `d <- read.csv("${i}.csv")\nwrite.csv(d, "${i + 1}.csv")`;
  const { note, arrows } = mermaid(scripts(300, copy));
  expect(note).toContain('files are left out');
  expect(arrows).toBe(299);
});

it('leaves out the last scripts if nothing else is enough', () => {
  const whole: Diagram = new DirectedGraph();
  for (const file of 'abcde') whole.addNode(file, { type: 'steps', steps: [{ id: file, file, kind: 'plot' } as Step] });
  const { diagram, changes } = simplify(whole, (version) => version.diagram.order <= 3);
  expect(diagram.mapNodes((_key, box) => box.type === 'script' && box.script)).toEqual(['a', 'b', 'c']);
  expect(changes.at(-1)).toBe('the last 2 of 5 scripts are left out');
});
