/** Evaluates tidyselect expressions against the columns of a table. */
import {
  type Field,
  type Fields,
  findField,
  hasField,
  isKind,
  looseFields,
  MAX_CODE_DEPTH,
  mayBeKind,
  type Names,
  numberOf,
  numbersOf,
  optionOf,
  type Shape,
  stringsOf,
} from '../../../../../lattice/index.js';
import type { CallExpr, Expr, Name } from '../../../../flowr/syntax.js';
import { calleeName, isCallTo, withoutParentheses } from '../../../../flowr/walk.js';
import type { Call, Code } from '../../../call.js';
import { NAMES_OF_COLUMN_LISTS } from '../../../shared/habits.js';
import { MissingColumn } from '../../../operations/demands.js';
import {
  anything,
  complement,
  difference,
  everything,
  intersection,
  isExact,
  matching,
  NOTHING,
  renamed,
  type Selection,
  union,
} from '../../../operations/selection.js';
import { matchArguments } from '../../../signature.js';
import { isPronounAccess } from '../eval/deparse.js';
import {
  type Dot,
  dynamicDots,
  inject,
  type Operand,
  operandOf,
  operandOfUnary,
  plainValue,
  pronounColumn,
  subcode,
  unquoted,
} from '../eval/injection.js';
import { byPattern, byPredicate, type HelperArguments, rangeNames } from './helpers.js';

const BASE_VECTORS = ['letters', 'LETTERS', 'month.name', 'month.abb'];

/** A selection, and the table's columns with those added that it shows to exist. */
export interface Selected {
  readonly fields: Fields;
  readonly selection: Selection;
}

const unnamed = (shape: Shape): Shape => (shape.kind === 'vector' ? { ...shape, names: [] } : shape);

class Selector {
  /** Columns of an open table that the expression names: true if they must exist. */
  readonly mentioned = new Map<string, boolean>();

  private depth = 0;

  constructor(
    private readonly call: Call,
    private readonly fields: Fields,
    private readonly groups?: Names,
  ) {}

  /** The arguments of `c()` or of a verb: each adds columns, or with a minus removes them. */
  combine(dots: readonly Dot[]): Selection {
    let parts: Selection[] = [];
    // A run of exclusions takes one pass over what has been selected.
    let excluded: Selection[] = [];
    const selected = (): Selection[] => (excluded.length > 0 ? [difference(union(parts), union(excluded))] : parts);
    for (const [index, dot] of dots.entries()) {
      const removed = this.negated(dot.operand);
      if (removed) {
        if (index === 0) parts.push(everything(this.fields));
        excluded.push(removed);
        continue;
      }
      [parts, excluded] = [selected(), []];
      if (dot.open === 'count') {
        parts.push(this.unknown(true));
      } else {
        const selection = this.select(dot.operand);
        parts.push(dot.name !== undefined || dot.open ? renamed(selection, dot.name) : selection);
      }
    }
    return union(selected());
  }

  private unknown(mayRename = false): Selection {
    return { ...anything(this.fields), renamesUnknown: mayRename };
  }

  /** What `-x` or `-x:-y` takes away. */
  private negated({ code }: Operand): Selection | undefined {
    if (!code) return undefined;
    const inner = operandOfUnary(code.expr, '-');
    if (inner) return this.expression(subcode(code, inner));
    const [from, to] = isCallTo(code.expr, ':') ? code.expr.args.map((arg) => operandOfUnary(arg.value, '-')) : [];
    return from && to ? this.range(code, from, to) : undefined;
  }

  private expression(code: Code): Selection {
    if (this.depth > MAX_CODE_DEPTH.selection) return this.unknown(true);
    this.depth++;
    const selection = this.select(inject(this.call, { code }));
    this.depth--;
    return selection;
  }

