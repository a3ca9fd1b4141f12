import { type Classed, isClosed, listedNames } from '../../../lattice/index.js';
import { isTarget } from '../../flowr/walk.js';
import { isCallWith } from '../../models/traits.js';
import type { AnalysisRun } from '../../program/index.js';
import { didYouMean } from '../fixes.js';
import { callsAround, callsTo, shapeAs, userOf } from '../library-calls.js';
import { isMisspelling } from '../misspelling.js';
import { codeOf } from '../places.js';
import { isUnguarded } from '../precautions.js';
import type { Report, Rule } from '../rule.js';
import { closestName } from '../suggestions.js';

const isResult = ({ kind, classes }: Classed): boolean =>
  kind === 'model' || classes?.some((name) => name === 'htest' || name.startsWith('summary.')) === true;

function unknownMembers({ facts }: AnalysisRun): Report[] {
  return callsTo(facts, '$', '[[').flatMap(({ node }): Report[] => {
    const [holder, index] = node.args.map(({ value }) => value);
    const fit = shapeAs(facts, holder, 'model') ?? shapeAs(facts, holder, 'object');
    if (!holder || !index || !fit?.classes || !isResult(fit)) return [];
    const name = index.kind === 'literal' ? index.value : undefined;
    if (typeof name !== 'string') return [];
    if (isCallWith(userOf(node), 'probes for NULL') || isTarget(callsAround(node).at(-1) ?? node)) return [];
    const members = listedNames(fit.fields);
    const longer = members.filter((member) => member.startsWith(name));
    const [code, isSure] = [codeOf(holder), isClosed(fit.fields)];
    if (members.includes(name) || (isSure ? facts.shapeOf(node)?.kind !== 'null' : longer.length > 0)) return [];
    const inSummary = fit.attributes.entries.find((entry) => entry.name === 'summary')?.shape;
    const isOfSummary = isSure && inSummary?.kind === 'object' && listedNames(inSummary.fields).includes(name);
    const meant = isSure ? (longer[0] ?? closestName(name, members)) : members.find((one) => isMisspelling(name, one));
    // A function that serves several kinds of fit may ask for what only some have.
    if (!meant && (!isSure || !isUnguarded(facts, node))) return [];
    return [
      {
        node,
        message: isSure
          ? `\`${code}\` has no member \`${name}\`, so this is NULL`
          : `\`${code}\` is not known to have a member \`${name}\`, so this is likely NULL`,
        suggestion: isOfSummary ? `write \`summary(${code})$${name}\`` : didYouMean(meant),
      },
    ];
  });
}

export default {
  severity: 'warning',
  summary: 'A member that a fit, its summary or a test lacks',
  doc: 'It is NULL. All members of `lm` and `glm` fits and their summaries are known; of other results, only a misspelling of a known member is reported. A prefix, as in `fit$coef`, is fine, and so is `is.null(fit$x)`.',
  example: 'fit <- lm(dist ~ speed, cars)\nb <- fit$coeficients',
  find: unknownMembers,
} satisfies Rule;
