/** Asks R about the results that a program saves. saved-results.R says how. */
import { readFileSync } from 'node:fs';
import type { Program } from './cases.js';
import { rString } from './instrument.js';
import type { Runner } from './runners.js';

// The path also holds from the fuzzer's bundle, which lies as deep as this file.
const DRIVER = readFileSync(new URL('../../test/support/saved-results.R', import.meta.url), 'utf8').trimEnd();

interface Answer {
  readonly observations: readonly { readonly value: { readonly values: readonly string[] } }[];
  readonly failures: readonly { readonly message: string }[];
}

async function ask(
  question: 'values' | 'shuffles',
  { 'main.R': main, ...others }: Program,
  runner: Runner,
): Promise<readonly string[]> {
  const files = Object.entries({ 'main.R': `${DRIVER}("${question}")`, 'program.R': main, ...others });
  const args = `list(${files.map(([name, text]) => `${rString(name)} = ${rString(`${text.trimEnd()}\n`)}`).join()}), 1L`;
  const { observations, failures } = JSON.parse(await runner.run(args)) as Answer;
  if (failures.length > 0) throw new Error(`saved-results.R failed: ${failures[0].message}`);
  return observations[0].value.values;
}

export interface Outcome {
  /** By the result's file. Empty after an error. */
  readonly values: ReadonlyMap<string, string>;
  readonly error?: string;
}

export async function outcomeInR(program: Program, runner: Runner): Promise<Outcome> {
  const told = await ask('values', program, runner);
  if (told[0] === 'stopped') return { values: new Map(), error: told[1] };
  return { values: new Map(told.flatMap((file, at) => (at % 2 === 0 ? [[file, told[at + 1]] as const] : []))) };
}

export interface Shuffle {
  /** The result's file. */
  readonly result: string;
  readonly column: string;
  readonly moves: boolean;
}

/** `undefined` if the program does not run to its end. */
export async function shufflesInR(program: Program, runner: Runner): Promise<Shuffle[] | undefined> {
  const told = (await ask('shuffles', program, runner)).map((line) => line.split(' '));
  if (told.length === 0) return undefined;
  return told.flatMap(([result, column, outcome]) => (outcome ? { result, column, moves: outcome === 'moves' } : []));
}
