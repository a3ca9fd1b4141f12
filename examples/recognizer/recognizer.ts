// A recognizer with two seams. Its parser is two patterns; what a name holds, it asks the lattice each time.
import { readFileSync } from 'node:fs';
import { type Analysis, analyze, isDatasetShaped, printShape, type Shape } from 'shapeflow';

interface Seam {
  readonly primitive: string;
  /** Its first group is the object. */
  readonly pattern: RegExp;
  readonly ask: (analysis: Analysis, object: string, at: { file: string; line: number; column: number }) => Shape;
}

const SEAMS: readonly Seam[] = [
  {
    // x$a <- v: what matters is x before the write.
    primitive: 'add-column',
    pattern: /([\w.]+)\$[\w.]+ *<-/g,
    ask: (analysis, name, at) => analysis.bindingShape(name, at),
  },
  {
    // x[cond, ] and x$a[cond, ]: the object is an expression, known by its range.
    primitive: 'subset-rows',
    pattern: /([\w.$]+)\[[^\][]+, *\]/g,
    ask: (analysis, code, at) => analysis.shapeAt({ ...at, endLine: at.line, endColumn: at.column + code.length - 1 }),
  },
];

function verdictOn(shape: Shape, primitive: string): string {
  if (isDatasetShaped(shape)) return primitive;
  const mayBeData = shape.kind === 'unknown' || (shape.kind === 'union' && shape.options.some(isDatasetShaped));
  return mayBeData ? `${primitive}?` : 'opaque';
}

const [file = 'sample.R'] = process.argv.slice(2);
// The script inherits `settings` from whatever runs it.
const analysis = await analyze(file, { globals: { settings: { kind: 'list-opaque' } } });

for (const [index, text] of readFileSync(file, 'utf8').split('\n').entries()) {
  const code = text.replace(/"[^"]*"|'[^']*'|#.*/g, (skipped) => ' '.repeat(skipped.length));
  for (const { primitive, pattern, ask } of SEAMS) {
    for (const { 1: object = '', index: offset } of code.matchAll(pattern)) {
      const shape = ask(analysis, object, { file, line: index + 1, column: offset + 1 });
      console.log(`${index + 1}: ${verdictOn(shape, primitive)} on ${object}, which is ${printShape(shape)}`);
    }
  }
}
