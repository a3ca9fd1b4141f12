/** Which names stand for a password, a token or a key, and which values under such a name are ordinary all the same. */

/** `key` is the bare word, which more often names a column than a credential. */
export type SecretKind = 'password' | 'token' | 'key';

export const words = (text: string): Set<string> => new Set(text.split(/\s+/));

const PASSWORD =
  /^(?:[a-z]*(?:passwords?|passwd|passphrase|pwd)|pswd|passcode|passwort|kennwort|wachtwoord|senha|contrase(?:na)?|mdp)$/;
const TOKEN =
  /^(?:[a-z]*(?:token|secret)|secrets|(?:api|app|access|secret|private)keys?|credentials?|creds|authorization|oauth|bearer|appid|cookie)$/;

/** These abbreviate other things too: a pass of a filter, a weight, a pattern, an author. They count alone or after a service. */
const SHORT = words('pass pw auth pat');
const SERVICES = words(
  `db database sql mysql pg postgres mongo redis oracle wrds ftp sftp ssh smtp mail email proxy api app my user admin
   login server basic github gitlab gh git azure aws google osf dropbox redcap qualtrics census fred registration`,
);
/** `dbpass` and `censuskey` are two words. */
const GLUED = /^([a-z]+)(key|pass|pw)$/;

/** After the secret's word, these make it a name of something about the secret: `token_file`, `key_col`. */
const ABOUT = words(
  `file files filename path dir folder url uri endpoint name names label title type types kind col cols column columns var
   vars variable variables field fields env envvar prompt pattern regex length len count counts size width height index
   idx list table df data map order position pos text glyph sep method header format expiry expires limit freq id ids
   word words term terms result results finding findings date dates year years stats spacing fill color colour`,
);

/** Before `key` or `token`, these make it a key of a table, a legend or a lookup, or a token of a text. */
const ORDINARY = words(
  `primary foreign sort sorting merge join group grouping by id index row col column var variable name names lookup cache
   hash match unique composite natural surrogate legend color colour auto plot draw show answer data table dt partition
   order time date year state country county unit panel item person household firm left right x y old new cur current
   next prev last first this is has use n num max min pad unk eos bos sep cls mask start end stop word split cite bib
   model spec outcome sample measure metric param config`,
);

const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .flatMap((word) => {
      const [, service = '', rest = ''] = GLUED.exec(word) ?? [];
      return SERVICES.has(service) ? [service, rest] : word;
    })
    .filter(Boolean);

function kindOfWord(word: string, before: string | undefined): SecretKind | undefined {
  if (PASSWORD.test(word)) return 'password';
  if (SHORT.has(word)) return (before === undefined ? word !== 'pat' : SERVICES.has(before)) ? 'token' : undefined;
  if (before !== undefined && ORDINARY.has(before) && (word === 'key' || word === 'token')) return undefined;
  if (word === 'key') return before === undefined ? 'key' : 'token';
  return TOKEN.test(word) || (word === 'keys' && before === 'api') ? 'token' : undefined;
}

/** A quick test: a text without a match has no secret's name. */
export const MAY_NAME_SECRET =
  /pass|pw|pswd|token|secret|key|cred(?:ential|s)|auth|bearer|appid|cookie|kennwort|wachtwoord|senha|contrase|mdp|pat(?![a-z])/i;

export function secretKindOf(name: string): SecretKind | undefined {
  if (!MAY_NAME_SECRET.test(name)) return undefined;
  const parts = wordsOf(name);
  for (const [i, word] of [...parts.entries()].reverse()) {
    const kind = kindOfWord(word, parts[i - 1]);
    if (kind) return kind;
    // AWS calls half of its credential the key's id.
    if (ABOUT.has(word) && !(word === 'id' && parts[i - 2] === 'access')) return undefined;
  }
  return undefined;
}

/** What tidytext and its like take for `token`. */
const TOKENIZERS = words(
  'words word characters character_shingles ngrams skip_ngrams sentences lines paragraphs regex tweets ptb',
);
const NAMES_OR_WORDS = /^[\p{L}._][\p{L}\p{N}._, ()]*$/u;
/** `%s`, `{name}`, `$NAME`, `<name>` and `...`: the secret is filled in later. */
const PLACEHOLDER = /^(?:%(?:\d\$)?[sd]|\{.*\}|\$\{?\w+\}?|<[^<>]*>|[.*…?]*)$/;

const looksRandom = (text: string): boolean =>
  text.match(/[A-Za-z\d]{12,}/g)?.some((run) => (run.match(/\d+/g)?.length ?? 0) > 1 || run.length >= 24) ?? false;

export function isSecretValue(kind: SecretKind, value: string): boolean {
  if (PLACEHOLDER.test(value)) return false;
  if (kind === 'password') return true;
  return kind === 'token' ? !TOKENIZERS.has(value) : !NAMES_OR_WORDS.test(value) || looksRandom(value);
}

/** What authors leave for the reader to replace. */
const STAND_IN =
  /your|insert|enter|replace|change.?me|example|dummy|redacted|removed|placeholder|here\b|xxx|\*\*\*|^(?:my|the|user|db)?[ _-]?(?:pass(?:word)?|pwd?|secret|none|null|na|true|false)$|^\W*$/i;
const ENVIRONMENT_VARIABLE = /^[A-Z]+(?:_[A-Z]+)+$/;

/** A token must also look like one, since its names have other meanings. */
export function isLikelyReal(kind: SecretKind, value: string): boolean {
  if (STAND_IN.test(value) || ENVIRONMENT_VARIABLE.test(value)) return false;
  if (kind === 'password') return value.length > 3 && !/\s\S+\s|:\s*$/.test(value);
  const isMixed = kind === 'token' && /^(?=.*\d)(?=.*[a-z])(?=.*[A-Z!@#$])[^\s/]{8,}$/.test(value);
  return isMixed || (looksRandom(value) && !/\s/.test(value.trim()));
}
