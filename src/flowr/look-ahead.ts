/**
 * A run that resumes after an edit counts on the statements before it giving what they gave. So whatever a run asks of a
 * script as a whole goes through here, and is asked again of the edited script.
 */
import type { Script } from './syntax.js';

type Answer = string | number | boolean | undefined;

/** `key` stands for the question. `ask` outlives the run, so it should hold none of its state. */
export function lookAhead<T extends Answer>(script: Script, key: string, ask: (script: Script) => T): T {
  const answer = ask(script);
  script.watcher?.(script, key, ask, answer);
  return answer;
}

/** What follows may depend on any part of the text. */
export const lookAheadAtAll = (script: Script): void => void lookAhead(script, 'text', ({ text }) => text);
