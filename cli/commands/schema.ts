/** `shapeflow schema`: the names and types of data files' columns, in the form of the configuration. */
import { readSchemas } from '../../src/library/schema.js';
import { printProblems, writeResult } from '../output.js';
import { EXIT } from '../status.js';

interface SchemaOptions {
  readonly root?: string;
  readonly output?: string;
}

export function run(files: readonly string[], options: SchemaOptions): void {
  const { tables, problems } = readSchemas(files, options.root);
  // Names that look like numbers would move to the front of an object.
  const entries = tables.map(({ path, columns }) => {
    const lines = columns.map(([name, type]) => `        ${JSON.stringify(name)}: "${type}"`);
    return `    ${JSON.stringify(path)}: {\n      "columns": {\n${lines.join(',\n')}\n      }\n    }`;
  });
  printProblems(problems, options);
  if (tables.length > 0) writeResult(`{\n  "data": {\n${entries.join(',\n')}\n  }\n}`, options);
  process.exitCode = problems.length === 0 ? EXIT.done : tables.length > 0 ? EXIT.partial : EXIT.failed;
}
