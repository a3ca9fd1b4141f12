/** The pane beside the details, with the graph or the code. */
import { type Address, subjectOf } from './address.js';
import { type Lines, SourceView } from './code/source.js';
import { html } from './dom.js';
import { GraphView } from './graph/graph-view.js';
import type { Navigation } from './navigation.js';
import type { Report } from './report.js';
import { Tabs } from './tabs.js';

/** With more steps than this, the graph takes seconds and waits until it is asked for. */
const MAX_STEPS_AT_START = 20_000;

export class SidePane {
  readonly element: HTMLElement;
  private readonly panel = html('div', { class: 'panel', id: 'panel' });
  private readonly tabs: Tabs;
  private readonly graph: GraphView;
  private readonly source: SourceView;
  private shownLines?: string;

  constructor(
    private readonly report: Report,
    navigation: Navigation,
  ) {
    this.tabs = new Tabs({ graph: ['Graph'], code: ['Code'] }, this.panel, (pane) => navigation.set({ pane }));
    this.graph = new GraphView(report, (link) => navigation.go(link));
    this.source = new SourceView(report, (code) => navigation.go({ code }));
    this.panel.append(this.graph.element, this.source.element);
    this.element = html('section', { class: 'side', 'aria-label': 'Graph and code' }, this.tabs.element, this.panel);
  }

  /** `own` are the lines of the address's subject. */
  async show(address: Address, own: Lines | undefined): Promise<void> {
    const { stepCount, scripts } = this.report.overview;
    const isGraph = address.pane ? address.pane !== 'code' : stepCount <= MAX_STEPS_AT_START;
    this.tabs.select(isGraph ? 'graph' : 'code');
    this.graph.element.hidden = !isGraph;
    this.source.element.hidden = isGraph;
    if (isGraph) {
      this.shownLines = undefined;
      return this.graph.show(address);
    }
    const lines = address.code ? { file: address.code, line: Number(address.line ?? 0) } : own;
    const key = JSON.stringify([subjectOf(address), lines]);
    if (key === this.shownLines) return;
    this.shownLines = key;
    return this.source.show(lines ?? { file: scripts[0] ?? '' });
  }
}
