import { type PublicShape, toPublic } from '../../lattice/index.js';
import { definitionAt, shapeOfNode, writtenDefinitions } from '../../src/program/index.js';
import type { FlowrId } from '../../src/flowr/analyzer-ids.js';
import type { Expr } from '../../src/flowr/syntax.js';
import { enclosingFunction } from '../../src/flowr/walk.js';
import type { Definition, DefinitionRole } from '../../src/interpreter/facts.js';
import { type ContextShape, contextsOf } from '../../src/library/contexts.js';
import { explain, type Explanation } from '../../src/library/explain.js';
import { definitionsReadBy, inputsOf } from '../../src/library/origins.js';
import { excerpt, type Place, placeOfNode } from '../../src/library/place.js';
import type { Question, Subject } from '../query.js';
import type { BindingShapeRequest } from './schema.js';

export interface Origin extends Place<FlowrId> {
  readonly name: string;
  readonly role: DefinitionRole;
}

export interface BindingAnswer extends Place<FlowrId> {
  /** For a use that is no name, its code. */
  readonly name: string;
  readonly role: DefinitionRole | 'use';
  readonly shape: PublicShape;
  readonly origins: readonly Origin[];
  readonly criterion?: string;
  /** Inside a function. */
  readonly contexts?: readonly ContextShape<FlowrId>[];
  readonly explanation?: Explanation<FlowrId>;
}

/** `definition` is absent for a use. */
function answerFor(subject: Subject, node: Expr, definition: Definition | undefined, explains = false): BindingAnswer {
  const { facts } = subject.run;
  const shape = definition?.shape ?? shapeOfNode(subject.run, node);
  const { id, ...place } = placeOfNode(subject, node);
  const origins = definitionsReadBy(facts, definition ? inputsOf(definition) : [node]);
  return {
    id,
    name: definition?.name ?? (node.kind === 'name' ? node.name : excerpt(node)),
    role: definition?.role ?? 'use',
    ...place,
    shape: toPublic(shape),
    origins: origins.map(({ name, role, node: at }) => ({ name, role, ...placeOfNode(subject, at) })),
    ...(enclosingFunction(node) && { contexts: contextsOf(subject, node, definition) }),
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
