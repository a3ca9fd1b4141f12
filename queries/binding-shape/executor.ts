import { type PublicShape, type Shape, toPublic } from '../../lattice/index.js';
import { definitionAt, shapeOfNode, writtenDefinitions } from '../../src/program/index.js';
import type { Expr } from '../../src/flowr/syntax.js';
import { enclosingFunction } from '../../src/flowr/walk.js';
import type { CallContext, Definition, DefinitionRole } from '../../src/interpreter/facts.js';
import { excerpt, type Place, placeOfNode } from '../place.js';
import type { Question, Subject } from '../query.js';
import { explain, type Explanation } from './explain.js';
import { definitionsReadBy, inputsOf } from './origins.js';
import type { BindingShapeRequest } from './schema.js';

export interface Origin extends Place {
  readonly name: string;
  readonly role: DefinitionRole;
}

export interface ContextShape {
  /** The calls that lead into the function, outermost first. Empty if it is analysed without a caller. */
  readonly calls: readonly (Place & { readonly code: string })[];
  readonly shape: PublicShape;
}

export interface BindingAnswer extends Place {
  /** For a use that is no name, its code. */
  readonly name: string;
  readonly role: DefinitionRole | 'use';
  readonly shape: PublicShape;
  readonly origins: readonly Origin[];
  readonly criterion?: string;
  /** Inside a function. */
  readonly contexts?: readonly ContextShape[];
  readonly explanation?: Explanation;
}

function callsOf(subject: Subject, context: CallContext): ContextShape['calls'] {
  const sites: Expr[] = [];
  for (let link: CallContext | undefined = context; link; link = link.caller) if (link.site) sites.push(link.site);
  return sites.reverse().map((site) => ({ ...placeOfNode(subject, site), code: excerpt(site) }));
}

function contextsOf(subject: Subject, shapes: ReadonlyMap<CallContext, Shape>): ContextShape[] {
  return [...shapes].map(([context, shape]) => ({ calls: callsOf(subject, context), shape: toPublic(shape) }));
}

/** `definition` is absent for a use. */
function answerFor(subject: Subject, node: Expr, definition: Definition | undefined, explains = false): BindingAnswer {
  const { facts } = subject.run;
  const shape = definition?.shape ?? shapeOfNode(subject.run, node);
  const { id, ...place } = placeOfNode(subject, node);
  const origins = definitionsReadBy(facts, definition ? inputsOf(definition) : [node]);
  const byContext = definition ? facts.definitionByContext(definition) : facts.shapesByContext(node);
  return {
    id,
    name: definition?.name ?? (node.kind === 'name' ? node.name : excerpt(node)),
    role: definition?.role ?? 'use',
    ...place,
    shape: toPublic(shape),
    origins: origins.map(({ name, role, node: at }) => ({ name, role, ...placeOfNode(subject, at) })),
    ...(enclosingFunction(node) && { contexts: contextsOf(subject, byContext) }),
    ...(explains && { explanation: explain(subject, definition ?? node, shape) }),
  };
}

/** The answer for the definition or use that a criterion names. */
export function answerAt(subject: Subject, node: Expr, explains?: boolean): BindingAnswer {
  const definition = definitionAt(subject.run, node);
  return answerFor(subject, definition?.node ?? node, definition, explains);
}

export function execute({ subject, request, selected }: Question<BindingShapeRequest>): BindingAnswer[] {
  if (selected)
    return selected.map(({ criterion, node }) => ({ ...answerAt(subject, node, request.explain), criterion }));
  return writtenDefinitions(subject.run).map((one) => answerFor(subject, one.node, one, request.explain));
}
