/** What a bare name or criterion answers. */
import { closest, distance } from 'fastest-levenshtein';
import { printShape, type PublicShape, toPublic } from '../../lattice/index.js';
import { answerAt } from '../../queries/binding-shape/executor.js';
import { bindingLines } from '../../queries/binding-shape/summary.js';
import { filePrefix } from '../../queries/place.js';
import { ownSubject } from '../../queries/subject.js';
import { enclosingFunction } from '../../src/flowr/walk.js';
import type { Definition } from '../../src/interpreter/facts.js';
import { type AnalysisRun, InputError, resolveCriterion, writtenDefinitions } from '../../src/program/index.js';
import { GAP, widthOf, wrapped } from '../layout.js';
import { type Colors, printable } from '../terminal.js';

const MAX_DEFINITIONS = 5;
const MAX_ALIGNED_NAME = 32;
const NAME = /^(?:(?:\p{L}|\.(?!\d))[\p{L}\d._]*|`[^`]+`)$/u;
const CRITERION = /^(?:[^(<=]+:)?\d+@(?:[^\s(`]+|`[^`]+`)$/;

/** The variable that a text is, without its backticks. */
export const nameIn = (text: string): string | undefined => (NAME.test(text) ? text.replaceAll('`', '') : undefined);

export const isCriterion = (text: string): boolean => CRITERION.test(text);

/** As they are typed. */
export const definedNames = (run: AnalysisRun): string[] =>
  writtenDefinitions(run).map(({ name }) => (nameIn(name) === name ? name : `\`${name}\``));

const definitionsOf = (run: AnalysisRun, name: string): Definition[] =>
  writtenDefinitions(run).filter((definition) => definition.name === name);

const placeOf = (run: AnalysisRun, { node }: Definition): string =>
  `${filePrefix(run.displayPath(node.script.path))}${node.line}`;

/** The last assignment that a run reaches; one in a function only if there is no other. */
export function lastAssignment(run: AnalysisRun, name: string): Definition | undefined {
  const reached = definitionsOf(run, name).filter(
    ({ role, shape }) => role !== 'parameter' && role !== 'loop' && shape.kind !== 'unreachable',
  );
  return reached.findLast(({ node }) => !enclosingFunction(node)) ?? reached.at(-1);
}

function undefinedName(run: AnalysisRun, name: string): InputError {
  const near = closest(name, ['', ...writtenDefinitions(run).map((one) => one.name)]);
  const isNear = near !== '' && distance(name, near) <= Math.max(1, name.length / 3);
  return new InputError(`the code does not define \`${name}\`; ${isNear ? `did you mean \`${near}\`?` : 'try :help'}`);
}

/** Every column of a table, of which its one-line form names only the first. */
function columnLines(shape: PublicShape, colors: Colors): string[] {
  if (shape.kind !== 'dataset') return [];
  const { columns, optionalColumns = [], columnShapes = {} } = shape;
  const width = widthOf([...columns, ...optionalColumns].map(printable), MAX_ALIGNED_NAME);
  const line = (name: string, text: string): string =>
    `${GAP}${colors.cyan(printable(name).padEnd(width))}${GAP}${printable(text)}`;
  const described = (name: string): string => {
    const column = Object.hasOwn(columnShapes, name) ? columnShapes[name] : undefined;
    return column ? printShape(column, 1) : 'unknown';
  };
  return [
    ...columns.map((name) => line(name, described(name))),
    ...optionalColumns.map((name) => line(name, 'may be absent')),
  ];
}

/** What a global variable holds once the code has run. For any other, the shapes of its last definitions. */
export function nameLines(run: AnalysisRun, name: string, colors: Colors, width: number): string[] {
  const definitions = definitionsOf(run, name);
  if (definitions.length === 0) throw undefinedName(run, name);
  const shown = definitions.slice(-MAX_DEFINITIONS);
  const earlier = definitions.length - shown.length;
  const line = (label: string, shape: PublicShape, note = ''): string[] =>
    wrapped([[printable(label), colors.bold], [`: ${printable(printShape(shape))}${note}`]], width, 2 * GAP.length);

  const left = run.states.leftAtEnd(name);
  // What a run leaves has no closures, so the definition of a function says more.
  if (!left || definitions.every(({ shape }) => shape.kind === 'function')) {
    const lines = shown.flatMap((one) => {
      const role = one.role === 'assignment' ? '' : ` (${one.role})`;
      return line(`${placeOf(run, one)}@${name}${role}`, toPublic(one.shape));
    });
    return earlier > 0
      ? [colors.dim(`the last ${shown.length} of ${definitions.length} definitions:`), ...lines]
      : lines;
  }
  const shape = toPublic(left.shape);
  const places = [...new Set(shown.map((one) => `${placeOf(run, one)}@${name}`))].join(', ');
  const defined = `${GAP}defined at ${places}${earlier > 0 ? ` and ${earlier} earlier` : ''}`;
  return [
    ...line(name, shape, left.partial ? ', if it is assigned' : ''),
    ...columnLines(shape, colors),
    ...wrapped([[printable(defined), colors.dim]], width, 2 * GAP.length),
  ];
}

export function criterionLines(run: AnalysisRun, criterion: string, colors: Colors, width: number): string[] {
  const binding = answerAt(ownSubject(run), resolveCriterion(run, criterion));
  const [head, ...details] = bindingLines({ ...binding, criterion });
  const fitted = (line: string): string[] => wrapped([[printable(line)]], width, 2 * GAP.length);
  return [...fitted(head), ...columnLines(binding.shape, colors), ...details.flatMap((line) => fitted(GAP + line))];
}
