/** R rewrites `|>` while it parses, and refuses what it cannot rewrite. */
import { unquoted } from './quoted.js';
import { syntaxError } from './source-error.js';
import type { Token } from './token.js';

/** The functions that are syntax to R. */
const NO_STAGES = new Set(
  `if while for repeat break next return function ( { + - * / ^ %% %/% %*% == != < <= > >= & | && || ! <- = <<- $ [[ [
  $<- [[<- [<- : :: ::: ? |> ~ @ =>`.split(/\s+/),
);
const ACCESSES = new Set(['subset', 'subset2', 'extract_operator']);

const whole = (token: Token): Token => token.piece ?? token;
const partsOf = ({ items, children }: Token): Token[] =>
  (items ?? children).flatMap((part) => (part ? whole(part) : []));
const isPlaceholder = (token: Token): boolean => token.end === token.start + 1 && token.text === '_';
const isPipe = ({ type, children }: Token): boolean => type === 'binary_operator' && children[1]?.text === '|>';

/** The `_` that the stage's input takes the place of, if there is one. Throws a `SourceError`. */
function placeholderOf(stage: Token): Token | undefined {
  let head = stage;
  while (ACCESSES.has(head.type)) head = whole(head.children[0] as Token);
  if (head !== stage && isPlaceholder(head)) return head;
  const [callee, list] = partsOf(stage);
  const args = list?.type === 'arguments' ? partsOf(list).filter(({ type }) => type === 'argument') : [];
  const placed = args.map(partsOf).find((parts) => isPlaceholder(parts.at(-1) as Token));
  if (placed?.length === 1)
    throw syntaxError('the placeholder `_` must be a named argument', (placed[0] as Token).start);
  if (placed) return placed.at(-1);
  if (stage.type !== 'call' || !callee) throw syntaxError('a call must follow `|>`, as in `x |> f()`', stage.start);
  const name = callee.children.length === 0 ? unquoted(callee.text) : '';
  if (NO_STAGES.has(name)) throw syntaxError(`\`${name}\` cannot follow \`|>\``, stage.start);
  return undefined;
}

/** Throws a `SourceError`. */
export function checkPipes(statement: Token): void {
  const used = new Set<Token | undefined>();
  const pending = [statement];
  for (let token = pending.pop(); token; token = pending.pop()) {
    if (isPlaceholder(token) && !used.has(token)) {
      throw syntaxError('the placeholder `_` can only stand once in the call after `|>`', token.start);
    }
    if (isPipe(token)) used.add(placeholderOf(whole(token.children[2] as Token)));
    for (const part of partsOf(token).reverse()) pending.push(part);
  }
}
