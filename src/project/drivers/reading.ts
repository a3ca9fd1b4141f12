/** Reads one driver, with all that it includes and starts. */
import { fileBytes, fileSize } from '../data-file.js';
import { decodeText, normalizeText } from '../decode.js';
import { attempt, type FileTree } from '../file-tree.js';
import { nameOf, resolveFrom, withSlashes } from '../paths.js';
import { Batch } from './batch.js';
import {
  type Command,
  filesMadeBy,
  optionIn,
  programOf,
  type RCommand,
  rCommandOf,
  withoutWrappers,
} from './command.js';
import { type Host, LIMITS, PastLimit, type Place } from './host.js';
import { kindOfDriver, MAKEFILE_NAMES } from './kinds.js';
import { Make } from './make.js';
import { Makefile } from './makefile.js';
import { Shell } from './shell.js';

export interface Start extends Omit<RCommand, 'scripts'> {
  /** As the command has it. */
  readonly script: string;
  readonly place: Place;
}

/** Each `*` multiplies the time that a match may take. */
const MAX_STARS = 3;
const STARTS_SCRIPT = /^(?:bash|sh|zsh|dash|ksh|sbatch|qsub|cmd)$/;
const TAKES_VALUE = /^-[CfIoW]$|^--(?:directory|file)$/;

function globPattern(segment: string): RegExp | undefined {
  const source = segment
    .replace(/[.+^${}()|\\]/g, '\\$&')
    .replaceAll('[!', '[^')
    .replaceAll('?', '.')
    .replace(/\*+/g, '.*');
  return segment.split(/\*+/).length > MAX_STARS + 1 ? undefined : attempt(() => new RegExp(`^(?!\\.)${source}$`));
}

export class Reading implements Host {
  readonly root: string;
  readonly starts: Start[] = [];
  readonly files = new Set<string>();
  /** The other drivers that it includes or starts. */
  readonly parts = new Set<string>();
  /** The limit that cut it short. */
  problem?: string;
  private readonly open = new Set<string>();
  private steps = 0;
  private depth = 0;

  constructor(
    private readonly tree: FileTree,
    private readonly mayRead: (path: string) => boolean,
    path: string,
    directory: string,
  ) {
    this.root = tree.root;
    const place = { directory, moved: false, environment: new Map() };
    try {
      if (kindOfDriver(path) === 'make') this.make(['-f', nameOf(path)], place)?.buildRest();
      else this.script(path, place);
    } catch (error) {
      // The shell's parser may run out of stack too.
      if (!(error instanceof PastLimit || error instanceof RangeError)) throw error;
      this.problem = error instanceof PastLimit ? error.message : 'it nests too deeply';
    }
    this.parts.delete(path);
  }

  spend(steps: number): void {
    if ((this.steps += steps) > LIMITS.steps) throw new PastLimit(`it takes more than ${LIMITS.steps} steps`);
  }

  nested<T>(body: () => T): T {
    if (++this.depth > LIMITS.depth) throw new PastLimit(`it nests more than ${LIMITS.depth} levels deep`);
    const result = body();
    this.depth--;
    return result;
  }

  made(path: string): void {
    this.files.add(path);
  }

  exists(path: string): boolean {
    return this.tree.kindOf(path) !== undefined;
  }

  include(path: string): string | undefined {
    if (this.tree.kindOf(path) !== 'file' || !this.mayRead(path)) return undefined;
    const file = this.tree.dataFile(path);
    if ((attempt(() => fileSize(file)) ?? 0) > LIMITS.bytes)
      throw new PastLimit(`${nameOf(path)} has more than ${LIMITS.bytes} bytes`);
    this.parts.add(path);
    return attempt(() => normalizeText(decodeText(fileBytes(file))));
  }

  glob(pattern: string, directory: string): string[] {
    let found = [''];
    for (const segment of pattern.split(/(?<=\/)/)) {
      const [name, slash] = segment.endsWith('/') ? [segment.slice(0, -1), '/'] : [segment, ''];
      const test = /[*?[]/.test(name) ? globPattern(name) : undefined;
      found = found.flatMap((start) => {
        const folder = resolveFrom(directory, start);
        const names = test && this.tree.kindOf(folder) === 'folder' ? (this.tree.namesIn(folder) ?? []) : [];
        this.spend(1 + names.length / 10);
        return test
          ? names
              .filter((one) => test.test(one))
              .sort()
              .map((one) => start + one + slash)
          : start + segment;
      });
    }
    return found.filter((path) => this.exists(resolveFrom(directory, path)));
  }

  note(command: Command, place: Place): void {
    this.spend(1 + (command.words.length + place.environment.size) / 20);
    const at = (path: string): string => resolveFrom(place.directory, withSlashes(path));
    for (const file of filesMadeBy(command)) this.made(at(file));
    const { scripts = [], args, isIndirect = false } = rCommandOf(command) ?? {};
    const own = { ...place, environment: new Map(place.environment) };
    // Each start is searched for secrets, with all that it is given.
    const given = scripts.length > 0 ? [...command.words, ...place.environment.values()] : [];
    this.spend((scripts.length * given.reduce((sum, { length }) => sum + length, 0)) / 100);
    for (const script of scripts) this.starts.push({ script: withSlashes(script), args, isIndirect, place: own });

    const [first = '', ...rest] = withoutWrappers(command.words);
    const program = programOf(first);
    const code = STARTS_SCRIPT.test(program) ? optionIn(rest, 'c', '--wrap') : undefined;
    if (/^g?make$/.test(program)) {
      this.make(rest, own);
    } else if (code !== undefined && /\s/.test(code)) {
      this.nested(() => new Shell(this, own).read(code));
    } else {
      const words = STARTS_SCRIPT.test(program) ? rest : [first, ...rest];
      const position = words.findIndex((word) => /^(?:shell|batch)$/.test(kindOfDriver(word) ?? ''));
      if (position === 0 || (position > 0 && words === rest))
        this.script(at(words[position] ?? ''), own, words.slice(position + 1));
    }
  }

  /** A driver that starts itself in the same way is followed once. */
  private once<T>(key: string, body: () => T): T | undefined {
    if (this.open.has(key)) return undefined;
    this.open.add(key);
    const result = this.nested(body);
    this.open.delete(key);
    return result;
  }

  private script(path: string, place: Place, args?: readonly string[]): void {
    const reader = kindOfDriver(path) === 'batch' ? Batch : Shell;
    this.once(path, () => new reader(this, place, path, args).read(this.include(path) ?? ''));
  }

  private make(words: readonly string[], caller: Place): Make | undefined {
    const folder = optionIn(words, 'C', '--directory') ?? '.';
    // Make reads the file of the directory that it runs in.
    const place = { ...caller, directory: resolveFrom(caller.directory, folder), moved: true };
    const name =
      optionIn(words, 'f', '--file') ?? MAKEFILE_NAMES.find((one) => this.exists(resolveFrom(place.directory, one)));
    const operands = words.filter((word, i) => !/^-|^\d+$/.test(word) && !TAKES_VALUE.test(words[i - 1] ?? ''));
    const given = operands.flatMap((word) =>
      word.includes('=') ? [[word.slice(0, word.indexOf('=')), word.slice(word.indexOf('=') + 1)] as const] : [],
    );
    if (name === undefined) return undefined;
    return this.once([place.directory, name, ...operands].join('\0'), () => {
      const file = new Makefile(this, place, new Map(given));
      file.include(name);
      const make = new Make(this, file, place);
      make.build(operands.filter((word) => !word.includes('=')));
      return make;
    });
  }
}