  private select(operand: Operand): Selection {
    const { code } = operand;
    if (!code) return this.value(operand.value);
    const expr = withoutParentheses(code.expr);
    if (expr !== code.expr) return this.expression(subcode(code, expr));
    if (expr.kind === 'name' && !expr.namespace) return this.name(expr, code);
    const removed = this.negated(operand);
    if (removed) return complement(this.fields, removed);
    const selection = expr.kind === 'call' ? (this.operator(expr, code) ?? this.helper(expr, code)) : undefined;
    return selection ?? this.value(this.call.evaluate(code));
  }

  /** A column, else a variable that holds names or positions. */
  private name({ name }: Name, code: Code): Selection {
    const present = hasField(this.fields, name);
    if (present) return this.named([name], true);
    const isBuiltIn = present === false && (BASE_VECTORS.includes(name) || /^is[._]/.test(name));
    // An unreadable `load()` may have defined any name; where the column may exist, that is the likelier reading.
    if (present === undefined && !this.call.isAssigned(name, code.scope)) return this.named([name], true);
    const variable = isBuiltIn ? this.call.evaluate(code) : this.call.lookup(name, code.scope);
    if (!variable && present === undefined && NAMES_OF_COLUMN_LISTS.test(name)) return this.unknown();
    if (!variable || !(isBuiltIn || mayBeKind(variable, 'vector', 'null'))) return this.named([name], true);
    return present === false ? this.value(variable) : this.unknown();
  }

  private named(names: Names, required: boolean, newNames: Names = []): Selection {
    const parts = names.map((name, index): Selection => {
      const field = findField(this.fields, name);
      if (hasField(this.fields, name) === false) {
        if (required) throw new MissingColumn(name, this.fields);
        return NOTHING;
      }
      if (!field || field.optional) this.mentioned.set(name, required || this.mentioned.get(name) === true);
      const as = newNames[index] === '' ? undefined : newNames[index];
      return { ...NOTHING, picks: [{ field: field ?? { name, shape: this.fields.rest }, as, sure: true }] };
    });
    return union(parts);
  }

  private value(shape: Shape, required = true): Selection {
    if (isKind(shape, 'function', 'formula')) return byPredicate(this.call, this.fields, shape);
    const newNames = shape.kind === 'vector' ? shape.names : [];
    const names = stringsOf(shape);
    if (names && newNames) return this.named(names, required, newNames);
    const positions = numbersOf(shape);
    if (!positions || !newNames || !this.fields.exact)
      return this.unknown(shape.kind !== 'vector' || !newNames || newNames.length > 0);
    const columns = positions.filter(Boolean).map((position) => this.fields.entries[Math.abs(position) - 1]?.name);
    const beyond = positions.find((position) => position > this.fields.entries.length);
    if (required && beyond !== undefined) throw new MissingColumn(String(beyond), this.fields);
    if (!columns.every((name) => name !== undefined)) return this.unknown();
    if (positions.every((position) => position >= 0)) return this.named(columns, true, newNames);
    const excludes = positions.every((position) => position <= 0);
    return excludes ? complement(this.fields, this.named(columns, true)) : this.unknown();
  }

  private range(code: Code, from: Expr, to: Expr): Selection {
    const ends = [from, to].map((end) => this.expression(subcode(code, end)));
    const [first, last] = ends.map((end) => (isExact(end) && end.picks.length === 1 ? end.picks[0]?.field : undefined));
    if (!first || !last) return this.unknown();
    if (!this.fields.exact) return union([this.unknown(), ...ends]);
    const [a, b] = [this.fields.entries.indexOf(first), this.fields.entries.indexOf(last)];
    const run = matching(this.fields, (_, index) => index >= Math.min(a, b) && index <= Math.max(a, b));
    return a <= b ? run : { ...run, picks: run.picks.toReversed() };
  }

