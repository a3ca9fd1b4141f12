/** fixest's formula templates: `.[x]`, and macros such as `..controls`. */
import { ANY_FORMULA, numbersOf, type Shape, stringsOf } from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { containsNode, isCallTo } from '../../../flowr/walk.js';
import type { Call } from '../../call.js';
import { formulaOf, type ModelFormula } from '../../dialects/formula/formula.js';
import { formulaFromText, rewritten } from '../../dialects/formula/rewriting.js';
import { definePackage } from '../../model.js';

const MACRO = /^\.\.[A-Za-z]/;
export const isMacro = (node: Expr): boolean => node.kind === 'name' && MACRO.test(node.name);

/** For `x.[1:3]`, the `x`. */
function prefixOf(node: Expr): string | undefined {
  const head = isCallTo(node, '[') ? node.args[0]?.value : undefined;
  return head?.kind === 'name' && head.name.endsWith('.') ? head.name.slice(0, -1) : undefined;
}

/** `x..` and `regex()` stand for the columns whose names match. */
const isTemplate = (node: Expr): boolean =>
  prefixOf(node) !== undefined || isCallTo(node, 'regex') || (node.kind === 'name' && /\.\.|\.\[/.test(node.name));

/** The pieces of text that a value puts into a formula. */
function piecesOf(call: Call, value: Shape): readonly string[] | undefined {
  if (value.kind === 'null' || (value.kind === 'vector' && value.length[1] === 0)) return ['1'];
  if (value.kind === 'formula') {
    const formula = formulaOf(call, value);
    const text = formula && !formula.response ? rewritten(formula.terms) : undefined;
    return text === undefined ? undefined : [text];
  }
  const numbers = numbersOf(value);
  const texts = numbers?.every((n) => Number.isInteger(n) && n < 1e5) ? numbers.map(String) : stringsOf(value);
  return texts?.length === 1 && texts[0] === '' ? ['1'] : texts;
}

type Macros = ReadonlyMap<string, string>;

/** An estimator reads a sum that is put in on the left as several outcomes. */
function filledIn(call: Call, formula: ModelFormula, macros: Macros, estimates: boolean): ModelFormula | undefined {
  if (!containsNode(formula.whole, isTemplate)) return formula;
  const outcome = isCallTo(formula.response, '~') ? formula.response.args[0]?.value : formula.response;
  const text = rewritten(formula.whole, (node) => {
    const isOutcome = estimates && node === outcome;
    if (node.kind === 'name' && isMacro(node)) {
      const macro = macros.get(node.name);
      return isOutcome && macro?.includes('+') ? undefined : macro;
    }
    const prefix = prefixOf(node);
    if (prefix === undefined || node.kind !== 'call') return false;
    const expr = node.args.at(-1)?.value;
    const pieces = expr && piecesOf(call, call.evaluate({ expr, scope: call.scope }))?.map((piece) => prefix + piece);
    if (!pieces || (isOutcome && pieces.some((piece) => piece.includes('+')))) return undefined;
    if (isOutcome && pieces.length > 1) return `c(${pieces.join(', ')})`;
    return pieces.join(node.args.length > 2 ? ', ' : ' + ');
  });
  const filled = formulaFromText(call, text, formula.scope);
  return filled && !containsNode(filled.whole, isTemplate) ? filled : undefined;
}

export const expandTemplates = (call: Call, formula: ModelFormula): ModelFormula | undefined =>
  filledIn(call, formula, call.settings, true);

/** The macros once the call's arguments have been added to these. */
function withMacros(call: Call, known: Macros): Macros {
  const macros = new Map(known);
  for (const { name, shape } of call.dots) {
    if (name === undefined) return new Map();
    const text = piecesOf(call, shape)?.join(' + ');
    if (text === undefined || /\.\.|\.\[/.test(text)) macros.delete(name);
    else macros.set(name, text);
  }
  return macros;
}

function xpd(call: Call): Shape {
  const side = (formal: string): string | undefined => piecesOf(call, call.shape(formal))?.join(' + ');
  const [left, right] = [call.has('lhs') ? side('lhs') : '', side('rhs')];
  const isAssembled = !call.has('fml') && left !== undefined && right !== undefined;
  const given = isAssembled
    ? formulaFromText(call, `${left} ~ ${right}`.trim(), call.scope)
    : formulaOf(call, call.shape('fml'));
  const changed = ['add', 'add.after_pipe', 'frame', ...(isAssembled ? [] : ['lhs', 'rhs'])].some((name) =>
    call.has(name),
  );
  const filled = given && !changed && filledIn(call, given, withMacros(call, call.settings), false);
  return filled ? call.quote({ expr: filled.whole, scope: filled.scope }) : ANY_FORMULA;
}

export default definePackage({
  rows: {
    xpd: { signature: '*', result: xpd, effects: ['lang'] },
    setFixest_fml: {
      signature: '*',
      effects: ['configures', 'invisible'],
      result(call) {
        call.configure(withMacros(call, call.flag('reset', false) === false ? call.settings : new Map()));
        return call.unknown();
      },
    },
  },
});
