/** Follows a shell script as far as its text tells. Every branch counts, and what the branches disagree on is not known. */
import { type Assignment, type Command as SimpleCommand, parse, type ParsedScript, type SyntaxNode } from 'unbash';
import { isInside, nameOf, parentOf, resolveFrom, UNKNOWN_PART } from '../paths.js';
import { secretKindOf } from '../privacy/secret-names.js';
import { type Host, type Place, range } from './host.js';
import { fieldsOf, type Surroundings, textOf } from './shell-words.js';

const UNKNOWN = [UNKNOWN_PART];
const DECLARES = /^(?:export|local|declare|readonly|typeset)$/;
const ASSIGNS = /\b([a-z_]\w{0,63})(?= ?(?:[-+*]?=|\+\+|--))/gi;

export class Shell implements Surroundings {
  directory: string;
  private moved: boolean;
  private previous = UNKNOWN_PART;
  private variables: Map<string, readonly string[]>;
  private exported: Set<string>;
  private stack: readonly string[] = [];
  private functions = new Map<string, SyntaxNode>();
  private source = '';
  /** What it has printed, inside `$(…)`. */
  private output: string[] = [];

  /** `args` are absent where the user gives them. */
  constructor(
    readonly host: Host,
    place: Place,
    private file = UNKNOWN_PART,
    private args?: readonly string[],
  ) {
    ({ directory: this.directory, moved: this.moved } = place);
    this.variables = new Map([...place.environment].map(([name, value]) => [name, [value]]));
    this.exported = new Set(place.environment.keys());
  }

  read(source: string): void {
    const outer = this.source;
    this.source = source;
    this.host.spend(source.length / 100);
    this.visit(parse(source));
    this.source = outer;
  }

  valueOf(name = ''): readonly string[] | undefined {
    if (name === '0' || name === 'BASH_SOURCE') return [this.file];
    if (name === '@' || name === '*') return this.args;
    if (/^\d+$/.test(name))
      return this.args?.includes(UNKNOWN_PART) ? UNKNOWN : this.args?.slice(Number(name) - 1, Number(name));
    if (name === 'PWD' || name === 'SLURM_SUBMIT_DIR' || name === 'PBS_O_WORKDIR') return [this.directory];
    if (secretKindOf(name)) return UNKNOWN;
    return this.variables.get(name) ?? (name === 'HOME' ? ['~'] : undefined);
  }

  assign(name: string, value: string): void {
    this.variables.set(name, [value]);
  }

  outputOf(script: ParsedScript): string {
    const child = this.fork();
    child.visit(script);
    return child.output.join('\n');
  }

  private fork(): Shell {
    this.host.spend(1 + (this.variables.size + this.functions.size) / 20);
    const child = new Shell(
      this.host,
      { directory: this.directory, moved: this.moved, environment: new Map() },
      this.file,
      this.args,
    );
    child.variables = new Map(this.variables);
    child.exported = new Set(this.exported);
    child.functions = new Map(this.functions);
    child.stack = this.stack;
    child.source = this.source;
    return child;
  }

  /** One of the bodies runs. */
  private branch(bodies: readonly (SyntaxNode | undefined)[]): void {
    const ends = bodies.map((body) => {
      const child = this.fork();
      child.visit(body);
      return child;
    });
    const [first = this] = ends;
    for (const name of new Set(ends.flatMap(({ variables }) => [...variables.keys()]))) {
      const value = first.variables.get(name);
      this.variables.set(name, value && ends.every(({ variables }) => variables.get(name) === value) ? value : UNKNOWN);
    }
    for (const name of ends.flatMap(({ exported }) => [...exported])) this.exported.add(name);
    if (ends.some(({ args }) => args !== this.args)) this.args = UNKNOWN;
    if (ends.some(({ output }) => output.length > 0)) this.output.push(UNKNOWN_PART);
    this.directory = ends.every(({ directory }) => directory === first.directory) ? first.directory : UNKNOWN_PART;
    this.moved = first.moved;
  }

  private forgetAssigned({ pos, end }: SyntaxNode): void {
    this.host.spend((end - pos) / 100);
    for (const [name] of this.source.slice(pos, end).matchAll(ASSIGNS)) this.variables.set(name, UNKNOWN);
  }

  private visit(node: SyntaxNode | undefined): void {
    this.host.spend(1 + this.directory.length / 100);
    if (node) this.host.nested(() => this.follow(node));
  }

