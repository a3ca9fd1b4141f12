/** The labelled sections of a script, as `read_chunk()` finds them. */
import { cached } from '../../../lattice/index.js';
import type { Script } from '../../flowr/syntax.js';
import { linesOf } from './dialects.js';
import type { Span } from './notebook.js';

export interface Section {
  readonly label: string;
  readonly code: Span;
}

const MARK = /^(?:#|--)+\s*(?:@knitr|----+)(.*)$/s;

export const sectionsOf = cached(({ text }: Script): Section[] => {
  const marks = linesOf(text).flatMap(({ at, text: line }) => {
    const title = MARK.exec(line.trimEnd())?.[1];
    return title === undefined ? [] : { at, label: (title.replace(/(?<!-)-+$/, '').split(',')[0] as string).trim() };
  });
  return marks.map(({ at, label }, i) => ({ label, code: { start: at, end: marks[i + 1]?.at ?? text.length } }));
});
