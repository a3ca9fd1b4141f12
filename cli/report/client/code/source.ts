/** A script's text, and the shape of the name that the reader points at. */
import type { Place, ScriptText } from '../../data.js';
import { html } from '../dom.js';
import type { Report } from '../report.js';
import { linesOf } from './lines.js';
import { ShapePanel } from './shape-panel.js';

/** A pointer on its way to the panel passes other names. */
const DWELL_MS = 200;

export interface Lines extends Place {
  readonly endLine?: number;
}

export class SourceView {
  readonly element: HTMLElement;
  private readonly chooser = html('select', { 'aria-label': 'Script' });
  private readonly code = html('div', {
    class: 'code',
    tabindex: 0,
    role: 'group',
    'aria-label': 'Code. N and P move between names.',
  });
  private readonly panel = new ShapePanel();
  private wanted?: Lines;
  private script?: ScriptText;
  private lines: HTMLElement[] = [];
  private pointed?: HTMLElement;
  private dwelling?: number;

  constructor(
    private readonly report: Report,
    choose: (file: string) => void,
  ) {
    for (const file of report.overview.scripts) this.chooser.append(html('option', { value: file }, file));
    this.chooser.addEventListener('change', () => choose(this.chooser.value));
    this.code.addEventListener('pointerover', ({ target }) => {
      this.dwelling = window.setTimeout(() => this.point(target), DWELL_MS);
    });
    this.code.addEventListener('pointerout', () => clearTimeout(this.dwelling));
    this.code.addEventListener('click', ({ target }) => this.point(target));
    this.code.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      if ((key === 'n' || key === 'p') && !ctrlKey && !metaKey) this.moveBy(key === 'n' ? 1 : -1);
    });
    const bar = html('div', { class: 'toolbar' }, this.chooser);
    this.element = html('div', { class: 'source' }, bar, this.code, this.panel.element);
  }

  async show(wanted: Lines): Promise<void> {
    const { file, line = 0, endLine = line } = (this.wanted = wanted);
    const script = await this.report.script(file);
    if (this.wanted !== wanted) return;
    if (!script || script !== this.script) this.load(file, script);
    this.lines.forEach((one, index) => one.classList.toggle('current', index + 1 >= line && index < endLine));
    this.code.scrollTo(0, (this.lines[line - 1]?.offsetTop ?? 0) - this.code.clientHeight / 4);
  }

  private load(file: string, script: ScriptText | undefined): void {
    this.script = script;
    this.chooser.value = file;
    this.lines = script ? linesOf(script) : [];
    this.pointed = undefined;
    this.panel.clear();
    this.code.replaceChildren(
      script ? html('div', { class: 'lines' }, this.lines) : html('p', {}, `The text of ${file} is not in the report.`),
    );
  }

  private moveBy(offset: number): void {
    const names = [...this.code.querySelectorAll<HTMLElement>('.shaped')];
    const { top } = (this.code.querySelector('.current') ?? this.code).getBoundingClientRect();
    const next = this.pointed
      ? names[names.indexOf(this.pointed) + offset]
      : names.find((name) => name.getBoundingClientRect().top >= top);
    next?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    this.point(next);
  }

  private point(name: EventTarget | null | undefined): void {
    if (!(name instanceof HTMLElement) || name === this.pointed) return;
    const shape = this.script?.shapes[Number(name.dataset.shape)];
    if (!shape) return;
    this.pointed?.classList.remove('pointed');
    this.pointed = name;
    name.classList.add('pointed');
    this.panel.show(name.textContent, shape);
  }
}
