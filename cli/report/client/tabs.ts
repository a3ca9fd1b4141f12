/** A bar of tabs over one panel. */
import { button, type Child, html } from './dom.js';

export class Tabs {
  readonly element: HTMLElement;
  private readonly tabs: ReadonlyMap<string, HTMLElement>;

  constructor(
    labels: Readonly<Record<string, Child[]>>,
    private readonly panel: HTMLElement,
    choose: (name: string) => void,
  ) {
    const tabOf = (name: string, label: Child[]): HTMLElement =>
      button({ role: 'tab', id: `tab-${name}`, 'aria-controls': panel.id }, () => choose(name), ...label);
    this.tabs = new Map(Object.entries(labels).map(([name, label]) => [name, tabOf(name, label)]));
    const buttons = [...this.tabs.values()];
    this.element = html('div', { class: 'tabs', role: 'tablist' }, buttons);
    this.element.addEventListener('keydown', ({ key, target }) => {
      if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
      const at = buttons.findIndex((one) => one === target) + (key === 'ArrowLeft' ? -1 : 1);
      const next = buttons.at(at % buttons.length);
      next?.focus();
      next?.click();
    });
    panel.setAttribute('role', 'tabpanel');
  }

  select(chosen: string): void {
    for (const [name, tab] of this.tabs) {
      tab.setAttribute('aria-selected', String(name === chosen));
      tab.tabIndex = name === chosen ? 0 : -1;
    }
    this.panel.setAttribute('aria-labelledby', `tab-${chosen}`);
  }
}
