/** The file that lists the findings which a project has accepted. It holds no code and no message. */
import { readFileSync } from 'node:fs';
import { FINGERPRINT, type Fingerprinted } from '../../src/checks/fingerprints.js';
import { decodeText, lineAt } from '../../src/project/decode.js';
import { causeOf, InputError } from '../../src/project/errors.js';
import { attempt, kindOnDisk } from '../../src/project/file-tree.js';
import { fileStart } from '../../src/project/formats/bytes.js';
import { jsoncParser } from '../../src/project/libraries.js';
import { jsonChunks } from '../json.js';
import { guardTarget, refusal, targetAtRisk } from '../target/guard.js';
import { writeOutput, writing } from '../target/write.js';

const VERSION = 1;
const START = /^\W{0,3}\{\s*"shapeflowBaseline":/;
const START_BYTES = 64;

export interface BaselineEntry extends Fingerprinted {
  /** From the root. Like the rule, it is there for whoever reviews the file. */
  readonly file: string;
  readonly rule: string;
}

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const isFingerprinted = (entry: unknown): entry is Fingerprinted =>
  isRecord(entry) && typeof entry.fingerprint === 'string' && FINGERPRINT.test(entry.fingerprint);

/** Throws an `InputError`, which quotes nothing of the file: a mistyped name may be that of a secret. */
export function readBaseline(path: string): Fingerprinted[] {
  const broken = (cause: string, place = path): InputError =>
    new InputError(`${place}: ${cause}; \`check --write-baseline\` writes a baseline`);
  let text: string;
  try {
    text = decodeText(readFileSync(path));
  } catch (error) {
    throw broken(`cannot read the baseline: ${causeOf(error)}`);
  }
  const placeAt = (offset = 0): string => `${path}:${lineAt(text, offset)}`;
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch {
    const conflict = text.search(/^<{7} /m);
    if (conflict >= 0) throw broken('the baseline has a merge conflict', placeAt(conflict));
    const errors: { error: number; offset: number; length: number; startLine: number; startCharacter: number }[] = [];
    // Deep nesting overflows this parser's stack.
    if (START.test(text)) attempt(() => jsoncParser().parseTree(text, errors, { disallowComments: true }));
    throw broken('the baseline is not valid JSON', placeAt(errors[0]?.offset));
  }
  const { shapeflowBaseline: version, findings } = isRecord(document) ? document : {};
  if (typeof version !== 'number') throw broken("this is no baseline of shapeflow's");
  if (version !== VERSION) throw broken(`the baseline has version ${version}, and this release reads ${VERSION}`);
  if (!Array.isArray(findings)) throw broken('the baseline has no list of `findings`');
  if (findings.every(isFingerprinted)) return findings;
  throw broken(`finding ${findings.findIndex((entry) => !isFingerprinted(entry)) + 1} has no valid \`fingerprint\``);
}

/** Only an earlier baseline or an empty file is replaced. Throws an `InputError`. */
export async function guardBaseline(path: string, force: boolean | undefined): Promise<void> {
  if (path === '' || path === '-') throw new InputError('--write-baseline needs the name of a file');
  await guardTarget({ output: path, force }, []);
  const target = targetAtRisk({ output: path, force });
  if (!target || kindOnDisk(path) !== 'file') return;
  const start = writing(path, () => fileStart(path, START_BYTES));
  if (start !== '' && !START.test(start)) throw refusal(target, 'it is no baseline');
}

/** One finding a line, in an order that moved code does not change. */
export function writeBaseline(path: string, entries: readonly BaselineEntry[]): void {
  const keyOf = ({ file, rule, fingerprint }: BaselineEntry): string => `${file}\0${rule}\0${fingerprint}`;
  const findings = entries.toSorted((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
  writeOutput(path, jsonChunks({ shapeflowBaseline: VERSION, findings }));
}
