/** Builds rows whose signatures are R's own, as scripts/generate-facts.mjs recorded them. */
import { dependenceOn, type Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { formalsOf } from '../../facts.js';
import type { Effect, Model, Rows } from '../../model.js';
import { inspect } from '../../operations/extract.js';
import { mapElements, type OperandDemand, reduceCells } from '../../operations/map.js';
import { compound } from '../../operations/operation.js';
import { argument, given, type Traced } from '../../operations/traced.js';
import type { Transfer } from '../../shared/cells.js';
import type { Domain } from '../../signature.js';

export interface Rule extends Omit<Model, 'signature' | 'result'> {
  readonly result?: Shape | Transfer;
  /** For functions whose formals R does not tell, and for methods that it does not export. */
  readonly signature?: string;
  /** Evaluation modes and roles by formal, beyond the flags that R's defaults reveal. */
  readonly roles?: Readonly<Record<string, string>>;
  /** The operation that `result` goes through. */
  readonly through?: (call: Call, result: Shape) => Traced;
}

/** As in `Rows`, a key may hold several names; here their formals may differ. */
export type Rules = Readonly<Record<string, RuleSpec>>;

type RuleSpec = Rule | Shape | Transfer;

const asRule = (spec: RuleSpec): Rule => (typeof spec === 'function' || 'kind' in spec ? { result: spec } : spec);

const STANDARD = ['base', 'stats', 'utils', 'tools', 'parallel'];
const UNRECORDED = 'x,...';

function withRoles(signature: string, roles: Rule['roles']): string {
  if (!roles) return signature;
  return signature.replace(/([^,:]+)[^,]*/g, (formal, name: string) =>
    roles[name] ? `${name}:${roles[name]}` : formal,
  );
}

function toModel(packageName: string, name: string, spec: RuleSpec): Model {
  const rule = asRule(spec);
  const { result, roles, through, ...rest } = rule;
  let known: { signature: string; first: string } | undefined;
  // Only a row that is used reads its package's facts.
  const formals = (): NonNullable<typeof known> => {
    if (known) return known;
    const signature = withRoles(rule.signature ?? formalsOf(packageName, name) ?? UNRECORDED, roles);
    return (known = { signature, first: signature.split(/[,:]/, 1)[0] ?? '' });
  };
  // Other packages add formals too often for a missing one to prove an error.
  const strict = !rule.signature && STANDARD.includes(packageName) && !formals().signature.includes('...');
  const subject = (call: Call, { first } = formals()): Shape =>
    first === '...' ? (call.dots[0]?.shape ?? call.unknown()) : call.shape(first);
  const transfer = typeof result === 'function' ? (call: Call) => result(subject(call), call) : result;
  const shapeOf = typeof transfer === 'function' ? transfer : (call: Call) => transfer ?? call.unknown();
  return {
    strict,
    ...rest,
    ...(through ? compound({ signature: UNRECORDED }, (call) => through(call, shapeOf(call))) : { result: transfer }),
    get signature() {
      return formals().signature;
    },
  };
}

export function describedRows(packageName: string, rules: Rules): Rows {
  const rows: Record<string, Model> = {};
  for (const [names, rule] of Object.entries(rules)) {
    for (const name of names.trim().split(/\s+/)) {
      if (Object.hasOwn(rows, name)) throw new Error(`${packageName}::${name} has two rows`);
      rows[name] = toModel(packageName, name, rule);
    }
  }
  return rows;
}

export const doing = (result: Rule['result'], ...effects: Effect[]): Rule => ({ result, effects });

/** A rule that holds only for arguments in these domains, by formal. */
export const meantFor = (domains: Readonly<Record<string, Domain>>, rule: RuleSpec): Rule => ({
  ...asRule(rule),
  roles: { ...asRule(rule).roles, ...domains },
});

/** For a function whose result has the usual form only while these formals are left out. */
export const unlessGiven =
  (formals: string, result: Shape | Transfer): Transfer =>
  (x, call) => {
    if (formals.split(' ').some((formal) => call.has(formal))) return call.unknown();
    return typeof result === 'function' ? result(x, call) : result;
  };

const operandsOf = (call: Call): Traced[] => call.args.map((arg) => given(call, arg, arg.shape));

/** One result for each cell of the recycled arguments. */
export const elementwise = (rule: RuleSpec, ...needs: OperandDemand[]): Rule => ({
  ...asRule(rule),
  through: (call, result) => mapElements(call, { operands: operandsOf(call), needs, result }),
});

/** One result for each cell of that formal's argument, however long the others are. They may be lazy. */
export const forEachOf = (formal: string, rule: RuleSpec): Rule => ({
  ...asRule(rule),
  through(call, result) {
    const operand = argument(call, formal);
    const others = call.traces ? call.args.filter((arg) => arg !== operand.arg).map(dependenceOn) : undefined;
    return mapElements(call, { operands: [operand], others, result });
  },
});

export const reducing = (rule: RuleSpec, ...needs: OperandDemand[]): Rule => ({
  ...asRule(rule),
  through: (call, result) => reduceCells(call, { operands: operandsOf(call), needs, result }),
});

/** The size of the result, too, depends on the cells of that formal's argument. */
export const describing = (formal: string, rule: RuleSpec): Rule => ({
  ...asRule(rule),
  through: (call, result) => inspect(call, { table: argument(call, formal), cells: undefined, result }),
});
