/** A script's text as outputs may show it. Every piece of code in an output comes from here. */
import { cached, WITHHELD } from '../../../lattice/index.js';
import type { Expr, Literal, Script } from '../../flowr/syntax.js';
import { startOf } from '../../flowr/walk.js';
import { findSecrets } from './secret-code.js';
import { merged, replaceSpans, type Span, stars } from './secret-text.js';

const withheld = new WeakSet<Script>();
const secretsOf = cached(findSecrets);

/** From now on, none of the script's text and constants is shown. */
export const withhold = (script: Script): void => void withheld.add(script);
export const isWithheld = (script: Script): boolean => withheld.has(script);

export function isPrivateLiteral(node: Literal): boolean {
  const { script, parent } = node;
  if (!withheld.has(script)) return secretsOf(script).literals.has(node);
  // What follows `$` is a member's name.
  return !(parent?.kind === 'call' && parent.form === 'member');
}

/** Where the script spells what is likely a real password, token or key. */
export const credentialsIn = (script: Script): Span[] => merged(secretsOf(script).credentials);

/** With its secrets masked. It is as long as the text, and as valid R. */
export const maskedText = cached((script: Script): string => {
  const { spans, numbers } = secretsOf(script);
  return replaceSpans(script.text, spans, (secret, [start]) =>
    numbers.has(start) ? '0'.repeat(secret.length) : stars(secret),
  );
});

export const shownText = (script: Script, start?: number, end?: number): string =>
  withheld.has(script) ? WITHHELD : maskedText(script).slice(start, end);

/** The expression as written; for a pipe, from its first input on. */
export const shownCode = (node: Expr): string => shownText(node.script, startOf(node), node.end);

/** The same, but a pipe's stage comes without its input. */
export const shownStage = ({ script, start, end }: Expr): string => shownText(script, start, end);
