/** Texts at the edge of R's grammar. */
import fc from 'fast-check';

const WORDS = String.raw`x f d.1 ..1 ..1a ... . _ _a é µ elsewhere iffy return NULL NA NA_real_ TRUE T Inf NaN
  1 2L 1e5 1e .5 1. 0x1F 0x1.8p1 0x 3i "s" 's' "" "\n" "\d" "\x41" "\u{e9}" "\0" r"(a))" R'-[b]-' ${'`a+b` `'} " '
  if else for in while repeat break next function \ ( ) { } [ ] [[ ]] , ; # $ @ :: ::: : = == != < > <= <- <<- -> ->> :=
  + - * / ^ ** ! ~ ? & && | || |> => %% %in% %\% % “ – ° if(a) for(i~in~a) while(a) function(a) \(a) f() f(a=_) [1] [[1]]`
  .split(/\s+/)
  .map((word) => (word.length > 1 ? word.replaceAll('~', ' ') : word));
const word = fc.constantFrom(...WORDS, ' ', '\n', '\n', '\t', '\u00a0');

const operand = fc.constantFrom('a', 'b', '1', '"s"', 'elsewhere', 'p::f', 'd$return', 'NULL', '0x1.8p1', 'r"(a))"');
const binary = fc.constantFrom(...'+ - * ^ ** : %in% < == & || ~ -> <- <<- := = ? |>'.split(' '));
const prefix = fc.constantFrom(...'- ! ~ ? if(a) for(i~in~a) while(a) repeat function(a,b=1) \\()'.split(' '));
const gap = fc.constantFrom(' ', ' ', ' ', ' ', '\n', ' # note\n');

/** Operators without regard to their precedence, and line ends anywhere. Much of it is valid. */
export const { expression } = fc.letrec<{ expression: string }>((tie) => {
  const inner = tie('expression');
  const joined = (...parts: (fc.Arbitrary<string> | string)[]): fc.Arbitrary<string> =>
    fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''));
  return {
    expression: fc.oneof(
      { maxDepth: 4, depthSize: 'large' },
      operand,
      { weight: 4, arbitrary: joined(inner, gap, binary, gap, inner) },
      {
        weight: 2,
        arbitrary: joined(
          prefix.map((text) => text.replace('~in~', ' in ')),
          gap,
          inner,
        ),
      },
      joined('if (a)', gap, inner, gap, 'else', gap, inner),
      joined('(', inner, gap, ')'),
      joined('{', inner, fc.constantFrom(';', '\n'), inner, '}'),
      joined(inner, fc.constantFrom('(', '(k = ', '(, '), inner, ')'),
      joined(inner, '[[', inner, ']', gap, ']'),
      joined(inner, fc.constantFrom('$m', '@"s"', '[]', ' |> f(k = _)', ' |> _$m[1]')),
    ),
  };
});

export const soup = fc
  .array(fc.tuple(word, fc.constantFrom('', ' ')), { minLength: 1, maxLength: 6 })
  .map((words) => words.flat().join(''));

export interface Mutant {
  readonly original: string;
  readonly text: string;
  /** The part of the original that was replaced. */
  readonly start: number;
  readonly end: number;
}

/** One slip: a few characters lost, a word put in, or both. Half of them are at a bracket, a quote or an operator. */
export const mutantOf = (originals: fc.Arbitrary<string>): fc.Arbitrary<Mutant> =>
  fc
    .tuple(
      originals,
      fc.noBias(fc.nat()),
      fc.boolean(),
      fc.constantFrom(0, 1, 1, 1, 2, 5),
      fc.option(word, { freq: 2 }),
    )
    .map(([original, place, atSymbol, length, inserted]) => {
      const anywhere = place % (original.length + 1);
      const start = anywhere + (atSymbol ? Math.max(0, original.slice(anywhere).search(/[^\w\s.]/)) : 0);
      const end = Math.min(original.length, start + (inserted === null ? length || 1 : length));
      const text = original.slice(0, start) + (inserted ?? '') + original.slice(end);
      return { original, text: Buffer.from(text).toString(), start, end };
    });
