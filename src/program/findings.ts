/** The findings of all runs, as readers see them. */
import type { Expr } from '../flowr/syntax.js';
import { argumentValues } from '../flowr/walk.js';
import type { Facts, Finding } from '../interpreter/facts.js';
import { isGuarded } from './guards.js';

function distinctFindings(findings: readonly Finding[]): Finding[] {
  const seen = new Set<string>();
  const errorsFirst = findings.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  return errorsFirst.filter(({ node, rule, name }) => {
    const key = `${node.id} ${rule} ${name ?? ''}`;
    return !node.script.computed && !seen.has(key) && Boolean(seen.add(key));
  });
}

/** For a name in a mask or formula, the subject is the dataset that the enclosing call was given. */
function withSubject(finding: Finding, shapeOf: Facts['shapeOf']): Finding {
  if (finding.subject || finding.rule !== 'undefined-column') return finding;
  for (let outer: Expr | undefined = finding.node; outer; outer = outer.parent) {
    const values = argumentValues(outer);
    const subject = values.findLast((value) => shapeOf(value)?.kind === 'dataset');
    if (subject) return { ...finding, subject };
  }
  return finding;
}

export const finalFindings = (
  facts: Pick<Facts, 'shapeOf' | 'originsOf' | 'calleesOf'>,
  findings: readonly Finding[],
): Finding[] =>
  distinctFindings(findings)
    .map((finding) => withSubject(finding, facts.shapeOf))
    .filter((finding) => !isGuarded(facts, finding));
