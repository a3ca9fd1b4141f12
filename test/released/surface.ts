/** What a build offers its users, as a list of texts: flags, formats, exports, JSON fields with their types, exit statuses. */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const here = (name: string) => fileURLToPath(new URL(name, import.meta.url));

const COMMANDS = ['pipeline', 'shapes', 'query', 'check', 'promote', 'repl', 'batch'];
const TEXT_FORMATS = { pipeline: ['text', 'mermaid', 'dot', 'html'], shapes: ['text'], check: ['text', 'sarif'] };
const QUERIES = ['binding-shape', 'pipeline', 'inspect-fn-props', 'loop-carriers'];
const MEMBERS = ['status', 'bindings', 'coverage', 'entries'];
const METHODS = ['shapeAt', 'definitionsOf', 'pipeline', 'diagnostics', 'loops', 'callGraph', 'defUse'];
const TAKE_A_CRITERION = ['shapeAt', 'definitionsOf'];
/** Which notices, guesses and unknowns there are changes as the analysis learns more. */
const UNPROMISED = /\.(?:problems|reasons|reason|guessedFrom|unmodelled|assumed|why)\b/;

/** The path of each field, with its type. A node id as a key becomes `*`. */
function fieldsOf(value: unknown, at: string): string[] {
  if (value === null || value === undefined) return [];
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${at}[]`));
  if (typeof value !== 'object') return [`${at}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, item]) => fieldsOf(item, `${at}.${/^\d+$/.test(key) ? '*' : key}`));
}

/** A built package, and a scratch copy of the projects for it to work on. */
export class Build {
  readonly projects = mkdtempSync(path.join(tmpdir(), 'shapeflow-'));
  private readonly manifest;

  constructor(private readonly folder: string) {
    this.manifest = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
    cpSync(here('projects'), this.projects, { recursive: true });
  }

  dispose() {
    rmSync(this.projects, { recursive: true });
  }

  run(args: string[], project = 'one') {
    const bin = path.resolve(this.folder, this.manifest.bin.shapeflow);
    return spawnSync(process.execPath, [bin, ...args], { cwd: path.join(this.projects, project), encoding: 'utf8' });
  }

  private load(entry: string) {
    return import(pathToFileURL(path.resolve(this.folder, this.manifest.exports[entry].default)).href);
  }

  async analyze() {
    return (await this.load('.')).analyze('main.R', { cwd: path.join(this.projects, 'one') });
  }

  private commandSurface(): string[] {
    const json = (...args: string[]) => JSON.parse(this.run([...args, '-f', 'json']).stdout);
    const flagsOf = (command: string) =>
      this.run([command, '--help']).stdout.match(/(?<=^ +|, )--?[a-z][a-z-]*/gm) ?? [];
    return [
      ...COMMANDS.flatMap((command) => flagsOf(command).map((flag) => `${command} ${flag}`)),
      ...Object.entries(TEXT_FORMATS).flatMap(([command, formats]) => [
        ...formats
          .filter((format) => this.run([command, '.', '-f', format]).stdout)
          .map((one) => `${command} as ${one}`),
        ...fieldsOf(json(command, '.'), command),
      ]),
      ...QUERIES.flatMap((query) => fieldsOf(json('query', `@${query}`, 'main.R'), 'query')),
      ...fieldsOf(JSON.parse(this.run(['batch', 'one'], '.').stdout), 'batch'),
      `check exits ${this.run(['check', '.']).status} on an error`,
      `a missing path exits ${this.run(['shapes', 'gone.R']).status}`,
    ];
  }

  private async librarySurface(): Promise<string[]> {
    const analysis = await this.analyze();
    const items = [
      ...Object.keys(await this.load('.')).map((name) => `export ${name}`),
      ...Object.keys(await this.load('./queries')).map((name) => `export queries ${name}`),
      ...MEMBERS.flatMap((member) => fieldsOf(analysis[member], `analysis.${member}`)),
    ];
    for (const method of METHODS) {
      const args = TAKE_A_CRITERION.includes(method) ? ['7@adults'] : [];
      items.push(...fieldsOf(await analysis[method]?.(...args), `analysis.${method}()`));
    }
    return items;
  }

  /** Sorted. */
  async surface(): Promise<string[]> {
    const items = new Set([...this.commandSurface(), ...(await this.librarySurface())]);
    return [...items].filter((item) => !UNPROMISED.test(item)).sort();
  }
}
