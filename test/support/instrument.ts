/** Rewrites R code so that every definition reports its value to observe.R. Lines stay where they are. */
import type { Expr, Script } from '../../src/flowr/syntax.js';
import { isCallTo, nameOrString, rootOfTarget, sourceText, walk } from '../../src/flowr/walk.js';

/** A place that defines a variable. */
export interface Site {
  readonly name: string;
  /** The name as written, or the call that binds it. */
  readonly node: Expr;
  readonly binder: Expr;
}

interface Insertion {
  readonly at: number;
  readonly text: string;
}

const OBSERVE = 'getOption("shapeflow.observe")';
/** Code in these is data, which the program may inspect. */
export const QUOTING = ['quote', 'bquote', 'substitute', 'expression', 'alist', '~', 'expr', 'quo', 'exprs', 'quos'];

export const rString = (text: string): string => JSON.stringify(text);

/**
 * Appends the script's sites to `sites`, whose positions number them. `calls` are further sites that syntax does not
 * show (`load()`, `:=`); their variables are observed once the call has returned.
 */
export function instrument(script: Script, sites: Site[], calls: readonly Site[] = []): string {
  const openings: Insertion[] = [];
  const closings: Insertion[] = [];
  const wrap = (node: Expr, before: string, after: string): void => {
    openings.push({ at: node.end - sourceText(node).length, text: before });
    closings.push({ at: node.end, text: after });
  };
  const observe = (site: Site, more: string): void =>
    wrap(site.binder, `${OBSERVE}(${sites.push(site)}L, (`, `)${more})`);

  for (const site of calls) if (site.binder.script === script) observe(site, `, ${rString(site.name)}`);
  walk(script.body, (node) => {
    if (node.kind === 'for') {
      const { name } = node.variable;
      const number = sites.push({ name, node: node.variable, binder: node });
      wrap(node.body, `{ ${OBSERVE}(${number}L, NULL, ${rString(name)}); `, ' }');
    } else if (node.kind === 'assign') {
      const root = rootOfTarget(node.target);
      const name = nameOrString(root);
      if (root && name !== undefined) {
        const variable = `, ${rString(name)}, ${node.outer ? 'TRUE' : 'FALSE'}`;
        observe({ name, node: root, binder: node }, root === node.target ? '' : variable);
      }
    }
    return !isCallTo(node, ...QUOTING);
  });

  // At one offset, inner nodes close first and outer nodes open first; the sort is stable.
  const insertions = [...closings.toReversed(), ...openings].sort((a, b) => a.at - b.at);
  const pieces = insertions.map(({ at, text }, i) => script.text.slice(insertions[i - 1]?.at ?? 0, at) + text);
  return pieces.join('') + script.text.slice(insertions.at(-1)?.at ?? 0);
}
