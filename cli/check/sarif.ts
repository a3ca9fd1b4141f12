/** SARIF 2.1.0, which code hosts and editors show beside the source. */
import { printShape } from '../../lattice/index.js';
import manifest from '../../package.json' with { type: 'json' };
import { identityOf, type SyntaxFinding } from '../../src/checks/fingerprints.js';
import { type Diagnostic, type Rule, RULES } from '../../src/checks/index.js';
import { SYNTAX_ERROR } from '../../src/checks/stops.js';
import type { Problem } from '../../src/project/workspace.js';

const ROOT = '%SRCROOT%';
/** GitHub's limits on the length of a rule's description, and on the locations of a result that it keeps. */
const [MAX_DESCRIPTION, MAX_RELATED] = [1000, 100];

const DESCRIBED: Readonly<Record<string, Pick<Rule, 'severity' | 'summary' | 'doc' | 'example'>>> = {
  ...RULES,
  [SYNTAX_ERROR]: {
    severity: 'error',
    summary: 'Code that R cannot parse',
    doc: '`Rscript` stops at the statement, and `source()` runs nothing of the file.',
    example: 'mean(c(1, 2)',
  },
};
const RULE_IDS = Object.keys(DESCRIBED);

type Place = Pick<Problem, 'file' | 'line' | 'column'> & Partial<Pick<Diagnostic, 'endLine' | 'endColumn'>>;
type Locate = (place: Place, text?: string) => object;

/** Braces would be placeholders (section 3.11.5 of the standard). */
const withoutPlaceholders = (text: string): string => text.replace(/[{}]/g, '$&$&');

/** Only `[text](target)` would be a link (3.11.6), so that `d[1, ]` can stay as it is written. */
const plain = (text: string): { text: string } => ({
  text: withoutPlaceholders(text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text),
});

const locator =
  (fromRoot: (file: string) => string): Locate =>
  ({ file, line, column, endLine, endColumn }, text) => {
    const uri = fromRoot(file).split('/').map(encodeURIComponent).join('/');
    const region = line === undefined ? undefined : { startLine: line, startColumn: column, endLine, endColumn };
    return {
      physicalLocation: { artifactLocation: { uri, uriBaseId: ROOT }, region },
      message: text === undefined ? undefined : plain(text),
    };
  };

function descriptorOf([id, { summary, doc, severity, example }]: [string, (typeof DESCRIBED)[string]]): object {
  const help = (code: string): string => `${summary}. ${doc}\n\nFor example:\n\n${code}`;
  return {
    id,
    shortDescription: plain(summary),
    fullDescription: plain(
      doc.length > MAX_DESCRIPTION ? doc.slice(0, doc.lastIndexOf('. ', MAX_DESCRIPTION) + 1) : doc,
    ),
    help: { ...plain(help(example)), markdown: withoutPlaceholders(help(`\`\`\`r\n${example}\n\`\`\``)) },
    defaultConfiguration: { level: severity },
  };
}

function explained(diagnostic: Diagnostic, locate: Locate): object {
  const { message, subject, origin, calls, suggestion, evidence, consequences } = diagnostic;
  const sentences = [message, subject && `\`${subject.code}\` is ${printShape(subject.shape)}`, suggestion];
  const related = [
    ...(origin ? [locate(origin, 'the value is made here')] : []),
    ...evidence.map((place) => locate(place, place.message)),
    ...consequences.map((place) => locate(place, `with the same cause: ${place.message}`)),
  ];
  const frames = calls.toReversed().map((call) => ({ location: locate(call, `call of ${call.function}`) }));
  return {
    message: plain(sentences.filter(Boolean).join('; ')),
    relatedLocations: related.length > 0 ? related.slice(0, MAX_RELATED).map((one, id) => ({ id, ...one })) : undefined,
    stacks: frames.length > 0 ? [{ frames }] : undefined,
  };
}

/** `problems` are those of the analysis itself. A syntax error is a result: the tool has done its job in finding it. */
export function renderSarif(
  diagnostics: readonly Diagnostic[],
  syntaxErrors: readonly SyntaxFinding[],
  problems: readonly Problem[],
  fromRoot: (file: string) => string,
): string {
  const locate = locator(fromRoot);
  const twins = new Map<string, number>();
  const result = (ruleId: string, finding: Diagnostic | SyntaxFinding): object => {
    const identity = identityOf(finding.fingerprint);
    const number = (twins.get(identity) ?? 0) + 1;
    twins.set(identity, number);
    return {
      ruleId,
      ruleIndex: RULE_IDS.indexOf(ruleId),
      level: finding.severity,
      ...('rule' in finding ? explained(finding, locate) : { message: plain(finding.message) }),
      locations: [locate(finding)],
      partialFingerprints: { 'shapeflow/v1': `${identity}:${number}` },
    };
  };
  const invocation = {
    executionSuccessful: problems.every(({ severity }) => severity !== 'error'),
    toolExecutionNotifications: problems.map((problem) => ({
      level: problem.severity === 'notice' ? 'note' : problem.severity,
      message: plain(problem.message),
      locations: [locate(problem)],
    })),
  };
  const rules = Object.entries(DESCRIBED).map(descriptorOf);
  const run = {
    tool: { driver: { name: manifest.name, version: manifest.version, rules } },
    // Without its `uri`, which would tell of the machine.
    originalUriBaseIds: { [ROOT]: { description: plain("The project's root folder.") } },
    columnKind: 'utf16CodeUnits',
    invocations: [invocation],
    results: [
      ...syntaxErrors.map((one) => result(SYNTAX_ERROR, one)),
      ...diagnostics.map((one) => result(one.rule, one)),
    ],
  };
  return JSON.stringify(
    { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] },
    null,
    2,
  );
}
