/** Asks R which raw columns move each result of a program. shuffle-columns.R says how. */
import { readFileSync } from 'node:fs';
import type { Program } from './cases.js';
import { rString } from './instrument.js';
import type { Runner } from './runners.js';

// The path also holds from the fuzzer's bundle, which lies as deep as this file.
const DRIVER = readFileSync(new URL('../../test/support/shuffle-columns.R', import.meta.url), 'utf8');

export interface Shuffle {
  /** The result's file. */
  readonly result: string;
  readonly column: string;
  readonly moves: boolean;
}

interface Answer {
  readonly observations: readonly { readonly value: { readonly values: readonly string[] } }[];
  readonly failures: readonly { readonly message: string }[];
}

/** `undefined` if the program does not run to its end. */
export async function shufflesInR(
  { 'main.R': main, ...others }: Program,
  runner: Runner,
): Promise<Shuffle[] | undefined> {
  const files = Object.entries({ 'main.R': DRIVER, 'program.R': main, ...others });
  const args = `list(${files.map(([name, text]) => `${rString(name)} = ${rString(`${text.trimEnd()}\n`)}`).join()}), 1L`;
  const { observations, failures } = JSON.parse(await runner.run(args)) as Answer;
  if (failures.length > 0) throw new Error(`shuffle-columns.R failed: ${failures[0].message}`);
  const told = observations[0].value.values.map((line) => line.split(' '));
  if (told.length === 0) return undefined;
  return told.flatMap(([result, column, outcome]) => (outcome ? { result, column, moves: outcome === 'moves' } : []));
}
