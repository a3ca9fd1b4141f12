/** The files of a project as flowR's own queries may see them: within the root, and with their secrets masked. */
import { ScriptParser } from '../../flowr/parser.js';
import type { FileView, SessionInput } from '../../flowr/session.js';
import { brokenStatementsOf } from '../../flowr/walk.js';
import { attempt, kindOnDisk } from '../file-tree.js';
import { type Places, type ResolvedInput, resolveInput } from '../input.js';
import { isLiterate } from '../notebooks/dialects.js';
import { extractCode } from '../notebooks/read.js';
import { absolutePath, inNameOrder, isScriptName, nameOf, relativePath } from '../paths.js';
import { fileText } from '../script-text.js';
import { maskText } from './secret-text.js';
import { maskedText } from './shown-code.js';

/** flowR takes columns and a count of rows from these. */
const TABLE = /\.(?:csv|tsv|tab|txt|dat|data|psv)$/i;
const PACKAGE_FILE = /^(?:DESCRIPTION|NAMESPACE|(?:NEWS|LICEN[CS]E)(?:\.\w+)?)$/i;
const isCode = (path: string): boolean => isScriptName(path) || /\.ipynb$|\.Rprofile$/i.test(path);

export class FlowrView implements FileView {
  private input?: ResolvedInput;

  private readonly parser = new ScriptParser();

  constructor(private readonly places: Places) {}

  /** Throws an `InputError`. */
  enter(input: SessionInput): void {
    this.input = resolveInput(input, this.places, { needsScripts: false });
  }

  get problems(): ResolvedInput['problems'] {
    return this.input?.problems.map((problem) => ({ ...problem, file: this.shown(problem.file) })) ?? [];
  }

  private shown(path: string): string {
    return relativePath(absolutePath(), path);
  }

  mayOpen(given: string): boolean {
    const path = absolutePath(given);
    const kind = this.input?.tree.kindOf(path);
    const mayBeCode = kind === 'file' && (isCode(path) || nameOf(path).startsWith('.'));
    return kind !== undefined && !(mayBeCode && this.input?.gitIgnore.ignores(path, kind));
  }

  filesIn(given: string): string[] | undefined {
    const folder = absolutePath(given);
    if (kindOnDisk(folder) !== 'folder') return undefined;
    const files = this.input?.tree.walk(folder).files.filter((path) => this.mayOpen(path)) ?? [];
    const outside = this.input?.scripts.filter((path) => path.startsWith(`${folder}/`)) ?? [];
    return inNameOrder([...new Set([...files, ...outside])]).map((path) => this.shown(path));
  }

  showsContents(path: string): boolean {
    return isCode(path) || PACKAGE_FILE.test(nameOf(path)) || this.input?.scripts.includes(absolutePath(path)) === true;
  }

  read(path: string): string {
    return fileText(path);
  }

  extractorFor(path: string): ((text: string) => string) | undefined {
    return isLiterate(path) ? (text) => this.codeIn(path, text) : undefined;
  }

  private codeIn(path: string, text: string): string {
    return extractCode(path, text, (chunk) => {
      const script = attempt(() => this.parser.parse(path, chunk));
      return script && brokenStatementsOf(script).length === 0 ? script.body : [];
    });
  }

  masked(path: string, text: string): string {
    if (TABLE.test(path) && !this.showsContents(path)) return text;
    const code = this.codeIn(path, text);
    const script = /\.ipynb$/i.test(path) ? undefined : attempt(() => this.parser.parse(path, code));
    if (!script) return maskText(text);
    if (code === text) return maskedText(script);
    // In a document, the code stands on its own lines and columns.
    const [plain, masked] = [code.split('\n'), maskedText(script).split('\n')];
    const lines = text.split('\n').map((line, i) => {
      if (!plain[i]) return maskText(line);
      const shown = line.replace(/[^]/g, (char, at: number) => (masked[i]?.[at] === plain[i]?.[at] ? char : '*'));
      return plain[i] === line ? shown : maskText(shown);
    });
    return lines.join('\n');
  }
}
