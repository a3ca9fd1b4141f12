/** Evaluates arguments among the columns of a table, as dplyr does. */
import {
  ANY_COUNT,
  anyField,
  ATOMIC,
  columnOf,
  type Dataset,
  hasField,
  join,
  mapFields,
  mapOptions,
  MAX_CODE_DEPTH,
  MAX_ITEMS,
  type Shape,
  withSomeValues,
} from '../../../../../lattice/index.js';
import type { CallExpr, Expr } from '../../../../flowr/syntax.js';
import { calleeName, isCallTo, walk } from '../../../../flowr/walk.js';
import type { Call, Code, Mask } from '../../../call.js';
import { failOnMissingColumn } from '../../../shared/columns.js';
import { untyped } from '../columns.js';
import { isRowwise, isUngrouped } from '../tables.js';
import { isPronounAccess } from './deparse.js';
import {
  embraced,
  inject,
  injectValue,
  isBinary,
  type Operand,
  pronounColumn,
  spliced,
  subcode,
  unquoted,
} from './injection.js';

const COMPARISONS = ['<', '>', '<=', '>=', '==', '!=', '%in%'];

/** What one evaluation sees: a single group, with the cells of list columns unwrapped under `rowwise()`. */
function currentGroup(data: Dataset): Dataset {
  if (isUngrouped(data)) return data;
  const cell = (column: Shape): Shape =>
    mapOptions(untyped(column), (option) => (option.kind === 'list' ? anyField(option.fields) : option));
  const { fields } = withSomeValues(data);
  return { ...data, rows: ANY_COUNT, fields: isRowwise(data) ? mapFields(fields, cell) : fields };
}

function isSurelyEvaluated(node: Expr, root: Expr): boolean {
  const { parent } = node;
  if (node === root) return true;
  const strict = parent?.kind === 'call' && (parent.form === 'operator' || isCallTo(parent, 'mean', 'sum', 'log'));
  return strict && !isCallTo(parent, '&&', '||', '~') && isSurelyEvaluated(parent, root);
}

interface VerbMask extends Mask {
  /** The verb's argument that is being evaluated. */
  readonly root: Code;
}

/** Code of a call inside a verb, moved to where the verb stands, so that no column hides a variable or function. */
export function outsideMask(call: Call, code: Code): Code {
  const mask: Partial<VerbMask> | undefined = call.mask;
  const root = mask?.root;
  if (!root || code.scope !== call.scope) return code;
  for (let node: Expr | undefined = call.node; node?.kind === 'call' && !node.pipe?.bindsDot; node = node.parent) {
    if (node === root.expr) return subcode(root, code.expr);
  }
  return code;
}

export interface MaskOptions {
  /** Names in front of the columns, such as the `.` of `funs()`. */
  readonly variables?: Readonly<Record<string, Shape>>;
  /** The columns are those of a table under construction, and are bound as plain variables. */
  readonly fromScratch?: boolean;
}

class MaskedEvaluation {
  constructor(
    private readonly call: Call,
    private readonly data: Dataset,
    private readonly options: MaskOptions,
    private readonly depth = 0,
  ) {}

  run(start: Operand): Shape {
    const { code, value } = inject(this.call, start);
    if (!code) return value;
    if (this.depth > MAX_CODE_DEPTH.injection) return this.call.unknown();
    const { data, options } = this;
    const asVariables = options.fromScratch === true && data.fields.exact && data.fields.entries.length <= MAX_ITEMS;
    const variables = {
      ...Object.fromEntries(asVariables ? data.fields.entries.map(({ name, shape }) => [name, shape]) : []),
      '.data': { ...data, flavor: 'tibble' as const },
      ...options.variables,
      ...this.embracedValues(code),
    };
    const intercept = (node: CallExpr): Shape | undefined => this.intercept(code, node);
    const mask: VerbMask = { data: asVariables ? undefined : data, variables, intercept, root: code };
    return this.call.evaluate(code, mask);
  }

  private nested(operand: Operand): Shape {
    return new MaskedEvaluation(this.call, this.data, this.options, this.depth + 1).run(operand);
  }

  /** `{{ x }}` is no call that could be intercepted, so `x` is bound to the value of the code passed for it. */
  private embracedValues(code: Code): Record<string, Shape> {
    const values = new Map<string, Shape>();
    const bare = new Set<string>();
    walk(code.expr, (node) => {
      if (node.kind === 'name') bare.add(node.name);
      // These hold selections, which are no values.
      if (['pick', 'c_across'].includes(calleeName(node.parent) ?? '')) return false;
      if (isCallTo(node.parent, 'across', 'if_any', 'if_all') && node.parent.args[0]?.value === node) return false;
      const formal = embraced(node);
      if (formal?.kind === 'name') values.set(formal.name, this.nested({ code: subcode(code, node) }));
      return !formal;
    });
    for (const [name, value] of values) {
      const alsoColumn = bare.has(name) && hasField(this.data.fields, name) !== false;
      if (alsoColumn) values.set(name, join(value, columnOf(this.data, name)));
    }
    return Object.fromEntries(values);
  }

  private intercept(root: Code, node: CallExpr): Shape | undefined {
    const { call, data } = this;
    if (isPronounAccess(node, '.env')) {
      const name = pronounColumn(call, subcode(root, node));
      return (name === undefined ? undefined : call.lookup(name, root.scope)) ?? call.unknown();
    }
    if (isPronounAccess(node, '.data')) {
      const name = pronounColumn(call, subcode(root, node));
      call.readsColumns(name === undefined ? undefined : [name]);
      if (name === undefined) return call.unknown();
      if (hasField(data.fields, name) !== false) return columnOf(data, name);
      // Deeper in the argument, it may stand in a branch that is never taken.
      if (!this.options.fromScratch && isSurelyEvaluated(node, root.expr)) failOnMissingColumn(call, data, [name]);
      return call.unknown();
    }
    if (node.args.some((arg) => spliced(arg.value))) return call.unknown('its arguments are spliced in with `!!!`');
    const inner = unquoted(node);
    if (!inner) return undefined;
    const value = this.unquote(root, inner);
    // R reads `a + !!b > c` as `a + !!(b > c)`; rlang then makes the comparison the outermost call.
    const regrouped = isCallTo(inner, ...COMPARISONS) && isCallTo(node.parent, '+', '-', '*', '/', '^');
    return regrouped ? ATOMIC : value;
  }

  /** `!!` binds to the leftmost operand only, though R's parser gives it the whole sum or comparison. */
  private unquote(root: Code, node: Expr): Shape {
    const [left, right] = isBinary(node) ? node.args : [];
    if (!left?.value || !right?.value) {
      return this.nested(injectValue(this.call, this.call.evaluate(subcode(root, node))));
    }
    const operands = [this.unquote(root, left.value), this.nested({ code: subcode(root, right.value) })];
    return this.call.delegate(
      `base::${calleeName(node) ?? ''}`,
      operands.map((shape) => ({ shape })),
    );
  }
}

export const evaluateMasked = (call: Call, data: Dataset, operand: Operand, options: MaskOptions = {}): Shape =>
  new MaskedEvaluation(call, currentGroup(data), options).run(operand);
