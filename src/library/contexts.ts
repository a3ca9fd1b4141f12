/** The shapes inside a function, call by call. */
import { type PublicShape, toPublic } from '../../lattice/index.js';
import type { Expr, NodeId } from '../flowr/syntax.js';
import { accessNamedBy } from '../flowr/walk.js';
import type { CallContext, Definition } from '../interpreter/facts.js';
import { excerpt, type Numbered, type Place, placeOfNode } from './place.js';

export interface ContextShape<Id = NodeId> {
  /** The calls that lead into the function, outermost first. Empty if it is analysed without a caller. */
  readonly calls: readonly (Place<Id> & { readonly code: string })[];
  readonly shape: PublicShape;
}

function callsOf<Id>(subject: Numbered<Id>, context: CallContext): ContextShape<Id>['calls'] {
  const sites: Expr[] = [];
  for (let link: CallContext | undefined = context; link; link = link.caller) if (link.site) sites.push(link.site);
  return sites.reverse().map((site) => ({ ...placeOfNode(subject, site), code: excerpt(site) }));
}

/** `definition` is absent for a use. */
export function contextsOf<Id>(subject: Numbered<Id>, node: Expr, definition?: Definition): ContextShape<Id>[] {
  const { facts } = subject.run;
  const shapes = definition
    ? facts.definitionByContext(definition)
    : facts.shapesByContext(accessNamedBy(node) ?? node);
  return [...shapes].map(([context, shape]) => ({ calls: callsOf(subject, context), shape: toPublic(shape) }));
}
