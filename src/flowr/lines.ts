/** Lines and columns of offsets. It is quickest for offsets that seldom go back. */
export class LineCounter {
  /** The line of the latest offset. */
  line = 1;
  private readonly starts = [0];

  constructor(text: string) {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.starts.push(at + 1);
    this.starts.push(text.length + 1);
  }

  /** Gives the offset's column. */
  moveTo(offset: number): number {
    const { starts } = this;
    while ((starts[this.line] as number) <= offset) this.line++;
    while ((starts[this.line - 1] as number) > offset) this.line--;
    return offset - (starts[this.line - 1] as number) + 1;
  }
}
