/** The passwords, tokens and keys that a script spells. */
import { commentsIn } from '../../flowr/comments.js';
import type { CallExpr, Expr, FunctionExpr, Literal, Script } from '../../flowr/syntax.js';
import { calleeName, nameOrString, walk } from '../../flowr/walk.js';
import { isLikelyReal, isSecretValue, type SecretKind, secretKindOf, words } from './secret-names.js';
import {
  awaitsSecret,
  isCredentialIn,
  MAY_BE_RANDOM,
  mayHoldSecret,
  randomWordsIn,
  secretsInText,
  type Span,
} from './secret-text.js';

export interface Secrets {
  /** The literals that are a secret or hold one. */
  readonly literals: ReadonlySet<Expr>;
  /** What to mask in the script's text. */
  readonly spans: readonly Span[];
  /** Those of them that are whole numbers. */
  readonly numbers: ReadonlySet<number>;
  /** Those of them that are likely real. Masking errs on the safe side, which a warning must not. */
  readonly credentials: readonly Span[];
}

const NONE: Secrets = { literals: new Set(), spans: [], numbers: new Set(), credentials: [] };

/** Their result is made of their arguments' text. */
const PASTING = words('paste paste0 str_c sprintf glue str_glue');
const PASSING = words(
  `c list ifelse if_else %||% trimws as.character I charToRaw rawToChar invisible return URLencode toupper tolower
   base64_dec base64_enc base64decode base64encode`,
);
/** Their `key` is a column or a label. */
const KEYED_TABLES = words(
  `gather gather_ spread spread_ data.table as.data.table setDT fread tsibble as_tsibble data.frame tibble mutate aes
   recode rename`,
);
/** With at least so many arguments by position, the last of those is a password. */
const LOGINS: readonly (readonly [callee: RegExp, count: number])[] = [
  [/^(?:authenticate|req_auth_basic)$/, 1],
  [/(?:^|[._])(?:log|sign)_?in\d*$/i, 2],
  [/^odbcConnect$/, 3],
  [/^dbConnect$/, 4],
];
/** Where a script hashes, as to make pseudonyms, whoever has the salt can undo that. */
const SALT = /(?:^|[._])(?:salt|pepper)$/i;
const HASHING = /\b(?:digest|hmac|md5|sha\d+|hash\w*)\(/;
/** Where `sprintf` and `glue` fill in a value. */
const GAP = /%%|%[-+ \d.]{0,8}[a-z]|\{([\w.]{1,100})\}/gi;
/** A function with a secret's name and one of these words takes the name of the secret, or a prompt. */
const FETCHES = /get|read|load|fetch|find|ask|prompt|has|check|delete|remove|unnest|draw|keyring|^key_/i;
/** A path under `pwd` is the working directory. */
const FOLDER = /^(?:[~.]*\/|[a-z]:[\\/])/i;

/** What a list of credentials holds besides them. */
const BESIDE_SECRET = /user|uid|name|mail|host|server|port|url|db|database|driver|type|scope|region|file|path/i;

const OPENING_QUOTE = /^[rR]["']-*[([{]|^["']/;

/** The name under which an assignment stores its value: `token` in `settings$token`. */
function nameOfTarget(target: Expr): string | undefined {
  const isAccess = target.kind === 'call' && (target.form === 'member' || target.form === 'index');
  if (!isAccess) return nameOrString(target);
  const index = target.args.length === 2 ? target.args[1]?.value : undefined;
  return index?.kind === 'literal' ? nameOrString(index) : undefined;
}

class SecretSearch {
  readonly literals = new Set<Expr>();
  readonly spans: Span[] = [];
  readonly numbers = new Set<number>();
  readonly credentials: Span[] = [];
  private readonly assigned = new Map<string, Expr[]>();
  private readonly followed = new Set<string>();
  private readonly hashes: boolean;

  constructor(private readonly script: Script) {
    this.hashes = HASHING.test(script.text);
    walk(script.body, (node) => {
      const name = node.kind === 'assign' ? nameOfTarget(node.target) : undefined;
      if (node.kind !== 'assign' || name === undefined) return;
      const values = this.assigned.get(name);
      if (values) values.push(node.value);
      else this.assigned.set(name, [node.value]);
    });
    walk(script.body, (node) => this.visit(node));
    // Telling comments from strings takes another pass over the text, which few scripts need.
    const hasSecret = (text: string): boolean => secretsInText(text).length + randomWordsIn(text).length > 0;
    if (!script.text.match(/#.*/g)?.some(hasSecret)) return;
    for (const { start, end } of commentsIn(script.text)) this.searchText(start, end);
  }

  private searchText(start: number, end: number): boolean {
    const text = this.script.text.slice(start, end);
    const found = secretsInText(text);
    for (const [from, to] of found) {
      const span = [start + from, start + to] as const;
      this.spans.push(span);
      if (isCredentialIn(text, [from, to])) this.credentials.push(span);
    }
    const random = randomWordsIn(text);
    for (const [from, to] of random) this.spans.push([start + from, start + to]);
    return found.length + random.length > 0;
  }

  private contentsOf({ start, end }: Literal): Span {
    const opening = OPENING_QUOTE.exec(this.script.text.slice(start, end))?.[0].length ?? 0;
    return [start + opening, end - (opening > 1 ? opening - 1 : opening)];
  }

  private visit(node: Expr): void {
    if (node.kind === 'literal' && node.type === 'string') {
      if (this.searchText(...this.contentsOf(node))) this.literals.add(node);
    } else if (node.kind === 'assign') {
      this.named(nameOfTarget(node.target), node.value);
    } else if (node.kind === 'function') {
      for (const parameter of node.parameters) this.named(parameter.name.name, parameter.default);
    } else if (node.kind === 'call') {
      this.visitCall(node);
    } else if (node.kind === 'broken') {
      this.searchText(node.start, node.end);
    }
  }

  private visitCall(call: CallExpr): void {
    const callee = calleeName(call) ?? '';
    const unnamed = call.args.flatMap(({ name, value }) => (name === undefined && value ? [value] : []));
    const ownKind = FETCHES.test(callee) ? undefined : secretKindOf(callee);
    const isQuery =
      call.parent?.kind === 'call' && call.parent.args.some((a) => a.name === 'query' && a.value === call);
    for (const { name, value } of call.args) {
      if (name === 'key' && (ownKind !== undefined || isQuery || /register|api|auth|url_query/i.test(callee)))
        this.conceal('token', value);
      else if (name !== 'key' || !KEYED_TABLES.has(callee)) this.named(name, value);
    }
    const [first, second] = unnamed;
    const own = this.assigned.get(callee)?.find((value): value is FunctionExpr => value.kind === 'function');
    if (own) {
      const open = own.parameters
        .map(({ name }) => name.name)
        .filter((name) => !call.args.some((a) => a.name === name));
      const dots = open.indexOf('...');
      for (const [i, value] of unnamed.entries()) if (dots < 0 || i < dots) this.named(open[i], value);
    } else if (LOGINS.some(([name, count]) => unnamed.length >= count && name.test(callee))) {
      this.conceal('password', unnamed.at(-1));
    } else if (ownKind) {
      for (const value of unnamed) this.conceal(ownKind, value);
    } else if (PASTING.has(callee)) {
      this.visitPasting(unnamed);
    } else if (['assign', 'Sys.getenv', 'getOption'].includes(callee) && first?.kind === 'literal') {
      this.named(
        nameOrString(first),
        second ?? call.args.find(({ name }) => /^(?:value|unset|default)$/.test(name ?? ''))?.value,
      );
    } else if (
      (callee === '==' || callee === '!=') &&
      first &&
      secretKindOf(nameOfTarget(first) ?? '') === 'password'
    ) {
      this.conceal('password', second);
    }
  }

  /** What follows `api_key=` or its like is a secret: the next piece, or what fills a template's gap. */
  private visitPasting(pieces: readonly Expr[]): void {
    for (const [i, piece] of pieces.entries()) {
      const text = piece.kind === 'literal' ? nameOrString(piece) : undefined;
      if (text === undefined) continue;
      if (awaitsSecret(text)) this.conceal('token', pieces[i + 1], true);
      const gaps = [...text.matchAll(GAP)].filter(([gap]) => gap !== '%%');
      for (const [place, { 1: variable, index }] of gaps.entries()) {
        if (!awaitsSecret(text.slice(Math.max(0, index - 200), index))) continue;
        const values = variable === undefined ? [pieces[i + 1 + place]] : (this.assigned.get(variable) ?? []);
        for (const value of values) this.conceal('token', value, true);
      }
    }
  }

  private named(name: string | undefined, value: Expr | undefined): void {
    if (name === undefined) return;
    const kind = this.hashes && SALT.test(name) ? 'token' : secretKindOf(name);
    const isFolder = /pwd$/i.test(name) && FOLDER.test(nameOrString(value) ?? '');
    if (kind && !isFolder) this.conceal(kind, value);
  }

  /** Marks the literals that the value is made of, through the variables of this script. */
  private conceal(kind: SecretKind, value: Expr | undefined, onlyText = kind !== 'password'): void {
    const pending = [value];
    while (pending.length > 0) {
      const node = pending.pop();
      const name = node && node.kind !== 'literal' ? nameOfTarget(node) : undefined;
      if (node?.kind === 'literal') this.concealLiteral(kind, node, onlyText);
      else if (node?.kind === 'if') pending.push(node.then, node.otherwise);
      else if (node?.kind === 'block') pending.push(node.body.at(-1));
      else if (node?.kind === 'assign') pending.push(node.value);
      else if (name !== undefined && !this.followed.has(`${kind} ${name}`)) {
        this.followed.add(`${kind} ${name}`);
        for (const source of this.assigned.get(name) ?? []) pending.push(source);
      } else if (node?.kind === 'call') {
        const callee = calleeName(node) ?? '';
        // A key that is put together is a key of a lookup.
        if (!PASSING.has(callee) && (!PASTING.has(callee) || kind === 'key')) continue;
        const collects = kind !== 'key' && (callee === 'c' || callee === 'list');
        for (const { name: label, value: member } of node.args) {
          if (label === undefined || (collects && !BESIDE_SECRET.test(label))) pending.push(member);
        }
      }
    }
  }

  private concealLiteral(kind: SecretKind, node: Literal, onlyText: boolean): void {
    const { value, start, end } = node;
    const isText =
      node.type === 'string' &&
      (value === undefined ? /["']$/.test(this.script.text.slice(start, end)) : isSecretValue(kind, String(value)));
    const isNumber = !onlyText && typeof value === 'number' && value > 99;
    if (!isText && !isNumber) return;
    this.literals.add(node);
    this.spans.push(isText ? this.contentsOf(node) : [start, end]);
    if (isNumber) this.numbers.add(start);
    else if (isLikelyReal(kind, String(value))) this.credentials.push(this.contentsOf(node));
  }
}

const SIGNS = [MAY_BE_RANDOM, /salt|pepper|(?:log|sign)_?in\d*\(|(?:odbc|db)Connect/i];

export const findSecrets = (script: Script): Secrets =>
  mayHoldSecret(script.text) || SIGNS.some((sign) => sign.test(script.text)) ? new SecretSearch(script) : NONE;
