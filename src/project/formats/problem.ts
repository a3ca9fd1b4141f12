/** Why a data file cannot be read. The message completes the sentence "The file ...". */
export class DataProblem extends Error {}

/** The file is sound, but the R function that reads it surely stops, as at a version that it does not know. */
export class Refusal extends DataProblem {}

export const truncated = (): DataProblem => new DataProblem('ends too early; it may be truncated');
export const corrupt = (detail: string): DataProblem => new DataProblem(`is damaged (${detail})`);

export const MEBIBYTE = 2 ** 20;

export class PastLimit extends DataProblem {}

export const pastLimit = (what: string, bytes: number): DataProblem =>
  new PastLimit(`is past the limit of ${bytes / MEBIBYTE} MiB for ${what}`);

/** JavaScript's own errors say how a decoder tripped, which tells a user nothing. Those from a thread keep only their name. */
const isSlip = ({ name }: Error): boolean => name === 'TypeError' || name === 'RangeError';

/** Runs a library's decoder, which reports damage by throwing errors of its own. */
export function decoding<T>(format: string, decode: () => T): T {
  try {
    return decode();
  } catch (error) {
    if (error instanceof DataProblem) throw error;
    throw corrupt(
      `${format}: ${error instanceof Error && !isSlip(error) ? error.message : 'its parts do not fit together'}`,
    );
  }
}
