/** Secrets within free text: a string's contents, a comment, a message, or code that does not parse. */
import { isLikelyReal, isSecretValue, MAY_NAME_SECRET, type SecretKind, secretKindOf } from './secret-names.js';

export type Span = readonly [start: number, end: number];

// Every repetition is bounded or starts at a fixed word, so that no text costs more than linear time.
const SELF_EVIDENT = [
  // A URL's user part. A password may hold `@` itself.
  /:\/\/(?!git@)([^\s/?#"'`]{1,400})@/dg,
  /\b(?:Bearer +([\w.~+/-]{4,}=*)|Basic +([A-Za-z\d+/]{8,}={1,2}|(?=[A-Za-z+/]{0,99}\d)[A-Za-z\d+/]{12,}))/dg,
  /\s(?:-u|--user)[ =]+([^\s:"']{1,100}:[^\s"']+)/dg,
  /\b(?:(?:mysql|mysqldump|7za?|unrar)\b[^\n]{0,200}? -p|sshpass -p ?|(?:un)?zip\b[^\n]{0,200}? -P ?)\\?["']?([^\s"'\\]+)/dg,
  /jdbc:oracle:\w{1,8}:\w{1,128}\/([^\s@]{1,400})@/dg,
  /\b(?:IDENTIFIED BY|WITH (?:ENCRYPTED )?PASSWORD) \\?["']([^"'\\\n]{1,400})/dgi,
  /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]+)/dg,
  // The prefixes that services give their credentials, and a signed JSON web token.
  /(?<![\w-])((?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|sk-|sk_live_|AKIA|AIza)[\w-]{16,}|hf_[A-Za-z\d]{24,}|(?:eyJ[\w-]{8,}|[ps]k)\.eyJ[\w.-]{8,})/dg,
  /PRIVATE KEY-----([^-"']+)/dg,
];
const QUICK = /:\/\/|Basic | -[upP]|-u|jdbc:|IDENTIFIED BY|identified by|gh._|hf_|xox|sk[-_]|AKIA|AIza|eyJ/;

const LONG_WORD = /(?<![^\s"'])[\w-]{24,400}={0,2}(?![^\s"'])/g;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** A quick test: a text without a match has no random word. */
export const MAY_BE_RANDOM = /\d[a-z]+\d+[a-z]+\d|-[\da-f]{4}-[\da-f]{12}/i;

const isRandom = (word: string): boolean =>
  UUID.test(word) || (word.match(/[A-Za-z\d]{20,}/g) ?? []).some((run) => (run.match(/\d+/g)?.length ?? 0) >= 4);

/** Words that no person has made up. Each is a key under a name that does not tell, or a checksum that nobody misses. */
export const randomWordsIn = (text: string): Span[] =>
  [...text.matchAll(LONG_WORD)].flatMap(({ 0: word, index }) => (isRandom(word) ? [[index, index + word.length]] : []));

const NAME = /(?<![\w.-])-{0,2}[A-Za-z][\w.-]{0,63}/g;
const QUOTED = String.raw`\\?"([^"\n]{0,4000}?)\\?(?:"|$)|\\?'([^'\n]{0,4000}?)\\?(?:'|$)`;
/** `= x`, `": "x"`, `<- "x"`, ` is x` and `("x"` after a name. */
const VALUE = new RegExp(
  String.raw`(?:\\?["'\x60])?(?<link>[ \t]{0,40}(?:<<?-|=|:(?!:)|\()[ \t]{0,40}| is | )(?:${QUOTED}|\{([^}\n]{1,400})\}(?=;)|([^\s;&"'\x60\\]{1,4000}))`,
  'dmy',
);
/** In a URL's query, these too hold a credential. */
const QUERY_NAMES = /^(?:key|sig|signature|appid|rlkey|x-(?:amz|goog)-signature)$/i;

function kindAt(text: string, name: string, start: number): SecretKind | undefined {
  // Stata's weights, in a comment.
  if (name === 'pw' && text[start - 1] === '[') return undefined;
  if (/^key$/i.test(name) && /\bapi $/i.test(text.slice(Math.max(0, start - 5), start))) return 'token';
  const inQuery = start > 0 && '?&'.includes(text.charAt(start - 1));
  return inQuery && QUERY_NAMES.test(name) ? 'token' : secretKindOf(name);
}

function valueAfter(text: string, name: string, start: number): Span | undefined {
  const kind = kindAt(text, name, start);
  VALUE.lastIndex = start + name.length;
  const match = kind && VALUE.exec(text);
  const span = match?.indices?.slice(2).find(Boolean);
  if (!kind || !match || !span) return undefined;
  const [value, link = ''] = [text.slice(...span), match.groups?.link];
  if (!isSecretValue(kind, value) || /^(?:Bearer|Basic)$/.test(value)) return undefined;
  if (name.startsWith('--') || link === '=') return span;
  if (match[5] === undefined) return link === ' ' || (kind === 'key' && link.includes('(')) ? undefined : span;
  // A bare word after `password is` or `token:` is more often prose or code than a secret.
  const isWord = /^\p{L}+[.,:!?)]*$|\(/u.test(value);
  const endsLine = /^[ \t]*(?:$|[\n;"'])/.test(text.slice(span[1], span[1] + 40));
  if (kind === 'key' || /^ $|[(<]/.test(link)) return undefined;
  return !isWord || (kind === 'password' && link !== ' is ' && endsLine && !value.includes('(')) ? span : undefined;
}

export const mayHoldSecret = (text: string): boolean => MAY_NAME_SECRET.test(text) || QUICK.test(text);

/** The spans may overlap, and are in no order. */
export function secretsInText(text: string): Span[] {
  if (!mayHoldSecret(text)) return [];
  const evident = SELF_EVIDENT.flatMap((pattern) =>
    [...text.matchAll(pattern)].flatMap(({ indices }) => indices?.slice(1).filter((span) => span !== undefined) ?? []),
  );
  const named: Span[] = [];
  for (const { 0: name, index } of text.matchAll(NAME)) {
    const span = index < (named.at(-1)?.[1] ?? 0) ? undefined : valueAfter(text, name, index);
    if (span) named.push(span);
  }
  const isFilledIn = (span: Span): boolean =>
    text
      .slice(...span)
      .split(':')
      .some((part) => isSecretValue('password', part));
  return [...evident.filter(isFilledIn), ...named];
}

/** Whether one of the text's secrets is likely real. A key in a link to a shared file is meant to be passed on. */
export function isCredentialIn(text: string, [start, end]: Span): boolean {
  const [before, value] = [text.slice(Math.max(0, start - 80), start), text.slice(start, end)];
  if (/(?::\/\/|-u |--user[ =])$/.test(before))
    return isLikelyReal('password', value.split(':')[1] ?? '') || isLikelyReal('key', value);
  if (before.endsWith('PRIVATE KEY-----')) return true;
  const name = /([\w.-]+)\W*$/.exec(before)?.[1] ?? '';
  const isPassword = secretKindOf(name) === 'password' && !value.includes('(');
  return name !== 'rlkey' && isLikelyReal(isPassword ? 'password' : 'key', value);
}

/** Whether what is pasted after this text is a secret: it ends in `api_key=`, `Bearer ` or `://user:`. */
export const awaitsSecret = (text: string): boolean =>
  secretsInText(`${text.slice(-200)}a1-b2@`).some(([, end]) => end >= Math.min(text.length, 200) + 5) &&
  /(?:[=:]|Bearer|Basic) *['"]?$/.test(text.slice(-20));

/** The spans in order, with those that touch made one. */
export function merged(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && start <= last[1]) result[result.length - 1] = [last[0], Math.max(end, last[1])];
    else if (start < end) result.push([start, end]);
  }
  return result;
}

export function replaceSpans(
  text: string,
  spans: readonly Span[],
  mask: (secret: string, span: Span) => string,
): string {
  let position = 0;
  const parts = merged(spans).map((span) => {
    const part = text.slice(position, span[0]) + mask(text.slice(...span), span);
    position = span[1];
    return part;
  });
  return parts.join('') + text.slice(position);
}

/** As long as the secret, and with its line breaks, so that every place in the text stays true. */
export const stars = (secret: string): string => secret.replace(/[^\n]/g, '*');

export const maskText = (text: string, mask: (secret: string) => string = stars): string =>
  replaceSpans(text, secretsInText(text), mask);
