import type { FlowrId } from '../../src/flowr/analyzer-ids.js';
import type { Expr, FunctionExpr } from '../../src/flowr/syntax.js';
import { ArgProp, CallProp, functionProperties, REPORTED_TAGS } from '../../src/functions/index.js';
import type { Question } from '../query.js';
import type { FnPropsRequest } from './schema.js';

export interface ReportedFunction {
  readonly id: FlowrId;
  readonly node: FunctionExpr;
  readonly file: string;
  /** Those that have a bit. */
  readonly formals: readonly { readonly id: FlowrId; readonly name: string; readonly bits: number }[];
  /** Absent if the request is for arguments only. */
  readonly own?: { readonly props: number; readonly tags?: readonly string[] };
}

export interface FnPropsResult {
  /** By the ids of the function and of the formal: its bits. */
  readonly roles: Readonly<Record<FlowrId, Readonly<Record<FlowrId, number>>>>;
  /** By the id of the function. */
  readonly props: Readonly<Record<FlowrId, NonNullable<ReportedFunction['own']>>>;
}

/** The values of the members that `props` names; of all, without it. */
const chosen = <T>(members: Readonly<Record<string, T>>, props: readonly string[] | undefined): T[] =>
  Object.entries(members).flatMap(([member, value]) => (!props || props.includes(member) ? [value] : []));

function selection({ selected, reject }: Question<FnPropsRequest>): ReadonlySet<Expr> | undefined {
  // As in flowR, a filter of which no criterion resolves selects everything.
  if (!selected?.length) return undefined;
  for (const { criterion, node } of selected) {
    if (node.kind !== 'function') reject(criterion, `this is no function definition; try ${node.line}@function`);
  }
  return new Set(selected.map(({ node }) => node));
}

export function execute(question: Question<FnPropsRequest>): ReportedFunction[] {
  const { subject, request } = question;
  const { only, formals: names, props } = request;
  const wanted = selection(question);
  const argumentMask = only === 'function' ? 0 : chosen(ArgProp, props).reduce((mask, bit) => mask | bit, 0);
  const functionMask = chosen(CallProp, props).reduce((mask, { bit }) => mask | bit, 0);
  const tagMask: readonly string[] = chosen(REPORTED_TAGS, props);
  const all = functionProperties(subject.run, request.maxDepth).filter(({ node }) => !node.script.computed);
  return all
    .filter(({ node }) => wanted?.has(node) ?? true)
    .map(({ node, formals, bits, tags: allTags }) => {
      const tags = allTags.filter((tag) => tagMask.includes(tag));
      return {
        id: subject.idOf(node),
        node,
        file: subject.run.displayPath(node.script.path),
        formals: formals
          .map((formal) => ({
            id: subject.idOf(formal.node),
            name: formal.node.name,
            bits: formal.bits & argumentMask,
          }))
          .filter((formal) => formal.bits !== 0 && (names?.includes(formal.name) ?? true)),
        own: only === 'arguments' ? undefined : { props: bits & functionMask, ...(tags.length > 0 && { tags }) },
      };
    });
}

export function toJson(functions: readonly ReportedFunction[]): FnPropsResult {
  const roles = functions
    .filter(({ formals }) => formals.length > 0)
    .map(({ id, formals }) => [id, Object.fromEntries(formals.map((formal) => [formal.id, formal.bits]))] as const);
  const props = functions.flatMap(({ id, own }) => (own ? [[id, own] as const] : []));
  return { roles: Object.fromEntries(roles), props: Object.fromEntries(props) };
}
