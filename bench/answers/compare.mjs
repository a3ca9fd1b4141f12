// How two sets of answers on one project differ: each change is better, weaker or different.

export const VERDICTS = ['better', 'weaker', 'different'];

const byRank = (before, after) => (after > before ? 'better' : after < before ? 'weaker' : 'different');

/** The lattice decides. Two shapes that allow the same values, such as unknowns with other reasons, are no change. */
function shapeVerdict(before, after, { leq }) {
  if (!before || !after) return after ? 'better' : 'weaker';
  const [narrower, wider] = [leq(after, before), leq(before, after)];
  if (narrower && wider) return undefined;
  // That no run gets somewhere is a claim about control flow, and neither a gain nor a loss in itself.
  if (before.kind === 'unreachable' || after.kind === 'unreachable') return 'different';
  return narrower ? 'better' : wider ? 'weaker' : 'different';
}

/** Only a person can tell whether an assumed step or edge that comes or goes is real, or a finding is. */
const proofRank = (evidence) => Number(evidence === 'proved');

const JUDGES = {
  bindings: shapeVerdict,
  steps: (before, after) => byRank(proofRank(before?.evidence), proofRank(after?.evidence)),
  edges: (before, after) => (before && after ? byRank(proofRank(before), proofRank(after)) : 'different'),
};

/** `lattice` is the library, for its `leq` and `printShape`. */
export function changesBetween(stored, current, lattice) {
  return Object.keys(current.answers).flatMap((topic) => {
    const [old, now] = [stored.answers[topic] ?? {}, current.answers[topic]];
    const decode = (value, { shapes }) => (topic === 'bindings' && value ? JSON.parse(shapes[value]) : value);
    const show = (value) =>
      !value ? 'none' : topic === 'bindings' ? lattice.printShape(value) : JSON.stringify(value);
    return [...new Set([...Object.keys(old), ...Object.keys(now)])].flatMap((place) => {
      if (JSON.stringify(old[place]) === JSON.stringify(now[place])) return [];
      const [before, after] = [decode(old[place], stored), decode(now[place], current)];
      const verdict = JUDGES[topic] ? JUDGES[topic](before, after, lattice) : 'different';
      return verdict ? [{ topic, place, verdict, before: show(before), after: show(after) }] : [];
    });
  });
}
