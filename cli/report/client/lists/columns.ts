/** All columns of a table, with a box that narrows them. */
import type { Column } from '../../data.js';
import { type Child, counted, html, span } from '../dom.js';
import { fill } from './blocks.js';
import { Search } from './search.js';

const FIRST_COLUMNS = 500;

export interface ColumnLook {
  /** The marked columns come first. */
  readonly marked: ReadonlySet<string>;
  readonly mark: string;
  /** Names the box among others on the page. */
  readonly label: string;
  name(column: string): Child;
}

export function columnList(columns: readonly Column[], look: ColumnLook): HTMLElement {
  const { marked, mark, label } = look;
  const sorted = columns.toSorted((a, b) => Number(marked.has(b.name)) - Number(marked.has(a.name)));
  const box = html('input', { type: 'search', placeholder: 'Find a column', 'aria-label': label });
  const count = html('span', { class: 'quiet', role: 'status' });
  const body = html('div', { class: 'column-items', tabindex: 0 });
  const toItem = ({ name, type, optional }: Column): HTMLElement =>
    html(
      'li',
      {},
      look.name(name),
      type && span('quiet', ` ${type}`),
      optional && span('quiet', ' (perhaps)'),
      marked.has(name) && html('mark', {}, mark),
    );
  const narrow = (): void => {
    const search = new Search(box.value);
    const found = sorted.filter(({ name }) => search.matches(name));
    const holder = html('ul');
    body.replaceChildren(holder, fill(holder, found, toItem, FIRST_COLUMNS) || '');
    count.textContent = (search.isEmpty ? '' : `${found.length} of `) + counted(columns.length, 'column');
  };
  box.addEventListener('input', narrow);
  narrow();
  return html('div', { class: 'columns' }, html('div', { class: 'column-search' }, box, count), body);
}
