/** The report's page: puts its parts together, and shows in each what the address asks for. */
import { type Address, subjectOf } from './address.js';
import { button, html, link } from './dom.js';
import { showAllIn } from './lists/blocks.js';
import { Sidebar } from './lists/sidebar.js';
import { type Navigated, Navigation } from './navigation.js';
import { openPart } from './parts.js';
import { Report } from './report.js';
import { SidePane } from './side-pane.js';
import { splitter } from './splitter.js';
import { viewOf } from './views/index.js';
import type { View } from './views/view.js';
import './style.css';

const failure = (error: unknown): HTMLElement =>
  html('p', { role: 'alert' }, `The report could not be read: ${String(error)}. Its file may be damaged.`);

class Page implements Navigated {
  private readonly navigation = new Navigation(this);
  private readonly sidebar: Sidebar;
  private readonly side: SidePane;
  private readonly main = html('main');
  private readonly details = html('section', { class: 'details', 'aria-label': 'Details', tabindex: 0 });
  private readonly searchBox = html('input', {
    type: 'search',
    placeholder: 'Search columns, results, files  ( / )',
    'aria-label': 'Search',
  });
  private described?: { readonly subject: string; readonly view: Promise<View> };

  constructor(private readonly report: Report) {
    this.sidebar = new Sidebar(report, (settings) => this.navigation.set(settings));
    this.side = new SidePane(report, this.navigation);
    this.searchBox.addEventListener('input', () => this.navigation.set({ q: this.searchBox.value }));
    document.addEventListener('keydown', (event) => this.onKey(event));
    addEventListener('beforeprint', () => showAllIn(this.details));
  }

  start(): void {
    const { sidebar, details } = this;
    const header = html(
      'header',
      {},
      html('h1', {}, this.report.overview.title),
      link({}, 'Audit'),
      this.searchBox,
      button({}, () => this.switchTheme(), 'Light / dark'),
    );
    this.main.append(
      sidebar.element,
      splitter(sidebar.element, '--list-width', 'Width of the lists'),
      details,
      splitter(details, '--details-width', 'Width of the details'),
      this.side.element,
    );
    document.body.append(header, this.main);
    this.navigation.start();
  }

  scroll(): number {
    return this.details.scrollTop;
  }

  show(address: Address, scroll: number): void {
    const isCurrent = (): boolean => this.navigation.address === address;
    const hadFocus = document.activeElement !== document.body;
    document.documentElement.dataset.theme = address.theme ?? '';
    if (this.searchBox.value !== (address.q ?? '')) this.searchBox.value = address.q ?? '';
    this.main.ariaBusy = 'true';
    const panes = this.describe(address, scroll).then(({ lines }) => {
      if (!isCurrent()) return;
      const shown = this.side.show(address, lines);
      // What had the focus may have gone with the details before, or with the other tab.
      if (hadFocus && !this.hasVisibleFocus()) this.details.focus({ preventScroll: true });
      return shown;
    });
    void Promise.all([panes, this.sidebar.show(address)])
      .catch((error: unknown) => this.details.replaceChildren(failure(error)))
      .finally(() => {
        if (isCurrent()) this.main.ariaBusy = 'false';
      });
  }

  private hasVisibleFocus(): boolean {
    const focused = document.activeElement;
    return focused !== null && focused !== document.body && focused.closest('[hidden]') === null;
  }

  private describe(address: Address, scroll: number): Promise<View> {
    const subject = subjectOf(address);
    if (subject === this.described?.subject) return this.described.view;
    const view = viewOf(this.report, address).then((made) => {
      if (this.described?.view !== view) return made;
      document.title = `${made.title} · ${this.report.overview.title}`;
      this.details.replaceChildren(html('div', {}, made.content));
      this.details.scrollTo(0, scroll);
      return made;
    });
    this.described = { subject, view };
    return view;
  }

  private switchTheme(): void {
    const { theme } = this.navigation.address;
    const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    this.navigation.set({ theme: isDark ? 'light' : 'dark' });
  }

  private onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const isSearching = target === this.searchBox;
    if (target instanceof HTMLInputElement && target.type === 'search' && !isSearching) return;
    if (key === '/' && !isSearching) this.searchBox.select();
    else if (isSearching && (key === 'Enter' || key === 'ArrowDown')) void this.sidebar.focusFirst();
    else if (key !== 'Escape') return;
    else if (this.searchBox.value === '') this.navigation.go({});
    else this.navigation.set({ q: undefined });
    event.preventDefault();
  }
}

openPart('overview')
  .then((overview) => new Page(new Report(overview)).start())
  .catch((error: unknown) => document.body.append(failure(error)));
