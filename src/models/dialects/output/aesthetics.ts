/** The columns that the mappings and facets of a ggplot name. */
import { cached, isKind, MAX_CODE_DEPTH, type Names } from '../../../../lattice/index.js';
import { lookAhead } from '../../../flowr/look-ahead.js';
import type { Expr, Name, Script } from '../../../flowr/syntax.js';
import { isCallTo, nameOrString, walk } from '../../../flowr/walk.js';
import type { Call, Code } from '../../call.js';
import { allKnown } from '../../shared/text.js';
import { columnsNamedIn, looksUpByName, surelyEvaluated, variablesIn } from '../formula/formula.js';
import { isPronounAccess } from '../tidy/eval/deparse.js';
import { embraced, inject, type Operand, pronounColumn, subcode, unquoted } from '../tidy/eval/injection.js';

export interface Aesthetic {
  /** The columns that it may read; `undefined` stands for any. */
  readonly reads: Names | undefined;
  /** Those that it surely reads, and for which no variable can stand in. */
  readonly needs: Names;
}

export const ANY_AESTHETIC: Aesthetic = { reads: undefined, needs: [] };

export const together = (parts: readonly Aesthetic[]): Aesthetic => ({
  reads: allKnown(parts.map(({ reads }) => reads))?.flat(),
  needs: parts.flatMap(({ needs }) => needs),
});

/** The code runs when the plot is drawn, so a variable that is assigned further down counts. */
function mayBeVariable(call: Call, { expr, scope }: Code, name: string): boolean {
  if (call.isAssigned(name, scope) || call.peek(name, scope)) return true;
  return isBoundIn(expr.script, name);
}

const isBoundIn = (script: Script, name: string): boolean =>
  lookAhead(script, `binds ${name}`, (now) => namesBoundIn(now).has(name));

const namesBoundIn = cached(({ body }: Script): ReadonlySet<string> => {
  const names = new Set<string>();
  walk(body, (node) => {
    const target = node.kind === 'assign' ? node.target : node.kind === 'for' ? node.variable : undefined;
    const name = nameOrString(target);
    if (name !== undefined) names.add(name);
  });
  return names;
});

const STATISTICS = /^(count|density|n|prop|ncount|ndensity|scaled|level|nlevel|width|ecdf)$/;

/** `..density..` and `after_stat(density)` are what a statistic computes. */
function isComputed(node: Name): boolean {
  let outer: Expr | undefined = node;
  while (outer && !isCallTo(outer, 'after_stat', 'stat')) outer = outer.parent;
  return /^\.\..+\.\.$/.test(node.name) || (outer !== undefined && STATISTICS.test(node.name));
}

/** `.data[[v]]`, `{{ x }}` or `!!x`; `undefined` for other code. */
function indirectAesthetic(call: Call, code: Code, depth: number): Aesthetic | undefined {
  const { expr } = code;
  if (isPronounAccess(expr, '.data')) {
    const name = pronounColumn(call, code);
    return name === undefined ? ANY_AESTHETIC : { reads: [name], needs: [name] };
  }
  if (!embraced(expr) && !unquoted(expr)) return undefined;
  const injected = inject(call, { code });
  const isStuck = injected.code?.expr === expr || depth >= MAX_CODE_DEPTH.forwarding;
  return isStuck ? ANY_AESTHETIC : aestheticOf(call, injected, depth + 1);
}

export function aestheticOf(call: Call, { code, value }: Operand, depth = 0): Aesthetic {
  if (!code) return isKind(value, 'vector', 'null') ? together([]) : ANY_AESTHETIC;
  const required = surelyEvaluated(code.expr, {});
  const variables = new Set<Expr>(variablesIn(code.expr));
  const parts: Aesthetic[] = [];
  walk(code.expr, (node) => {
    const here = subcode(code, node);
    const indirect = indirectAesthetic(call, here, depth);
    if (indirect) parts.push(required.has(node) ? indirect : { ...indirect, needs: [] });
    else if (looksUpByName(node)) parts.push({ reads: columnsNamedIn(call, here), needs: [] });
    else if (node.kind === 'name' && variables.has(node) && !node.namespace && !isComputed(node)) {
      const { name } = node;
      const isNeeded = required.has(node) && !mayBeVariable(call, code, name);
      parts.push(name.startsWith('.') ? ANY_AESTHETIC : { reads: [name], needs: isNeeded ? [name] : [] });
    }
    return !indirect;
  });
  return together(parts);
}

/** Base R's names of graphical parameters, and American spellings. */
const SYNONYMS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    color: 'colour',
    col: 'colour',
    fg: 'colour',
    bg: 'fill',
    pch: 'shape',
    cex: 'size',
    lty: 'linetype',
    lwd: 'linewidth',
    srt: 'angle',
    adj: 'hjust',
    min: 'ymin',
    max: 'ymax',
  }),
);

export const standardName = (aesthetic: string): string => SYNONYMS.get(aesthetic) ?? aesthetic;
