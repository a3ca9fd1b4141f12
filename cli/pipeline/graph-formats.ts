/** The pipeline in Mermaid and in Graphviz's DOT. */
import { groupBy } from '../../lattice/index.js';
import { shorten } from '../../lattice/text.js';
import type { FileEntry, Pipeline, Step } from '../../src/recognizer/pipeline.js';
import { plural, printable } from '../terminal.js';
import { type Box, type Diagram, diagramOf, scriptOf } from './diagram.js';
import { baseName, detailOf, resultOf, verbOf } from './labels.js';
import { type Simplified, simplify } from './simplify.js';

const MAX_LINE = 60;

function stepLines(step: Step): string[] {
  const result = resultOf(step);
  const marks = `${step.evidence === 'assumed' ? ' (assumed)' : ''}${step.dead ? ' (never runs)' : ''}`;
  return [
    `${verbOf(step.kind)}${result ? ` → ${result}` : ''}${marks}`,
    detailOf(step),
    `${baseName(step.file)}:${step.line}`,
  ];
}

const isAssumed = (box: Box): boolean =>
  box.type === 'steps' && box.steps.some(({ evidence }) => evidence === 'assumed');

/** `3 filter, 1 mutate`. */
const tally = (steps: readonly Step[]): string =>
  [...groupBy(steps, ({ kind }) => verbOf(kind))].map(([verb, { length }]) => `${length} ${verb}`).join(', ');

function foldedLines(steps: readonly [Step, ...Step[]]): string[] {
  const [first, last] = [steps[0], steps.at(-1) ?? steps[0]];
  const lines = [...new Set(steps.map(({ line }) => line))].sort((a, b) => a - b);
  const result = resultOf(last);
  const assumed = steps.filter(({ evidence }) => evidence === 'assumed').length;
  const marks = `${assumed > 0 ? ` (${assumed} assumed)` : ''}${steps.every(({ dead }) => dead) ? ' (never run)' : ''}`;
  return [
    `${plural(steps.length, 'step')}${result ? ` → ${result}` : ''}${marks}`,
    tally(steps),
    `${baseName(first.file)}:${lines[0] ?? ''}${lines.length > 1 ? `-${lines.at(-1) ?? ''}` : ''}`,
  ];
}

function fileLines(files: readonly [FileEntry, ...FileEntry[]]): string[] {
  const [{ path, status }] = files;
  if (files.length === 1) return [path, status];
  return [plural(files.length, 'file'), files.map((file) => baseName(file.path)).join(', '), status];
}

function wholeLines(box: Box): string[] {
  if (box.type === 'files') return fileLines(box.files);
  if (box.type === 'script') return [box.script, plural(box.steps.length, 'step'), tally(box.steps)];
  return box.steps.length === 1 ? stepLines(box.steps[0]) : foldedLines(box.steps);
}

const linesOf = (box: Box): string[] => wholeLines(box).map((line) => printable(shorten(line, MAX_LINE)));

interface Notation {
  box(key: string, box: Box): string;
  openGroup(key: string, script: string): string;
  readonly closeGroup: string;
}

function boxLines(diagram: Diagram, notation: Notation): string[] {
  const groups = groupBy(diagram.nodeEntries(), ({ attributes }) => scriptOf(attributes));
  return [...groups].flatMap(([script, members], index) => {
    const boxes = members.map(({ node, attributes }) => notation.box(node, attributes));
    if (script === undefined) return boxes;
    return [
      notation.openGroup(`script${index + 1}`, printable(script)),
      ...boxes.map((line) => `  ${line}`),
      notation.closeGroup,
    ];
  });
}

/** The marks that mean nothing to Mermaid where they stand so: in a name, around a formula, before a line number. */
const HARMLESS = /(?<=[\p{L}\p{N}])_(?=[\p{L}\p{N}])|(?<= )~(?= )|:(?=[\d ])/u;
const MERMAID_CHARACTER = new RegExp(`(${HARMLESS.source})|[^\\p{L}\\p{N} .,=+/()?!^→…-]`, 'gu');

