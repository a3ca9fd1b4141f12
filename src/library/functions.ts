/** What the functions of the source do, as plain data. */
import type { FunctionExpr } from '../flowr/syntax.js';
import { nameOrString } from '../flowr/walk.js';
import { ArgProp, CallProp, functionProperties, REPORTED_TAGS } from '../functions/index.js';
import { InputError } from '../project/errors.js';
import { type Numbered, type Place, placeOfNode } from './place.js';

export type ArgumentRole = keyof typeof ArgProp;
export type FunctionProperty = keyof typeof CallProp | keyof typeof REPORTED_TAGS;

export interface FormalReport extends Place {
  readonly name: string;
  readonly roles: readonly ArgumentRole[];
}

export interface FunctionReport extends Place {
  /** The variable that it is assigned to, if any. */
  readonly name: string | null;
  readonly formals: readonly FormalReport[];
  readonly properties: readonly FunctionProperty[];
}

export interface FunctionOptions {
  /** How many names and calls a value is traced through. Default: 6. */
  readonly maxDepth?: number;
}

const membersWhere = <Member extends string, T>(members: Record<Member, T>, test: (value: T) => unknown): Member[] =>
  (Object.keys(members) as Member[]).filter((member) => test(members[member]));

const boundName = ({ parent }: FunctionExpr): string | null =>
  (parent?.kind === 'assign' ? nameOrString(parent.target) : undefined) ?? null;

export function functionReports(subject: Numbered<Place['id']>, { maxDepth }: FunctionOptions = {}): FunctionReport[] {
  if (maxDepth !== undefined && !(Number.isInteger(maxDepth) && maxDepth >= 1)) {
    throw new InputError('`maxDepth` must be a whole number, from 1');
  }
  const written = functionProperties(subject.run, maxDepth).filter(({ node }) => !node.script.computed);
  return written.map(({ node, formals, bits, tags }) => ({
    ...placeOfNode(subject, node),
    name: boundName(node),
    formals: formals.map((formal) => ({
      ...placeOfNode(subject, formal.node),
      name: formal.node.name,
      roles: membersWhere(ArgProp, (bit) => formal.bits & bit),
    })),
    properties: [
      ...membersWhere(CallProp, ({ bit }) => bits & bit),
      ...membersWhere(REPORTED_TAGS, (tag) => tags.includes(tag)),
    ],
  }));
}