  private follow(node: SyntaxNode): void {
    switch (node.type) {
      case 'Script':
      case 'CompoundList':
        for (const statement of node.commands) this.visit(statement);
        break;
      case 'Statement':
        (node.background ? this.fork() : this).visit(node.command);
        break;
      case 'Redirected':
        this.visit(node.command);
        break;
      case 'BraceGroup':
        this.visit(node.body);
        break;
      case 'Subshell':
        this.fork().visit(node.body);
        break;
      case 'Pipeline':
        for (const command of node.commands) (node.commands.length > 1 ? this.fork() : this).visit(command);
        if (node.commands.length > 1) this.output.push(UNKNOWN_PART);
        break;
      case 'AndOr': {
        // A command is taken to succeed, unless it is a test.
        let isSure = true;
        for (const [i, command] of node.commands.entries()) {
          isSure &&= node.operators[i - 1] !== '||';
          if (isSure) this.visit(command);
          else this.branch([command, undefined]);
          isSure &&= command.type === 'Command' && !/^(?:\[|test|grep)$/.test(command.name?.value ?? '');
        }
        break;
      }
      case 'If':
        for (const { clause } of [node, ...node.elif]) this.visit(clause);
        this.branch([node.then, ...node.elif.map(({ then }) => then), node.else]);
        break;
      case 'Case':
        this.branch([...node.items.map(({ body }) => body), undefined]);
        break;
      case 'For': {
        const items = node.wordlist?.flatMap((word) => fieldsOf(word, this)) ?? this.args ?? UNKNOWN;
        if (items.some((item) => item.includes(UNKNOWN_PART))) this.forgetAssigned(node);
        for (const item of items) {
          this.assign(node.name.value, item);
          this.visit(node.body);
        }
        break;
      }
      case 'While':
      case 'ArithmeticFor':
        this.forgetAssigned(node);
        if (node.type === 'While') this.visit(node.clause);
        this.branch([node.body, undefined]);
        break;
      case 'ArithmeticCommand':
        this.forgetAssigned(node);
        break;
      case 'Function':
        this.functions.set(node.name.value, node.body);
        break;
      case 'Command':
        this.command(node);
        break;
      default:
    }
  }

  private define({ name, value, append, index }: Assignment): void {
    const before = append ? (this.variables.get(name) ?? UNKNOWN) : [];
    this.host.spend(before.length / 100);
    if (index) this.variables.set(name, UNKNOWN);
    else if (value.type === 'Word') this.assign(name, (before[0] ?? '') + textOf(value, this));
    else this.variables.set(name, [...before, ...value.elements.flatMap((word) => fieldsOf(word, this))]);
  }

  private command(node: SimpleCommand): void {
    const settings = node.prefix.filter((part) => part.type === 'Assignment');
    const name = node.name?.value ?? '';
    if (!node.name || DECLARES.test(name)) {
      for (const part of [...settings, ...node.args]) {
        if (part.type === 'Assignment') this.define(part);
        if (name === 'export') this.exported.add(part.type === 'Assignment' ? part.name : part.value);
      }
      return;
    }
    const words = [node.name, ...node.args].flatMap((word) =>
      word.type === 'Word' ? fieldsOf(word, this) : word.text,
    );
    if (this.builtIn(words, node)) return;
    const environment = new Map([...this.exported].map((one) => [one, this.variables.get(one)?.[0] ?? UNKNOWN_PART]));
    for (const { name: one, value } of settings)
      environment.set(one, value.type === 'Word' ? textOf(value, this) : UNKNOWN_PART);
    const files = (operator: RegExp): string[] =>
      node.redirects.flatMap((one) =>
        one.type === 'Redirect' && one.target && operator.test(one.operator) ? textOf(one.target, this) : [],
      );
    const { directory, moved } = this;
    this.host.note(
      { words, input: files(/^<$/).at(-1), outputs: files(/^&?>[>|]?$/) },
      { directory, moved, environment },
    );
    this.output.push(this.printed(words));
  }

  private withArgs(args: readonly string[] | undefined, body: () => void): void {
    const outer = this.args;
    this.args = args;
    body();
    this.args = outer;
  }

  /** False for a command that does not change the shell itself. */
  private builtIn([name = '', ...rest]: readonly string[], node: SimpleCommand): boolean {
    const operands = rest.filter((word) => !/^-./.test(word));
    const [first = '~'] = operands;
    const body = this.functions.get(name);
    if (body) {
      this.withArgs(rest, () => this.visit(body));
    } else if (name === 'cd' || name === 'pushd' || name === 'popd') {
      const target = name === 'popd' ? (this.stack.at(-1) ?? UNKNOWN_PART) : first === '-' ? this.previous : first;
      if (name !== 'cd') this.stack = name === 'popd' ? this.stack.slice(0, -1) : [...this.stack, this.directory];
      [this.previous, this.directory, this.moved] = [this.directory, resolveFrom(this.directory, target), true];
    } else if (name === 'source' || name === '.') {
      const [path, outer] = [resolveFrom(this.directory, first), this.file];
      this.file = path;
      this.read(this.host.include(path) ?? '');
      this.file = outer;
    } else if (name === 'shift') {
      this.args = this.args && !this.args.includes(UNKNOWN_PART) ? this.args.slice(Number(rest[0] ?? 1)) : UNKNOWN;
    } else if (name === 'read' || name === 'unset' || name === 'getopts' || name === 'mapfile') {
      for (const variable of operands) this.variables.set(variable, UNKNOWN);
    } else if (name === 'let') {
      this.forgetAssigned(node);
    } else if (name === 'eval') {
      this.read(rest.join(' '));
    } else {
      return false;
    }
    return true;
  }

  /** For the commands from which scripts compute paths and lists. */
  private printed([name, ...rest]: readonly string[]): string {
    const operands = rest.filter((word) => !word.startsWith('-'));
    const [first = '', second = ''] = operands;
    if (name === 'pwd') return this.directory;
    if (name === 'git' && rest.includes('--show-toplevel') && isInside(this.directory, this.host.root))
      return this.host.root;
    if (name === 'realpath' || name === 'readlink') return resolveFrom(this.directory, first);
    if (name === 'dirname' && !nameOf(first).includes(UNKNOWN_PART)) return parentOf(first);
    if (operands.length < rest.length) return UNKNOWN_PART;
    if (name === 'basename')
      return second && first.endsWith(second) ? nameOf(first.slice(0, -second.length)) : nameOf(first);
    if (name === 'echo' || (name === 'ls' && rest.length > 0 && rest.every((word) => /\.\w+$/.test(word))))
      return rest.join(' ');
    const [from = 1, step = 1, to = NaN] = (rest.length === 3 ? rest : [rest.at(-2) ?? '1', '1', rest.at(-1)]).map(
      Number,
    );
    return (name === 'seq' ? range(from, to, step)?.join('\n') : undefined) ?? UNKNOWN_PART;
  }
}
