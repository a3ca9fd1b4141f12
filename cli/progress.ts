import { wholeSlice } from '../lattice/index.js';
import { printable } from './terminal.js';

const QUIET_START_MS = 700;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** One line on a terminal that says how far long work has come. Elsewhere it writes nothing. */
export class ProgressLine {
  private nextDraw = performance.now() + QUIET_START_MS;
  private visible = false;

  constructor(private readonly stream: NodeJS.WriteStream = process.stderr) {}

  show(text: string): void {
    if (!this.stream.isTTY || process.env.TERM === 'dumb' || performance.now() < this.nextDraw) return;
    this.nextDraw = performance.now() + REDRAW_MS;
    this.visible = true;
    this.stream.write(CLEAR_LINE + wholeSlice(printable(text), 0, (this.stream.columns || 80) - 1));
  }

  clear(): void {
    if (this.visible) this.stream.write(CLEAR_LINE);
    this.visible = false;
  }
}
