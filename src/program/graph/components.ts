interface Visit<T> {
  readonly item: T;
  readonly index: number;
  readonly successors: Iterator<T>;
  lowest: number;
}

/**
 * The strongly connected components that the roots reach, each after all that it leads to (Tarjan's algorithm).
 * graphology-components recurses, so that a chain of a few thousand nodes overflows its stack.
 */
export function stronglyConnected<T>(roots: Iterable<T>, successors: (item: T) => Iterable<T>): T[][] {
  const components: T[][] = [];
  const indices = new Map<T, number>();
  const unplaced: T[] = [];
  const path: Visit<T>[] = [];
  const enter = (item: T): void => {
    const index = unplaced.push(item) - 1;
    indices.set(item, index);
    path.push({ item, index, lowest: index, successors: successors(item)[Symbol.iterator]() });
  };

  for (const root of roots) {
    if (!indices.has(root)) enter(root);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const next = visit.successors.next();
      if (!next.done) {
        const index = indices.get(next.value);
        if (index === undefined) enter(next.value);
        else visit.lowest = Math.min(visit.lowest, index);
        continue;
      }
      path.pop();
      const caller = path.at(-1);
      if (caller) caller.lowest = Math.min(caller.lowest, visit.lowest);
      if (visit.lowest < visit.index) continue;
      const component = unplaced.splice(visit.index);
      for (const item of component) indices.set(item, Infinity);
      components.push(component);
    }
  }
  return components;
}
