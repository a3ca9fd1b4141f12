/** Builds rows whose signatures are R's own, as scripts/generate-facts.mjs recorded them. */
import type { Shape } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { formalsOf } from '../../facts.js';
import type { Effect, Model, Rows } from '../../model.js';
import type { Transfer } from '../../shared/cells.js';

export interface Rule extends Omit<Model, 'signature' | 'result'> {
  readonly result?: Shape | Transfer;
  /** For functions whose formals R does not tell, and for methods that it does not export. */
  readonly signature?: string;
  /** Evaluation modes and roles by formal, beyond the flags that R's defaults reveal. */
  readonly roles?: Readonly<Record<string, string>>;
}

/** As in `Rows`, a key may hold several names; here their formals may differ. */
export type Rules = Readonly<Record<string, Rule | Shape | Transfer>>;

const STANDARD = ['base', 'stats', 'utils', 'tools', 'parallel'];
const UNRECORDED = 'x,...';

function withRoles(signature: string, roles: Rule['roles']): string {
  if (!roles) return signature;
  return signature.replace(/([^,:]+)[^,]*/g, (formal, name: string) =>
    roles[name] ? `${name}:${roles[name]}` : formal,
  );
}

function toModel(packageName: string, name: string, given: Rule | Shape | Transfer): Model {
  const rule: Rule = typeof given === 'function' || 'kind' in given ? { result: given } : given;
  const { result, roles, ...rest } = rule;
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
  return {
    strict,
    ...rest,
    result: typeof result === 'function' ? (call) => result(subject(call), call) : result,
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
