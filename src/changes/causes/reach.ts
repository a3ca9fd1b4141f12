/** The code and the notes behind a result, as far as the other version lacks their like. */
import { cached } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import type { Doubt } from '../../interpreter/trace.js';
import type { Form, Note, Vertex } from '../graph/vertex.js';
import type { Edits } from './edits.js';
import { pieceAround } from './pieces.js';

/** How something reaches the result, by the plainest of its ways. */
export interface Way {
  readonly doubt?: Doubt;
  readonly state?: Form['state'];
}

export interface Reach {
  readonly pieces: ReadonlyMap<Expr, Way>;
  /** By message. */
  readonly notes: ReadonlyMap<string, Way & { readonly note: Note }>;
  readonly callees: ReadonlyMap<Expr, string>;
  /** The first place at which the two versions part. */
  readonly parting?: { readonly node: Expr | undefined; readonly isLayout: boolean; readonly way: Way };
}

const touchedBy = cached((code: readonly Expr[], edits: Edits): readonly Expr[] => code.flatMap(edits.touchedIn));

export function reachOf(
  root: Vertex,
  { matched, mismatched }: Record<'matched' | 'mismatched', ReadonlySet<Vertex>>,
  edits: Edits,
): Reach {
  let parting: Reach['parting'];
  const reach = {
    pieces: new Map<Expr, Way>(),
    notes: new Map<string, Way & { note: Note }>(),
    callees: new Map<Expr, string>(),
  };
  const seen = new Set<Vertex>();
  const [plain, byState, byDoubt]: [Vertex, Way][][] = [[[root, {}]], [], []];
  for (let next = plain?.pop(); next; next = plain?.pop() ?? byState?.pop() ?? byDoubt?.pop()) {
    const [vertex, outer] = next;
    if (seen.has(vertex) || (vertex !== root && matched.has(vertex))) continue;
    const { node, code = [], callee, note, children, doubt, state } = vertex.form;
    const way =
      (doubt && !outer.doubt) || (state && !outer.state)
        ? { doubt: outer.doubt ?? doubt, state: outer.state ?? state }
        : outer;
    const queue = way.doubt ? byDoubt : way.state ? byState : plain;
    if (way !== outer) {
      queue?.push([vertex, way]);
      continue;
    }
    seen.add(vertex);
    const steps = mismatched.has(vertex) ? vertex.form.layoutSteps?.() : undefined;
    const pieces = [...(node ? [pieceAround(node)] : []), ...(steps ?? []).map(pieceAround), ...touchedBy(code, edits)];
    for (const piece of pieces) if (!reach.pieces.has(piece)) reach.pieces.set(piece, way);
    if (mismatched.has(vertex)) parting ??= { node, isLayout: steps !== undefined, way };
    if (node && callee) reach.callees.set(node, callee);
    if (note && !reach.notes.has(note.message)) reach.notes.set(note.message, { ...way, note });
    for (const child of children) queue?.push([child, way]);
  }
  return { ...reach, parting };
}
