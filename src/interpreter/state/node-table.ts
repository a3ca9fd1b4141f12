import type { Expr } from '../../flowr/syntax.js';

const PAGE_BITS = 8;
const PAGE_SIZE = 2 ** PAGE_BITS;

/** A value per node. Ids are dense, so pages of an array are quicker than a map, and a fraction of its size. */
export class NodeTable<T> {
  private readonly pages = new Map<number, (T | undefined)[]>();

  get({ id }: Pick<Expr, 'id'>): T | undefined {
    return this.pages.get(id >> PAGE_BITS)?.[id & (PAGE_SIZE - 1)];
  }

  has(node: Pick<Expr, 'id'>): boolean {
    return this.get(node) !== undefined;
  }

  set({ id }: Pick<Expr, 'id'>, value: T): void {
    let page = this.pages.get(id >> PAGE_BITS);
    if (!page) this.pages.set(id >> PAGE_BITS, (page = new Array<T | undefined>(PAGE_SIZE).fill(undefined)));
    page[id & (PAGE_SIZE - 1)] = value;
  }

  forEach(visit: (value: T, node: Pick<Expr, 'id'>) => void): void {
    for (const [number, page] of this.pages) {
      for (const [i, value] of page.entries()) if (value !== undefined) visit(value, { id: number * PAGE_SIZE + i });
    }
  }
}
