/** The pipeline in Mermaid and in Graphviz's DOT. */
import { groupBy } from '../../lattice/index.js';
import { shorten } from '../../lattice/text.js';
import type { Pipeline, Step } from '../../src/recognizer/pipeline.js';
import { printable } from '../terminal.js';
import { type Box, type Diagram, diagramOf, scriptOf } from './diagram.js';
import { baseName, detailOf, resultOf, verbOf } from './labels.js';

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

function linesOf(box: Box): string[] {
  const lines = box.type === 'files' ? [box.files[0].path, box.files[0].status] : box.steps.flatMap(stepLines);
  return lines.map((line) => printable(shorten(line, MAX_LINE)));
}

const isAssumed = (box: Box): boolean => box.type === 'steps' && box.steps[0].evidence === 'assumed';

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

export function renderMermaid(pipeline: Pipeline, all: boolean): string {
  const diagram = diagramOf(pipeline, all);
  const boxes = boxLines(diagram, {
    box(key, box) {
      const label = `"${linesOf(box).map(mermaidText).join('<br/>')}"`;
      return box.type === 'files' ? `${key}[(${label})]` : `${key}[${label}]${isAssumed(box) ? ':::assumed' : ''}`;
    },
    openGroup: (key, script) => `subgraph ${key}["${mermaidText(script)}"]`,
    closeGroup: 'end',
  });
  const arrows = diagram.mapEdges((_key, { label, assumed, loop }, from, to) => {
    const text = label ? `|"${mermaidText(printable(shorten(label, MAX_LINE)))}"|` : '';
    return `${from} ${assumed || loop ? '-.->' : '-->'}${text} ${to}`;
  });
  const body = [...boxes, ...arrows, 'classDef assumed stroke-dasharray: 5 4'];
  return ['flowchart TD', ...body.map((line) => `  ${line}`)].join('\n');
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
