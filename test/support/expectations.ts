/** What each kind of `#>` comment asks of the analysis. */
import { printShape, type PublicShape, toPublic } from '../../lattice/index.js';
import type { Finding } from '../../src/interpreter/facts.js';
import type { AnalysedProgram } from './analyse.js';
import type { Expectation } from './cases.js';

const FAMILIES = 'vector list dataset matrix model object function null formula environment unknown unreachable';

function familyOf({ kind }: PublicShape): string {
  if (/^(scalar|vector)-/.test(kind)) return 'vector';
  return kind.includes('list') ? 'list' : kind;
}

const optionsOf = (shape: PublicShape): readonly PublicShape[] => (shape.kind === 'union' ? shape.options : [shape]);

export const placeOfExpectation = ({ file, line }: Expectation): string => `${file}:${line}`;

export const errorsOf = ({ run }: AnalysedProgram): Finding[] =>
  run.facts.findings.filter((finding) => finding.severity === 'error');

export function shapeHolds(shape: PublicShape, verb: string, wanted: string): boolean {
  if (verb === 'prints') return printShape(shape) === wanted;
  const [, words = '', columns] = /^([\w ]+)(?:\((.*)\))?$/.exec(wanted) ?? [];
  const families = words.split(' ');
  if (!families.every((family) => FAMILIES.split(' ').includes(family))) {
    throw new Error(`\`${wanted}\` names no family of shapes; use one of: ${FAMILIES}`);
  }
  const options = optionsOf(shape);
  if (verb === 'may be') {
    return shape.kind === 'unknown' || families.every((family) => options.some((o) => familyOf(o) === family));
  }
  const hasColumns = (o: PublicShape): boolean =>
    columns === undefined || (o.kind === 'dataset' && o.complete && o.columns.join(', ') === columns);
  return options.every((option) => familyOf(option) === words && hasColumns(option));
}

/** What the analysis says instead; `undefined` when the expectation holds. */
export function contradiction(expectation: Expectation, analysed: AnalysedProgram): string | undefined {
  const { text } = expectation;
  const place = placeOfExpectation(expectation);
  if (text === 'fails') return undefined;
  if (text === 'error') {
    return errorsOf(analysed).some(({ node }) => analysed.placeOf(node) === place) ? undefined : 'no error';
  }
  if (text.startsWith('steps ')) {
    const found = analysed.dataStepsAt(place).toSorted().join(' ') || 'none';
    return found === text.split(' ').slice(1).sort().join(' ') ? undefined : `steps ${found}`;
  }
  const [, name, verb = '', wanted = ''] = /^(\S+) (is|may be|prints) (.+)$/.exec(text) ?? [];
  if (name === undefined) throw new Error(`${place}: \`${text}\` is no expectation; see test/support/README.md`);
  const definition = analysed.run.facts.definitions.findLast(
    (candidate) => candidate.name === name && analysed.placeOf(candidate.node) === place,
  );
  if (!definition) return `no definition of ${name}`;
  const shape = toPublic(definition.shape);
  return shapeHolds(shape, verb, wanted) ? undefined : printShape(shape);
}
