/** The open documents, and the project that each belongs to. */
import { tmpdir } from 'node:os';
import { TextDocument, type TextDocumentContentChangeEvent } from 'vscode-languageserver-textdocument';
import { attempt, kindOnDisk } from '../../src/project/file-tree.js';
import { absolutePath, ancestorsOf, isInside, isScriptName, parentOf } from '../../src/project/paths.js';
import { CONFIG_FILE, isCareless, rootAround } from '../../src/project/root.js';
import { decodeText } from '../../src/project/decode.js';
import { fileBytes } from '../../src/project/data-file.js';
import type { ProjectRoot } from './jobs.js';
import { pathOfUri, uriOfPath } from './uris.js';

/** For a document that has no name yet. */
const ENDINGS = new Map([
  ['r', '.R'],
  ['rmd', '.Rmd'],
  ['quarto', '.qmd'],
]);

/** With the protocol's line ends, and each character in its column. */
const plain = (text: string): string => text.replace(/\r\n?/g, '\n').replace(/^\ufeff/, ' ');

export class Documents {
  folders: readonly string[] = [];
  private readonly byPath = new Map<string, TextDocument>();
  private readonly untitled = new Map<string, string>();

  constructor(private readonly onChange: (path: string, text: string | undefined) => void) {}

  pathOf(uri: string): string | undefined {
    return this.untitled.get(uri) ?? pathOfUri(uri);
  }

  /** An open document keeps the editor's own spelling. */
  uriOf(path: string): string {
    return this.byPath.get(path)?.uri ?? uriOfPath(path);
  }

  versionOf(path: string): number | undefined {
    return this.byPath.get(path)?.version;
  }

  textOf(path: string): string | undefined {
    const text =
      this.byPath.get(path)?.getText() ??
      (kindOnDisk(path) === 'file' ? attempt(() => decodeText(fileBytes(path))) : undefined);
    return text === undefined ? undefined : plain(text);
  }

  lineEndOf(path: string): string {
    return /\r\n?|\n/.exec(this.byPath.get(path)?.getText() ?? '')?.[0] ?? '\n';
  }

  open(uri: string, language: string, version: number, text: string): void {
    const document = TextDocument.create(uri, language, version, text);
    const ending = ENDINGS.get(language);
    if (uri.startsWith('untitled:') && ending) {
      this.untitled.set(uri, absolutePath(this.folders[0] ?? tmpdir(), uri.replace(/^untitled:|[^\w-]/g, '') + ending));
    }
    this.keep(uri, document);
  }

  change(uri: string, version: number, changes: TextDocumentContentChangeEvent[]): void {
    const document = this.byPath.get(this.pathOf(uri) ?? '');
    if (document) this.keep(uri, TextDocument.update(document, changes, version));
  }

  close(uri: string): void {
    this.keep(uri, undefined);
    this.untitled.delete(uri);
  }

  private keep(uri: string, document: TextDocument | undefined): void {
    const path = this.pathOf(uri);
    if (path === undefined) return;
    const text = document && plain(document.getText());
    if (document) this.byPath.set(path, document);
    else this.byPath.delete(path);
    this.onChange(path, text);
  }

  /** The editor's folder, or one inside it that has a configuration. Outside of those, what the command would take. */
  projectOf(path: string): ProjectRoot {
    const start = parentOf(path);
    const [folder] = this.folders
      .filter((one) => isInside(path, one) && !isCareless(one))
      .sort((a, b) => b.length - a.length);
    const isConfigured = (one: string): boolean => kindOnDisk(`${one}/${CONFIG_FILE}`) === 'file';
    const root =
      folder === undefined
        ? rootAround(start, start)
        : (ancestorsOf(start).find((one) => isInside(one, folder) && isConfigured(one)) ?? folder);
    return kindOnDisk(root) === 'folder' && !isCareless(root)
      ? { root, onlyBuffers: false }
      : { root: start, onlyBuffers: true };
  }

  scripts(): string[] {
    return [...this.byPath.keys()].filter(isScriptName);
  }

  /** Those in which a script is open, by root. */
  projects(): Map<string, ProjectRoot> {
    const projects = this.scripts().map((path) => this.projectOf(path));
    return new Map(projects.map((project) => [project.root, project]));
  }
}
