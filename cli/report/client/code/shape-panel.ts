/** The panel under the code that tells a name's shape. */
import type { ShownShape } from '../../data.js';
import { code, html, paragraph, span } from '../dom.js';
import { columnList } from '../lists/columns.js';

export class ShapePanel {
  readonly element = html('div', { class: 'shape' });

  constructor() {
    this.clear();
  }

  clear(): void {
    this.element.replaceChildren(html('p', { class: 'quiet' }, 'Point at a name to see its shape there.'));
  }

  show(name: string, { text, table, made }: ShownShape): void {
    const notes = [
      table &&
        !table.isComplete &&
        (table.columns.length > 0 ? 'It may have other columns.' : 'Its columns are not known.'),
      made && `The new columns are made on line ${made.line}.`,
    ].filter(Boolean);
    const head = paragraph(html('b', {}, name), ' ', code(text), ' ', span('quiet', notes.join(' ')));
    head.role = 'status';
    this.element.replaceChildren(head);
    if (!table?.columns.length) return;
    const look = { marked: new Set(made?.columns), mark: 'new', label: `Find a column of ${name}`, name: code };
    this.element.append(columnList(table.columns, look));
  }
}
