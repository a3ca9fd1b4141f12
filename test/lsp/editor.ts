/** An editor for the tests: it starts the built command, and speaks the protocol to it. */
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import * as lsp from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
export const CURSOR = '‸';

export type Files = Record<string, string>;

export class Editor {
  readonly server: ChildProcessWithoutNullStreams = spawn(process.execPath, [CLI, 'lsp', '--stdio']);
  readonly rpc = lsp.createMessageConnection(this.server.stdout, this.server.stdin);
  readonly home = realpathSync(mkdtempSync(path.join(tmpdir(), 'shapeflow-lsp-')));
  root = '';
  private readonly buffers = new Map<string, { text: string; version: number }>();
  private readonly published = new Map<string, lsp.PublishDiagnosticsParams>();
  private waiters: (() => void)[] = [];
  private counter = 0;

  async start(capabilities: lsp.ClientCapabilities = {}): Promise<lsp.InitializeResult> {
    this.rpc.onNotification('textDocument/publishDiagnostics', (params: lsp.PublishDiagnosticsParams) => {
      this.published.set(params.uri, params);
      for (const wake of this.waiters.splice(0)) wake();
    });
    this.rpc.listen();
    const result = await this.rpc.sendRequest<lsp.InitializeResult>('initialize', {
      processId: null,
      rootUri: null,
      capabilities,
    });
    await this.rpc.sendNotification('initialized', {});
    return result;
  }

  stop(): void {
    this.rpc.dispose();
    this.server.kill();
    rmSync(this.home, { recursive: true, force: true });
  }

  uriOf(file: string): string {
    return /^\w+:/.test(file) ? file : pathToFileURL(path.join(this.root, file)).href;
  }

  nameOf(uri: string): string {
    return path.relative(this.root, fileURLToPath(uri)).replaceAll('\\', '/');
  }

  write(file: string, text: string): void {
    mkdirSync(path.dirname(path.join(this.root, file)), { recursive: true });
    writeFileSync(path.join(this.root, file), text.replace(CURSOR, ''));
  }

  /** Closes everything, and opens a new folder with these files. */
  async enter(files: Files): Promise<void> {
    for (const uri of this.buffers.keys()) await this.close(uri);
    this.root = path.join(this.home, `prøject ${++this.counter}`);
    mkdirSync(this.root);
    for (const [file, text] of Object.entries(files)) this.write(file, text);
    const added = [{ uri: this.uriOf(''), name: 'project' }];
    await this.rpc.sendNotification('workspace/didChangeWorkspaceFolders', { event: { added, removed: [] } });
  }

  /** Puts the text in the file's buffer, and gives the place of its cursor. */
  async type(file: string, marked: string): Promise<lsp.TextDocumentPositionParams> {
    const [uri, text, version] = [this.uriOf(file), marked.replace(CURSOR, ''), ++this.counter];
    await (this.buffers.has(uri)
      ? this.rpc.sendNotification('textDocument/didChange', {
          textDocument: { uri, version },
          contentChanges: [{ text }],
        })
      : this.rpc.sendNotification('textDocument/didOpen', { textDocument: { uri, version, languageId: 'r', text } }));
    this.buffers.set(uri, { text, version });
    const position = TextDocument.create(uri, 'r', 0, text).positionAt(Math.max(0, marked.indexOf(CURSOR)));
    return { textDocument: { uri }, position };
  }

  async close(file: string): Promise<void> {
    this.buffers.delete(this.uriOf(file));
    await this.rpc.sendNotification('textDocument/didClose', { textDocument: { uri: this.uriOf(file) } });
  }

  /** Opens the project and the file that has the cursor, and asks there. */
  async askIn<T>(files: Files, method: string, more: object = {}): Promise<T> {
    await this.enter(files);
    const [file = '', text = ''] = Object.entries(files).find(([, one]) => one.includes(CURSOR)) ?? [];
    return this.ask(method, { ...(await this.type(file, text)), ...more });
  }

  ask<T>(method: string, params: object): Promise<T> {
    return this.rpc.sendRequest(`textDocument/${method}`, params);
  }

  /** Waits until those of the buffer's version are published, and pass the test. */
  async diagnostics(file: string, pass = (_all: lsp.Diagnostic[]) => true): Promise<lsp.Diagnostic[]> {
    const uri = this.uriOf(file);
    for (;;) {
      const latest = this.published.get(uri);
      if (latest && latest.version === this.buffers.get(uri)?.version && pass(latest.diagnostics))
        return latest.diagnostics;
      await new Promise<void>((wake) => this.waiters.push(wake));
    }
  }

  document(uri: string): TextDocument {
    const text = this.buffers.get(uri)?.text ?? readFileSync(fileURLToPath(uri), 'utf8');
    return TextDocument.create(uri, 'r', 0, text);
  }

  /** `clean.R:3 wage` */
  describe({ uri, range }: lsp.Location): string {
    return `${this.nameOf(uri)}:${range.start.line + 1} ${this.document(uri).getText(range)}`.trim();
  }

  /** The texts that the edit would leave. */
  applied({ changes = {} }: lsp.WorkspaceEdit): Files {
    return Object.fromEntries(
      Object.entries(changes).map(([uri, edits]) => [
        this.nameOf(uri),
        TextDocument.applyEdits(this.document(uri), edits),
      ]),
    );
  }
}
