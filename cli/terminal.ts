/** Text for terminals. */
import pc from 'picocolors';

export { plural, printable } from '../src/project/printable.js';

export type Colors = ReturnType<typeof pc.createColors>;

/** Colour only on a terminal that wants it. Without a stream (output to a file) there is none. */
export const colorsFor = (stream: NodeJS.WriteStream | undefined): Colors =>
  pc.createColors(stream?.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb');

const MIN_WIDTH = 40;

/** The columns that text should fit into. A pipe or a file has no limit, unless `COLUMNS` sets one. */
export function widthFor(stream: NodeJS.WriteStream | undefined): number {
  const columns = stream?.isTTY ? stream.columns : Number(process.env.COLUMNS);
  return columns > 0 ? Math.max(columns, MIN_WIDTH) : Infinity;
}
