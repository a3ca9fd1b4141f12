/** A script's text, with each name's shape on hover. */
import { groupBy } from '../../../lattice/multimap.js';
import type { Step } from '../../../src/recognizer/pipeline.js';
import { isOpaque } from '../../pipeline/labels.js';
import type { ReportSource } from '../data.js';
import { html, span } from './dom.js';
import { familyOf, type Report } from './report.js';

const TOKEN =
  /(#.*)|("(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*')|`[^`]*`|(?<![\w.])(function|if|else|for|while|repeat|in)(?![\w.])/g;

interface Piece {
  readonly start: number;
  readonly end: number;
  readonly look: string;
  readonly shape?: number;
}

function piecesOf({ text, names }: ReportSource): Piece[] {
  const tokens = [...text.matchAll(TOKEN)].flatMap(({ index, 0: token, 1: comment, 2: string, 3: keyword }) => {
    const look = comment ? 'comment' : string ? 'string' : keyword && 'keyword';
    return look ? [{ start: index, end: index + token.length, look }] : [];
  });
  const shaped = names.map(([start, end, shape]) => ({ start, end, shape, look: 'shaped' }));
  return [...shaped, ...tokens].sort((a, b) => a.start - b.start);
}

function linesOf(source: ReportSource): HTMLElement[] {
  let line = html('div', { class: 'line' });
  const lines = [line];
  const write = (text: string, piece?: Piece): void => {
    text.split('\n').forEach((part, index) => {
      if (index > 0) lines.push((line = html('div', { class: 'line' })));
      const indent = line.hasChildNodes() || piece ? '' : (/^\s*/.exec(part)?.[0] ?? '');
      if (indent) line.append(span('indent', indent));
      const rest = part.slice(indent.length);
      if (rest) line.append(piece ? html('span', { class: piece.look, 'data-shape': piece.shape }, rest) : rest);
    });
  };
  let position = 0;
  for (const piece of piecesOf(source)) {
    if (piece.start < position) continue;
    write(source.text.slice(position, piece.start));
    write(source.text.slice(piece.start, piece.end), piece);
    position = piece.end;
  }
  write(source.text.slice(position).trimEnd());
  return lines;
}

export class SourceView {
  private readonly chooser = html('select', { 'aria-label': 'Script' });
  private readonly code = html('div', {
    class: 'code',
    tabindex: 0,
    role: 'group',
    'aria-label': 'Source. N and P move between names.',
  });
  private readonly tip = html('div', { class: 'tip', role: 'status' });
  private readonly bar = html(
    'div',
    { class: 'toolbar' },
    this.chooser,
    span('quiet', 'Point at a name for its shape'),
  );
  readonly element = html('section', { class: 'source', 'aria-label': 'Source' }, this.bar, this.code, this.tip);
  private readonly steps: ReadonlyMap<string, Step[]>;
  private file?: string;
  private lines: HTMLElement[] = [];
  private pointed?: HTMLElement;

  constructor(private readonly report: Report) {
    this.steps = groupBy(report.data.pipeline.steps, (step) => step.file);
    for (const { file } of report.data.sources)
      this.chooser.append(html('option', { value: file }, report.shortName(file)));
    this.chooser.addEventListener('change', () => this.show(this.chooser.value));
    this.code.addEventListener('pointerover', ({ target }) =>
      this.point(target instanceof HTMLElement ? target : undefined),
    );
    for (const event of ['pointerleave', 'blur', 'wheel'])
      this.code.addEventListener(event, () => this.point(undefined), { passive: true });
    this.code.addEventListener('keydown', ({ key }) => {
      if (key === 'n' || key === 'p') this.moveBy(key === 'n' ? 1 : -1);
    });
  }

  show(file: string, first = 0, last = first): void {
    const source = this.report.data.sources.find((other) => other.file === file);
    if (!source) return;
    if (file !== this.file) this.load(source);
    this.point(undefined);
    this.lines.forEach((line, index) => line.classList.toggle('current', index + 1 >= first && index < last));
    this.code.scrollTo(0, (this.lines[first - 1]?.offsetTop ?? 0) - this.code.clientHeight / 4);
  }

  private load(source: ReportSource): void {
    this.file = this.chooser.value = source.file;
    this.lines = linesOf(source);
    for (const step of this.steps.get(source.file) ?? []) {
      if (!isOpaque(step)) this.lines[step.line - 1]?.setAttribute('class', `line step ${familyOf(step)}`);
    }
    this.code.replaceChildren(html('div', { class: 'lines' }, this.lines));
  }

  private moveBy(offset: number): void {
    const names = [...this.code.querySelectorAll<HTMLElement>('.shaped')];
    const top =
      this.code.querySelector('.current')?.getBoundingClientRect().top ?? this.code.getBoundingClientRect().top;
    const next = this.pointed
      ? names[names.indexOf(this.pointed) + offset]
      : names.find((name) => name.getBoundingClientRect().top >= top);
    next?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    this.point(next ?? this.pointed);
  }

  private point(name: HTMLElement | undefined): void {
    const shape = this.report.data.shapes[Number(name?.dataset.shape)];
    this.pointed?.classList.remove('pointed');
    this.pointed = shape === undefined ? undefined : name;
    this.tip.replaceChildren();
    if (!name || shape === undefined) return;
    name.classList.add('pointed');
    this.tip.append(html('b', {}, name.textContent), ` ${shape}`);
    const { left, top, bottom } = name.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = this.tip;
    this.tip.style.left = `${Math.max(4, Math.min(left, innerWidth - offsetWidth - 8))}px`;
    this.tip.style.top = `${bottom + offsetHeight + 8 > innerHeight ? top - offsetHeight - 4 : bottom + 4}px`;
  }
}
