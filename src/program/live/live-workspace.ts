/** A workspace whose scripts and data files can change. It records what runs ask of them. */
import type { Reparser } from '../../flowr/reparser.js';
import type { Script } from '../../flowr/syntax.js';
import { globalAssignments } from '../../project/assignments.js';
import { attempt, type FileTree, realPath } from '../../project/file-tree.js';
import { isScriptName, parentOf } from '../../project/paths.js';
import { maskedText } from '../../project/privacy/shown-code.js';
import { Project, type ProjectSettings } from '../../project/project.js';
import { documentText } from '../../project/script-text.js';
import { checkSize } from '../../project/size.js';
import type { GlobalAssignment, Problem, UnparsedScript } from '../../project/workspace.js';
import { Questions } from './reads.js';

/** The subject of the questions that concern every script. */
const ALL_SCRIPTS = '\0scripts';
/** Each keystroke in a string may make the code compute another text. */
const MAX_COMPUTED = 2000;

export interface Revision {
  readonly script: Script;
  /** How many of its first statements are what they were. */
  readonly kept: number;
}

const assignmentsOf = ({ path, text }: Script): Map<string, GlobalAssignment[]> =>
  globalAssignments([path], () => text);

/** A later statement can show that an earlier string is a secret. */
function countKept(old: Script, oldMasked: string, script: Script): number {
  const changed = script.body.findIndex((statement, i) => statement !== old.body[i]);
  const kept = changed < 0 ? script.body.length : changed;
  const end = script.body[kept - 1]?.end ?? 0;
  return maskedText(script).slice(0, end) === oldMasked.slice(0, end) ? kept : 0;
}

export class LiveWorkspace extends Project {
  readonly questions = new Questions();
  private listed?: readonly UnparsedScript[];
  /** By test, whether each script passes it. */
  private readonly verdicts = new Map<string, Map<string, boolean>>();

  constructor(
    tree: FileTree,
    private readonly reparser: Reparser,
    settings: ProjectSettings,
  ) {
    super(tree, reparser, settings);
    reparser.watcher = ({ path }, key, ask, answer) => this.noteLookAhead(path, key, ask, answer);
  }

  private noteLookAhead(path: string, key: string, ask: (script: Script) => unknown, answer: unknown): void {
    this.questions.note(path, key, () => ask(this.parsed(path) as Script), answer);
  }

  /** The script if it has been parsed, without that counting as a read. */
  parsed(path: string): Script | undefined {
    return this.scripts.get(this.identities.get(path) ?? path);
  }

  /** Whether it has been asked for as a script, under any of its paths. */
  knowsScript(path: string): boolean {
    return this.identities.has(path) || this.scripts.has(realPath(path));
  }

  override script(path: string, encoding?: string): Script | undefined {
    const script = super.script(path, encoding);
    if (script) this.questions.note(script.path, 'script', () => this.parsed(path));
    return script;
  }

  override inspectionsOf(path: string): Map<string, unknown> {
    const found = super.inspectionsOf(path);
    this.questions.note(path, 'contents', () => this.inspections.get(path), found);
    return found;
  }

  override assignmentsBeside(script: Script, name: string): readonly GlobalAssignment[] {
    const found = super.assignmentsBeside(script, name);
    this.noteAssignments(parentOf(script.path), name);
    return found;
  }

  private noteAssignments(folder: string, name: string): void {
    this.questions.note(folder, name, () => this.assignments.get(folder)?.get(name));
  }

  override otherScripts(except: ReadonlySet<string>): UnparsedScript[] {
    this.listed ??= super.otherScripts(new Set());
    return this.listed.filter(({ path }) => !except.has(path)).map((one) => this.latestOf(one));
  }

  private latestOf(listed: UnparsedScript): UnparsedScript {
    const script = this.parsed(listed.path);
    return script ? { path: listed.path, text: script.text, parse: () => script } : listed;
  }

  override someScript(key: string, test: (script: UnparsedScript) => boolean): boolean {
    const verdicts = this.verdicts.get(key) ?? new Map<string, boolean>();
    this.verdicts.set(key, verdicts);
    const passes = (listed: UnparsedScript): boolean => {
      const verdict = verdicts.get(listed.path) ?? test(this.latestOf(listed));
      verdicts.set(listed.path, verdict);
      return verdict;
    };
    const ask = (): boolean => (this.listed ??= super.otherScripts(new Set())).some(passes);
    const answer = ask();
    this.questions.note(ALL_SCRIPTS, key, ask, answer);
    return answer;
  }

  /** Its own, and those of one analysis, which it does not keep. */
  problemsWith(others: readonly Problem[]): Problem[] {
    const count = this.reported.size;
    for (const problem of others) this.report(problem);
    const { problems } = this;
    for (const key of [...this.reported.keys()].slice(count)) this.reported.delete(key);
    return problems;
  }

  /** The contents of a file that is no script have changed. */
  forgetContents(changed: string): void {
    const target = realPath(changed);
    for (const path of [...this.inspections.keys()]) {
      if (path !== changed && realPath(path) !== target) continue;
      this.inspections.delete(path);
      this.questions.askAgain(path);
    }
  }

  /** Whether the script that was parsed from the file is still what it holds. */
  isCurrent(script: Script): boolean {
    const { path } = script;
    // The text of a notebook's script is only its code.
    return !this.notebooks.of(script) && attempt(() => documentText(path, this.tree.sources.get(path))) === script.text;
  }

  /** Parses the script again, and spoils the runs that have read it. After `undefined`, the workspace is of no more use. */
  revise(old: Script): Revision | undefined {
    const { path } = old;
    const identity = this.identities.get(path) ?? path;
    const hasOtherEncodings = [...this.scripts.keys()].some((key) => key.startsWith(`${identity}\0`));
    if (hasOtherEncodings || !isScriptName(path)) return undefined;
    if (this.computed.size > MAX_COMPUTED) this.computed.clear();
    for (const [key, { file }] of this.reported) if (file === path) this.reported.delete(key);
    const oldMasked = maskedText(old);
    const script = this.parse(path, undefined, (code) => this.reparser.reparse(old, code, checkSize));
    const [was, is] = [this.notebooks.of(old), this.notebooks.of(script)];
    if (!script || was?.header.startsBook !== is?.header.startsBook) return undefined;
    this.scripts.set(identity, script);
    this.reviseAssignments(old, script);
    for (const verdicts of this.verdicts.values()) verdicts.delete(path);
    for (const subject of [path, parentOf(path), ALL_SCRIPTS]) this.questions.askAgain(subject);
    // Another run may read the script as text.
    if (this.inspections.delete(path)) this.questions.askAgain(path);
    return { script, kept: countKept(old, oldMasked, script) };
  }

  private reviseAssignments(old: Script, script: Script): void {
    const byName = this.assignments.get(parentOf(script.path));
    if (!byName) return;
    const [before, after] = [assignmentsOf(old), assignmentsOf(script)];
    for (const name of new Set([...before.keys(), ...after.keys()])) {
      const own = after.get(name) ?? [];
      if (JSON.stringify(before.get(name)) === JSON.stringify(own)) continue;
      const others = byName.get(name)?.filter(({ path }) => path !== script.path) ?? [];
      const place = others.findLastIndex(({ path }) => path < script.path) + 1;
      if (others.length + own.length > 0) byName.set(name, others.toSpliced(place, 0, ...own));
      else byName.delete(name);
    }
  }
}