  private operator(node: CallExpr, code: Code): Selection | undefined {
    if (isPronounAccess(node, '.data')) {
      const column = pronounColumn(this.call, code);
      return column === undefined ? this.unknown() : this.named([column], true);
    }
    if (unquoted(node)) return this.unknown();
    const [left, right] = node.args.map((arg) => arg.value);
    const side = (expr: Expr): Selection => this.expression(subcode(code, expr));
    const name = calleeName(node);
    if (name === '!' && left) return complement(this.fields, side(left));
    if (!left || !right) return undefined;
    if (name === ':') return this.range(code, left, right);
    if (name === '|') return union([side(left), side(right)]);
    if (name === '&') return intersection(side(left), side(right));
    return name === '/' ? difference(side(left), side(right)) : undefined;
  }

  private helper(node: CallExpr, code: Code): Selection | undefined {
    const { call, fields } = this;
    const name = calleeName(node);
    const args = call.argumentsOf(node, code.scope);
    const matched = (...formals: string[]): HelperArguments => {
      const { named } = matchArguments(formals, args);
      return (formal) => {
        const arg = named.get(formal);
        return arg && plainValue(call, operandOf(call, arg));
      };
    };
    switch (name) {
      case 'c':
        return this.combine(dynamicDots(call, args));
      case 'group_cols':
        return this.groups ? this.named(this.groups, false) : this.unknown();
      case 'everything':
        return everything(fields);
      case 'starts_with':
      case 'ends_with':
      case 'contains':
      case 'matches':
        return byPattern(fields, name, matched('match', 'ignore.case', '...', 'perl', 'vars'));
      case 'all_of':
      case 'any_of':
        return this.value(matched('x')('x') ?? call.unknown(), name === 'all_of');
      case 'one_of':
        return union(dynamicDots(call, args).map((dot) => this.value(unnamed(plainValue(call, dot.operand)), false)));
      case 'num_range': {
        const names = rangeNames(matched('prefix', 'range', 'suffix', 'width'));
        return names ? this.named(names, false) : this.unknown();
      }
      case 'last_col': {
        const offset = args.length > 0 ? numberOf(matched('offset')('offset')) : 0;
        if (offset === undefined || !fields.exact) return this.unknown();
        return matching(fields, (_, index) => index === fields.entries.length - 1 - offset);
      }
      case 'where':
        return byPredicate(call, fields, matched('fn')('fn') ?? call.unknown());
      default:
        return undefined;
    }
  }
}

export function selectDots(call: Call, known: Fields, dots: readonly Dot[]): Selected {
  const groups = optionOf(call.shape('.data', call.shape('.tbl')), 'dataset')?.groups;
  const first = new Selector(call, known, groups);
  const selection = first.combine(dots);
  if (first.mentioned.size === 0) return { fields: known, selection };
  // Helpers that ran before a column was mentioned have missed it, so select again with all of them in view.
  const learnt = [...first.mentioned].map(([name, required]): Field => {
    const shape = findField(known, name)?.shape ?? known.rest;
    return required ? { name, shape } : { name, shape, optional: true };
  });
  const fields = looseFields(
    [...known.entries.filter(({ name }) => !first.mentioned.has(name)), ...learnt],
    known.rest,
  );
  return { fields, selection: new Selector(call, fields, groups).combine(dots) };
}

/** The selection in a formal or in `...`; `otherwise` serves when there is none. */
export function selectFormal(
  call: Call,
  fields: Fields,
  formal: string,
  otherwise: (fields: Fields) => Selection = () => NOTHING,
): Selected {
  const arg = formal === '...' ? undefined : call.arg(formal);
  const dots = formal === '...' ? dynamicDots(call) : arg ? [{ operand: operandOf(call, arg) }] : [];
  return dots.length > 0 ? selectDots(call, fields, dots) : { fields, selection: otherwise(fields) };
}

/** The selection that a value makes: names, positions or a predicate. */
export const selectValue = (call: Call, fields: Fields, value: Shape): Selected =>
  selectDots(call, fields, [{ operand: { value } }]);
