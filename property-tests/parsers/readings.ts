/** Gives an input to its parser in the way that users do. Whatever is thrown from here is a failure. */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import type { Analysis } from '../../src/index.js';
import { InputError } from '../../src/project/errors.js';
import { isScriptName } from '../../src/project/paths.js';

export interface Input {
  readonly reading: keyof typeof READINGS;
  readonly file: string;
  readonly bytes: Uint8Array;
  /** The other files of its project. */
  readonly beside?: Readonly<Record<string, string | Uint8Array>>;
}

/** What JavaScript says of a slip in a program, and no user can act on. */
const SLIP =
  /internal error|call stack|Cannot (?:read|set|convert|destructure)|is not (?:a function|iterable)|Invalid (?:\w+ )+length|out of range|outside (?:the|buffer) bounds|\n +at /;

const textOf = ({ bytes }: Input): string => Buffer.from(bytes).toString();

/** The message with which the input is refused, if it is. */
async function refusalOf(action: () => unknown, file = ''): Promise<string[]> {
  try {
    await action();
    return [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    assert.ok(error.message.includes(file), `the file is not named in: ${error.message}`);
    return [error.message];
  }
}

const analyze = async (sources: Input['beside']): Promise<Analysis> =>
  (await import('../../src/index.js')).analyze({ sources });

/** The project has one more script, whose result must not be lost. */
async function analysed({ file, bytes, beside }: Input): Promise<{ analysis: Analysis; messages: string[] }> {
  const analysis = await analyze({ ...beside, [file]: bytes, 'witness.R': 'kept <- 1' });
  assert.equal(analysis.shapeAt('witness.R:1@kept').kind, 'scalar-number', "another script's result is lost");
  // The audit reads manifests and other programs. Of a long script, its lineage would take most of the time.
  const findings = isScriptName(file) ? analysis.diagnostics() : analysis.audit().diagnostics;
  const said = [...analysis.problems, ...findings.filter(({ rule }) => rule === 'unreadable-input')];
  return { analysis, messages: said.map((one) => `${one.file}: ${one.message}`) };
}

const SCRIPT = 'd <- read.csv("raw.csv")\nm <- lm(wage ~ age, d)\nwrite.csv(coef(m), "out/fit.csv")';
let subject: Analysis | undefined;

/** Each gives the messages that the user sees. */
const READINGS = {
  async project(input: Input): Promise<string[]> {
    if (input.file !== 'shapeflow.config.json') return (await analysed(input)).messages;
    return refusalOf(() => analysed(input), input.file);
  },

  async data(input: Input): Promise<string[]> {
    const { analysis, messages } = await analysed(input);
    const shape = analysis.shapeAt('main.R:1@d');
    const isUnread = shape.kind === 'dataset' && !shape.complete && shape.columns.length === 0;
    // A saved table may have names that cannot be decoded, and be sound.
    if (isUnread && !input.file.endsWith('.rds'))
      assert.ok(messages.join().includes(input.file), 'no message says why the columns are unknown');
    return messages;
  },

  async schema({ file, bytes }: Input): Promise<string[]> {
    const { schemaOf } = await import('../../src/models/dialects/files/schema.js');
    const schema = schemaOf(Buffer.from(bytes), file);
    return Array.isArray(schema) ? [] : [schema.message];
  },

  async criterion(input: Input): Promise<string[]> {
    const analysis = (subject ??= await analyze({ 'main.R': SCRIPT, 'raw.csv': 'wage,age\n1,2\n' }));
    const text = textOf(input);
    const refusals = [
      await refusalOf(() => analysis.shapeAt(text)),
      await refusalOf(() => analysis.bindingShape('d', text)),
      await refusalOf(() => analysis.slice(text)),
      await refusalOf(() => analysis.lineage({ column: text })),
    ];
    // No text is right for all of them.
    return refusals.some(({ length }) => length === 0) ? [] : refusals.flat();
  },

  async query(input: Input): Promise<string[]> {
    const { parseQueryLine } = await import('../../queries/line.js');
    const { requestsOf } = await import('../../cli/repl/requests.js');
    return refusalOf(() => requestsOf(parseQueryLine(textOf(input)), undefined, undefined as never));
  },

  async baseline({ file, bytes }: Input, folder: string): Promise<string[]> {
    const { readBaseline } = await import('../../cli/check/baseline.js');
    writeFileSync(`${folder}/${file}`, bytes);
    return refusalOf(() => readBaseline(`${folder}/${file}`), file);
  },

  async resume({ file, bytes }: Input, folder: string): Promise<string[]> {
    const { openJournal } = await import('../../cli/batch/journal.js');
    const { Tables } = await import('../../cli/batch/tables.js');
    writeFileSync(`${folder}/${file}`, bytes);
    return refusalOf(() => openJournal(`${folder}/${file}`, true, new Tables(folder, {}).add), file);
  },
};

/** `folder` is for the inputs that must lie on disk. */
export async function read(input: Input, folder: string): Promise<string[]> {
  const messages = await READINGS[input.reading](input, folder);
  const unclear = messages.find((message) => SLIP.test(message));
  assert.ok(unclear === undefined, `an unclear message: ${unclear}`);
  return messages;
}
