/** Follows a Windows batch file from top to bottom. Jumps are not taken, and every condition counts as true. */
import { nameOf, parentOf, resolveFrom, UNKNOWN_PART, withSlashes } from '../paths.js';
import { secretKindOf } from '../privacy/secret-names.js';
import { splitCommand } from './command.js';
import { type Host, type Place, range } from './host.js';

const CONDITION =
  /^if +(?:\/i +)?(?:not +)?(?:(?:exist|defined|errorlevel) +(?:"[^"]*"|\S+)|\S+ +(?:==|equ|neq|lss|leq|gtr|geq) +\S+|[^\s=]+==\S+) +/i;
const LOOP = /^for +(?! )(\/l +(?! ))?([^%]*)%%(\w) +in +\(([^)]*)\) +do +/i;

/** The statements of a text, where a block in parentheses stays in one piece. */
function statementsIn(text: string): string[] {
  const statements = [''];
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"\n]*"|\^[^]|\d?>&\d|[^"^()&|\n\d]+|[^]/g)) {
    if (token === '(') depth++;
    else if (token === ')' && depth > 0) depth--;
    if (depth === 0 && /^[&|\n]$/.test(token)) statements.push('');
    else statements.push((statements.pop() ?? '') + (token === '^\n' ? '' : token));
  }
  return statements.map((statement) => statement.replace(/^[\s@]+/, '').trimEnd()).filter(Boolean);
}

/** The parts of a path that the letters after `%~` pick. */
function partsOf(letters: string, path: string, directory: string): string {
  const whole = resolveFrom(directory, withSlashes(path));
  const [, stem = '', extension = ''] = /^(.*?)(\.[^.]*)?$/s.exec(nameOf(whole)) ?? [];
  if (letters === '' || letters.includes('f')) return letters === '' ? path : whole;
  const parts = { p: `${parentOf(whole)}/`, n: stem, x: extension };
  return Object.entries(parts)
    .flatMap(([letter, part]) => (letters.includes(letter) ? part : []))
    .join('');
}

export class Batch {
  private directory: string;
  private moved: boolean;
  private readonly stack: string[] = [];
  private readonly variables: Map<string, string>;
  private readonly counters = new Map<string, string>();
  private conditions = 0;

  /** `args` are absent where the user gives them. */
  constructor(
    private readonly host: Host,
    place: Place,
    private readonly file: string,
    private readonly args?: readonly string[],
  ) {
    ({ directory: this.directory, moved: this.moved } = place);
    this.variables = new Map(place.environment);
  }

  read(text: string): void {
    this.host.spend(text.length / 100);
    const code = text.replace(/^[ \t@]*(?:rem\b|:).*/gim, '');
    for (const statement of statementsIn(code)) this.host.nested(() => this.follow(statement));
  }

  private expanded(text: string): string {
    const reference = /%%(?:~([dpnxf]*))?([a-z])|%(?:~([dpnxf]*))?(\d)|%(\w+)%|!(\w+)!|%\w+:[^%]*%|%\*/gi;
    return text.replace(reference, (...found: (string | undefined)[]) => {
      const [, own, counter, letters = own ?? '', position, early, name = early] = found;
      const given = position === '0' ? this.file : position && this.args && (this.args[Number(position) - 1] ?? '');
      const variable = name?.toUpperCase() === 'CD' ? this.directory : this.variables.get(name?.toUpperCase() ?? '');
      const value = (counter ? this.counters.get(counter) : (given ?? variable)) ?? UNKNOWN_PART;
      this.host.spend(1 + value.length / 100);
      return value === UNKNOWN_PART ? value : partsOf(letters.toLowerCase(), value, this.directory);
    });
  }

  private loop([head, counts, options, counter = '', list = '']: RegExpExecArray, statement: string): void {
    const words = splitCommand(this.expanded(list).replaceAll(',', ' '), '"').words;
    const [from = NaN, step = NaN, to = NaN] = words.map(Number);
    const listed = (): string[] =>
      words.flatMap((word) => (/[*?]/.test(word) ? this.host.glob(withSlashes(word), this.directory) : word));
    for (const item of (counts ? range(from, to, step) : options ? undefined : listed()) ?? [UNKNOWN_PART]) {
      this.counters.set(counter, item);
      this.read(statement.slice(head.length));
    }
  }

  private follow(statement: string): void {
    this.host.spend(1 + this.directory.length / 100);
    const [condition, loop] = [CONDITION.exec(statement), LOOP.exec(statement)];
    if (loop) {
      this.loop(loop, statement);
    } else if (condition) {
      this.conditions++;
      this.read(statement.slice(condition[0].length).replace(/\) +else +/i, ')\n'));
      this.conditions--;
    } else if (statement.startsWith('(')) {
      this.read(statement.slice(1, statement.lastIndexOf(')')));
    } else {
      this.command(this.expanded(statement));
    }
  }

  private command(line: string): void {
    const [, option, quote, name, value = ''] = /^set +(\/[ap] +)?("?)(\w+)=(.*)$/is.exec(line) ?? [];
    const [, change, folder = ''] = /^(cd|chdir|pushd|popd)\b *(?:\/d +)?(.*)$/is.exec(line) ?? [];
    if (name !== undefined) {
      const text = quote ? value.replace(/"[^"]*$/, '') : value;
      this.variables.set(name.toUpperCase(), option || this.conditions > 0 || secretKindOf(name) ? UNKNOWN_PART : text);
    } else if (change !== undefined) {
      if (/pushd/i.test(change)) this.stack.push(this.directory);
      const target = /popd/i.test(change) ? (this.stack.pop() ?? '.') : withSlashes(folder.replaceAll('"', ''));
      [this.directory, this.moved] = [resolveFrom(this.directory, target), true];
    } else {
      const { directory, moved } = this;
      this.host.note(splitCommand(line, '"'), { directory, moved, environment: this.variables });
    }
  }
}
