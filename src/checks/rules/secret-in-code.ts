import type { Literal, Script } from '../../flowr/syntax.js';
import type { AnalysisRun } from '../../program/index.js';
import { credentialsIn, isWithheld } from '../../project/privacy/shown-code.js';
import type { Report, Rule } from '../rule.js';

/** A secret may stand in a comment, where there is no node. */
function placesOfCredentials(script: Script): Literal[] {
  let [line, lineStart] = [1, 0];
  return credentialsIn(script).map(([start, wholeEnd]) => {
    let lineEnd = script.text.indexOf('\n', lineStart);
    for (; lineEnd >= 0 && lineEnd < start; lineEnd = script.text.indexOf('\n', lineStart))
      [line, lineStart] = [line + 1, lineEnd + 1];
    const end = lineEnd < 0 ? wholeEnd : Math.min(wholeEnd, lineEnd);
    const place = { script, start, end, line, endLine: line, column: start - lineStart + 1 };
    return { kind: 'literal', type: 'string', id: -1, parent: undefined, ...place };
  });
}

const secretsInCode = ({ facts }: AnalysisRun): Report[] =>
  facts.scripts
    .filter((script) => !script.computed && !isWithheld(script))
    .flatMap(placesOfCredentials)
    .map((node) => ({
      node,
      message: 'the code spells what looks like a password, token or key',
      suggestion: 'read it with `Sys.getenv()`, and revoke it if the code has been shared',
    }));

export default {
  severity: 'warning',
  summary: 'A password, token or key in the code',
  doc: 'Comments count too. The secret itself is [never shown](privacy.md#passwords-tokens-and-keys). Not reported for a stand-in such as `"YOUR_KEY"`, for a token that is a plain word, or in a script that Git ignores.',
  example: 'db_password <- "tr0ub4dor"',
  find: secretsInCode,
} satisfies Rule;
