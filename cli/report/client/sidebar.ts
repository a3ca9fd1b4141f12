/** The lists from which a reader starts: results, files and findings, or what a search finds. */
import { groupBy } from '../../../lattice/multimap.js';
import type { FileEntry, Step } from '../../../src/recognizer/pipeline.js';
import { detailOf, FILE_STATUSES, isOpaque } from '../../pipeline/labels.js';
import type { ReportFinding } from '../data.js';
import { button, html, span } from './dom.js';
import { type Actions, isResult, type Report } from './report.js';
import { fileRow, placeText, row, section, stepRow } from './rows.js';
import type { Search } from './search.js';

const SEVERITIES = { error: 'Errors', warning: 'Warnings', notice: 'Notices' } as const;

export class Sidebar {
  private readonly list = html('div', { class: 'list', role: 'tabpanel' });
  private readonly tabs: HTMLElement[];
  readonly element: HTMLElement;
  private current = 0;
  private readonly panels: readonly { name: string; count: number; none: string; rows(): HTMLElement[] }[];

  constructor(
    private readonly report: Report,
    private readonly actions: Actions,
  ) {
    const { pipeline, findings } = report.data;
    const results = pipeline.steps.filter((step) => report.isEnd(step));
    this.panels = [
      {
        name: 'Results',
        count: results.length,
        none: 'No model, table or figure was found.',
        rows: () => this.resultRows(results),
      },
      {
        name: 'Files',
        count: pipeline.files.length,
        none: 'The code names no data file.',
        rows: () => this.fileRows(pipeline.files),
      },
      { name: 'Findings', count: findings.length, none: 'Nothing was found.', rows: () => this.findingRows(findings) },
    ];
    this.tabs = this.panels.map(({ name, count }, index) =>
      button({ role: 'tab' }, () => this.open(index), name, span('count', String(count))),
    );
    const bar = html('div', { class: 'tabs', role: 'tablist' }, this.tabs);
    bar.addEventListener('keydown', ({ key }) => {
      if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
      this.open((this.current + (key === 'ArrowLeft' ? this.tabs.length - 1 : 1)) % this.tabs.length);
      this.tabs[this.current]?.focus();
    });
    this.list.addEventListener('keydown', (event) => {
      if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
      event.preventDefault();
      this.focusRow(event.key === 'ArrowUp' ? -1 : 1);
    });
    this.list.addEventListener('focusin', () => this.keepOneTabStop());
    this.element = html('nav', { class: 'sidebar', 'aria-label': 'Contents' }, bar, this.list);
    this.open(0);
  }

  search(search: Search): void {
    if (search.isEmpty) {
      this.open(this.current);
      return;
    }
    const { pipeline, findings } = this.report.data;
    const steps = pipeline.steps.filter((step) => search.matchesStep(step));
    const revealing = (step: Step): HTMLElement => stepRow(this.report, step, () => this.actions.reveal(step));
    this.fill(undefined, 'Nothing matches.', [
      ...section('Models, tables and figures', steps.filter(isResult), (step) => this.resultRow(step)),
      ...section(
        'Data steps',
        steps.filter((step) => !isResult(step) && !isOpaque(step)),
        revealing,
      ),
      ...this.fileRows(pipeline.files.filter((file) => search.matchesFile(file))),
      ...this.findingRows(findings.filter(({ file, rule, message }) => search.matches(file, rule, message))),
      ...section('Opaque steps', steps.filter(isOpaque), revealing),
    ]);
  }

  /** Moves the focus by so many rows; from outside the list, to its first. */
  focusRow(offset: number): void {
    const rows = [...this.list.querySelectorAll('button')];
    const at = rows.findIndex((other) => other === document.activeElement);
    rows[at < 0 ? 0 : at + offset]?.focus();
  }

  /** Tab passes over the list in one stop; arrow keys move within it. */
  private keepOneTabStop(): void {
    const rows = [...this.list.querySelectorAll('button')];
    const stop = rows.find((other) => other === document.activeElement) ?? rows[0];
    for (const other of rows) other.tabIndex = other === stop ? 0 : -1;
  }

  private open(index: number): void {
    const panel = this.panels[index];
    this.current = index;
    if (panel) this.fill(index, panel.none, panel.rows());
  }

  private fill(tab: number | undefined, none: string, rows: HTMLElement[]): void {
    this.tabs.forEach((element, index) => {
      element.setAttribute('aria-selected', String(index === tab));
      element.tabIndex = index === this.current ? 0 : -1;
    });
    this.list.replaceChildren(html('div', {}, rows.length > 0 ? rows : html('p', { class: 'quiet' }, none)));
    this.list.scrollTo(0, 0);
    this.keepOneTabStop();
  }

  private resultRow(step: Step, place?: string): HTMLElement {
    const { report } = this;
    const first = report.beginningOf(step);
    const detail = step.kind === 'model-fit' ? detailOf(step) : first.code;
    return stepRow(report, step, () => this.actions.trace([step]), { name: report.titleOf(step), detail, place });
  }

  private resultRows(results: readonly Step[]): HTMLElement[] {
    return [...groupBy(results, (step) => step.file)].flatMap(([file, steps]) =>
      section(this.report.shortName(file), steps, (step) => this.resultRow(step, `:${step.line}`)),
    );
  }

  private fileRows(files: readonly FileEntry[]): HTMLElement[] {
    return FILE_STATUSES.flatMap((status) => {
      const own = files.filter((file) => file.status === status);
      return section(`Files: ${status}`, own, (file) => fileRow(file, () => this.actions.showFiles([file])));
    });
  }

  private findingRows(findings: readonly ReportFinding[]): HTMLElement[] {
    const findingRow = ({ severity, rule, file, line, message }: ReportFinding): HTMLElement =>
      row(
        () => this.actions.showSource(file, line),
        [span(`chip ${severity}`, rule ?? severity), span('place', placeText(file, line))],
        message,
      );
    return Object.entries(SEVERITIES).flatMap(([severity, title]) =>
      section(
        title,
        findings.filter((finding) => finding.severity === severity),
        findingRow,
      ),
    );
  }
}
