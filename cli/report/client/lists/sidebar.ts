/** The lists from which a reader starts: results, files and findings, or what a search finds. */
import { type Address, parseAddress, subjectOf } from '../address.js';
import { type Child, html, span } from '../dom.js';
import type { Report } from '../report.js';
import { Tabs } from '../tabs.js';
import { fileGroups, findingGroups, resultGroups } from './groups.js';
import { quickHits, Search, stepHits } from './search.js';

const OFFSETS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

interface Panel {
  readonly name: string;
  readonly label: string;
  readonly count: number;
  readonly none: string;
  groups(): Node[];
}

function panelsOf(report: Report): readonly [Panel, ...Panel[]] {
  const { files, findings } = report.overview;
  return [
    {
      name: 'results',
      label: 'Results',
      count: report.listed.length,
      none: 'The code makes no model, table, figure or file.',
      groups: () => resultGroups(report),
    },
    {
      name: 'files',
      label: 'Files',
      count: files.length,
      none: 'The code names no data file.',
      groups: () => fileGroups(files),
    },
    {
      name: 'findings',
      label: 'Findings',
      count: findings.length,
      none: 'Nothing was found.',
      groups: () => findingGroups(report),
    },
  ];
}

export class Sidebar {
  readonly element: HTMLElement;
  private readonly list = html('div', { class: 'list', id: 'list' });
  private readonly panels: ReturnType<typeof panelsOf>;
  private readonly tabs: Tabs;
  private address: Address = {};
  private shown?: Panel | string;
  private filling = Promise.resolve();

  constructor(
    private readonly report: Report,
    set: (settings: Address) => void,
  ) {
    this.panels = panelsOf(report);
    const labels = this.panels.map(({ name, label, count }): [string, Child[]] => [
      name,
      [label, span('count', String(count))],
    ]);
    this.tabs = new Tabs(Object.fromEntries(labels), this.list, (list) => set({ list, q: undefined }));
    this.list.addEventListener('keydown', (event) => {
      const offset = OFFSETS[event.key];
      if (!offset) return;
      event.preventDefault();
      this.focusRow(offset);
    });
    this.list.addEventListener('focusin', () => this.keepOneTabStop());
    this.element = html('nav', { class: 'sidebar', 'aria-label': 'Contents' }, this.tabs.element, this.list);
  }

  async show(address: Address): Promise<void> {
    this.address = address;
    const panel = this.panels.find(({ name }) => name === address.list) ?? this.panels[0];
    const search = new Search(address.q);
    const wanted = search.isEmpty ? panel : search.text;
    this.tabs.select(panel.name);
    this.element.classList.toggle('searching', !search.isEmpty);
    if (wanted !== this.shown) {
      this.shown = wanted;
      if (search.isEmpty) this.fill(panel.groups(), panel.none);
      else this.filling = this.search(search);
    }
    await this.filling;
    this.markChosen();
  }

  async focusFirst(): Promise<void> {
    await this.filling;
    this.rows()[0]?.focus();
  }

  private async search(search: Search): Promise<void> {
    const hits = await quickHits(this.report, search);
    if (this.shown !== search.text) return;
    this.fill(hits, 'Searching…');
    const steps = await stepHits(this.report, search);
    if (this.shown !== search.text) return;
    if (hits.length === 0) this.fill(steps, 'Nothing matches.');
    else this.list.firstElementChild?.append(...steps);
  }

  private fill(groups: Node[], none: string): void {
    const hadFocus = this.list.contains(document.activeElement);
    this.list.replaceChildren(html('div', {}, groups.length > 0 ? groups : html('p', { class: 'quiet' }, none)));
    this.list.scrollTo(0, 0);
    if (hadFocus) this.rows()[0]?.focus();
  }

  private rows(): HTMLElement[] {
    return [...this.list.querySelectorAll<HTMLElement>('a, button:not([hidden])')];
  }

  private focusRow(offset: number): void {
    const rows = this.rows();
    rows[rows.findIndex((row) => row === document.activeElement) + offset]?.focus();
  }

  /** While a step on its way is looked at, a result stays the chosen row. */
  private markChosen(): void {
    const result = this.report.result(this.address.result);
    const chosen = [subjectOf(this.address), result && subjectOf({ result: this.report.listedFor(result).id })];
    for (const row of this.list.querySelectorAll('a')) {
      const isChosen = chosen.includes(subjectOf(parseAddress(row.hash)));
      if (isChosen && row.ariaCurrent === null) row.scrollIntoView({ block: 'nearest' });
      row.ariaCurrent = isChosen ? 'true' : null;
    }
    this.keepOneTabStop();
  }

  /** Tab passes over the list in one stop; arrow keys move within it. */
  private keepOneTabStop(): void {
    const rows = this.rows();
    const stop = rows.find((row) => row === document.activeElement) ?? rows.find((row) => row.ariaCurrent) ?? rows[0];
    for (const row of rows) row.tabIndex = row === stop ? 0 : -1;
  }
}
