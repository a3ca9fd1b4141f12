/** Lists and tables. A long one starts with its first items. */
import { button, type Child, html, span } from '../dom.js';

const FIRST_ITEMS = 200;
/** One press of a button adds no more than this, and neither does printing. */
const MORE_ITEMS = 1000;

/** Puts the first items into `holder`, and gives the button that adds more. */
export function fill<T>(
  holder: HTMLElement,
  items: readonly T[],
  toItem: (item: T) => Node,
  limit = FIRST_ITEMS,
): Child {
  let shown = 0;
  const add = (count: number): void => {
    holder.append(...items.slice(shown, (shown += count)).map((item) => toItem(item)));
    more.textContent = `${(items.length - shown).toLocaleString('en')} more`;
    more.hidden = shown >= items.length;
  };
  const showMore = (): void => {
    const [hadFocus, first] = [document.activeElement === more, holder.children.length];
    add(MORE_ITEMS);
    const added = holder.children[first];
    if (!hadFocus || !(added instanceof HTMLElement)) return;
    added.tabIndex = -1;
    (added.querySelector('a') ?? added).focus();
  };
  const more = button({ class: 'more' }, showMore);
  // A button for the last two would take their room.
  add(items.length > limit + 2 ? limit : items.length);
  return !more.hidden && more;
}

export function showAllIn(element: HTMLElement): void {
  // The items that are added may have lists of their own.
  for (let level = 0; level < 2; level++)
    for (const more of element.querySelectorAll<HTMLElement>('.more:not([hidden])')) more.click();
}

export function list<T>(tag: 'ul' | 'ol', items: readonly T[], toItem: (item: T) => Child[], limit?: number): Child[] {
  if (items.length === 0) return [];
  const holder = html(tag);
  return [holder, fill(holder, items, (item) => html('li', {}, toItem(item)), limit)];
}

/** The items in a line, with commas between them. */
export function inline<T>(items: readonly T[], toItem: (item: T) => Child[], limit?: number): Child[] {
  if (items.length === 0) return [];
  const holder = span('inline');
  return [holder, fill(holder, items, (item) => html('span', {}, toItem(item)), limit)];
}

export function table<T>(
  heads: string[],
  items: readonly T[],
  toCells: (item: T) => Child[][],
  limit?: number,
): Child[] {
  if (items.length === 0) return [];
  const rowOf = (tag: 'th' | 'td', cells: (Child | Child[])[]): HTMLElement =>
    html(
      'tr',
      {},
      cells.map((cell) => html(tag, {}, cell)),
    );
  const body = html('tbody');
  const more = fill(body, items, (item) => rowOf('td', toCells(item)), limit);
  return [html('table', {}, html('thead', {}, rowOf('th', heads)), body), more];
}

/** Labelled values, without those that are empty. */
export function facts(entries: Readonly<Record<string, Child | Child[]>>): Child {
  const rows = Object.entries(entries).flatMap(([label, value]) =>
    [value].flat().some(Boolean) ? [html('dt', {}, label), html('dd', {}, value)] : [],
  );
  return rows.length > 0 && html('dl', {}, rows);
}

/** Nothing, if there is nothing to put under the heading. */
export function section(title: string, ...content: (Child | Child[])[]): Child {
  return content.flat().some(Boolean) && html('section', {}, html('h3', {}, title), ...content);
}
