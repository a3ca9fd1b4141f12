/** Runs the command line, and turns what it throws into a message and a status. */
import { CommanderError } from 'commander';
import { causeOf, errorCode, InputError } from '../src/project/errors.js';
import { program } from './program.js';
import { EXIT } from './status.js';
import { printable } from './terminal.js';

function fail(error: unknown): void {
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.done : EXIT.failed;
  if (error instanceof CommanderError) return;
  const message = error instanceof InputError ? error.message : `internal error: ${causeOf(error)}`;
  process.stderr.write(`shapeflow: ${printable(message)}\n`);
  if (process.env.SHAPEFLOW_DEBUG) console.error(error);
}

// A reader that has seen enough (`| head`) is no error.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') fail(new InputError(`cannot write the result: ${causeOf(error)}`));
  process.exit();
});
process.stderr.on('error', () => undefined);

// Results are written to the stream itself. What a library logs, as flowR does, is no part of them.
console.log = console.info = console.debug = console.error;

program.parseAsync().catch(fail);