/**
 * Mermaid reads HTML, Markdown, icons and its own directives in a label, so all but plain characters go by number. It
 * takes even a numbered `$$` for TeX and `fa:fa-` for an icon, unless a zero-width space parts them.
 */
const mermaidText = (text: string): string =>
  text
    .replace(/\$(?=\$)|:(?=fa-)/g, '$&\u200b')
    .replace(MERMAID_CHARACTER, (char, harmless?: string) => harmless ?? `#${char.codePointAt(0) ?? 0};`);

/** Mermaid's `maxEdges` and `maxTextSize`. They are among its `secure` settings, which a diagram cannot raise. */
const MERMAID_LIMITS = { edges: 500, characters: 50_000 } as const;

function mermaidOf({ diagram, changes }: Simplified): string {
  // The key of a script's box holds its path.
  const ids = new Map(
    diagram.filterNodes((_key, { type }) => type === 'script').map((key, i) => [key, `whole${i + 1}`]),
  );
  const idOf = (key: string): string => ids.get(key) ?? key;
  const boxes = boxLines(diagram, {
    box(key, box) {
      const label = `"${linesOf(box).map(mermaidText).join('<br/>')}"`;
      if (box.type === 'script') return `${idOf(key)}[[${label}]]`;
      return box.type === 'files' ? `${key}[(${label})]` : `${key}[${label}]${isAssumed(box) ? ':::assumed' : ''}`;
    },
    openGroup: (key, script) => `subgraph ${key}["${mermaidText(script)}"]`,
    closeGroup: 'end',
  });
  const arrows = diagram.mapEdges((_key, { label, assumed, loop }, from, to) => {
    const text = label ? `|"${mermaidText(printable(shorten(label, MAX_LINE)))}"|` : '';
    return `${idOf(from)} ${assumed || loop ? '-.->' : '-->'}${text} ${idOf(to)}`;
  });
  const note = ["Simplified to fit Mermaid's limits", ...changes, 'The formats html and dot show every step'];
  const notes = changes.length > 0 ? [`simplified>"${note.map(printable).map(mermaidText).join('<br/>')}"]`] : [];
  const body = [...notes, ...boxes, ...arrows, 'classDef assumed stroke-dasharray: 5 4'];
  return `${['flowchart TD', ...body.map((line) => `  ${line}`)].join('\n')}\n`;
}

export function renderMermaid(pipeline: Pipeline, all: boolean): string {
  const fits = (version: Simplified): boolean =>
    version.diagram.size <= MERMAID_LIMITS.edges && mermaidOf(version).length <= MERMAID_LIMITS.characters;
  return mermaidOf(simplify(diagramOf(pipeline, all), fits));
}

/** Graphviz decodes backslash escapes and HTML entities in a quoted label. */
const dotText = (text: string): string => text.replace(/["\\]/g, '\\$&').replace(/&(?=#?\w+;)/g, '&amp;');

export function renderDot(pipeline: Pipeline, all: boolean): string {
  const diagram = diagramOf(pipeline, all);
  const boxes = boxLines(diagram, {
    box(key, box) {
      const look = box.type === 'files' ? ', shape=cylinder' : isAssumed(box) ? ', style="rounded,dashed"' : '';
      return `${key} [label="${linesOf(box).map(dotText).join('\\n')}"${look}];`;
    },
    openGroup: (key, script) => `subgraph cluster_${key} { label="${dotText(script)}";`,
    closeGroup: '}',
  });
  const arrows = diagram.mapEdges((_key, { label, assumed, loop }, from, to) => {
    const attributes = [
      ...(label ? [`label="${dotText(printable(shorten(label, MAX_LINE)))}"`] : []),
      ...(loop ? ['style=dotted', 'constraint=false'] : assumed ? ['style=dashed'] : []),
    ];
    return `${from} -> ${to}${attributes.length > 0 ? ` [${attributes.join(', ')}]` : ''};`;
  });
  const body = ['node [shape=box, style=rounded];', ...boxes, ...arrows];
  return ['digraph pipeline {', ...body.map((line) => `  ${line}`), '}'].join('\n');
}
