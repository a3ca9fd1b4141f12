/** What is wrong with a statement, at an offset into its script's text. */
export class SourceError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

export const syntaxError = (cause: string, offset: number): SourceError =>
  new SourceError(`syntax error: ${cause}`, offset);

export const nestingError = (limit: string, offset: number): SourceError =>
  new SourceError(`this expression is nested too deeply (the limit is ${limit})`, offset);

export const neverClosed = (opener: string, offset: number): SourceError =>
  syntaxError(`this ${opener === '`' ? 'backtick' : `\`${opener}\``} is never closed`, offset);
