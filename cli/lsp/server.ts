/** The language server: its life cycle, and what the editor tells it. This thread analyses nothing. */
import * as lsp from 'vscode-languageserver/node';
import { causeOf } from '../../src/project/errors.js';
import { isInside, isScriptName, parentOf } from '../../src/project/paths.js';
import { Converter } from './convert.js';
import { Documents } from './documents.js';
import { wholeMessages } from './framing.js';
import { Lane } from './lane.js';
import { answerRequests, CAPABILITIES, type Lanes } from './requests.js';
import { Reviews } from './reviews.js';
import { pathOfUri } from './uris.js';
import { FolderWatcher } from './watcher.js';

/** Hidden files, editors' backups and other people's code are no part of a project. */
const IRRELEVANT = /\/(?:\.(?!gitignore$|here$)|(?:node_modules|renv|packrat)\/)|~$/;

const pathsOf = (folders: readonly { uri: string }[]): string[] => folders.flatMap(({ uri }) => pathOfUri(uri) ?? []);

/** `worker` is the program of the threads that analyse. */
export function serve(worker: URL, version: string): void {
  const connection = lsp.createConnection(process.stdin.pipe(wholeMessages()), process.stdout);
  const lanes: Lanes = { cursor: new Lane(worker), project: new Lane(worker) };
  const tell = (sent: Promise<unknown>): void =>
    void sent.catch((error: unknown) => connection.console.warn(causeOf(error)));

  /** Answers at the cursor are for the text that was asked about. Those about a project would be wrong by now. */
  function outdate(path: string): void {
    lanes.project.cancel(({ project }) => isInside(path, project.root));
    reviews.schedule();
  }

  const documents = new Documents((path, text) => {
    for (const lane of Object.values(lanes)) lane.setBuffer(path, text);
    outdate(path);
  });
  const convert = new Converter(documents);

  function changedOnDisk(path: string | undefined): void {
    if (path === undefined) return;
    const folder = documents.folders.find((one) => isInside(path, one)) ?? parentOf(path);
    if (IRRELEVANT.test(path.slice(folder.length))) return;
    for (const lane of Object.values(lanes)) lane.changedOnDisk(path);
    // A buffer hides its file.
    if (documents.versionOf(path) !== undefined) return;
    // A script that is running may write files all the time, and must not keep every analysis from ending.
    if (isScriptName(path)) outdate(path);
    else reviews.scheduleAfterThis();
  }

  const watcher = new FolderWatcher(changedOnDisk);
  let editorWatches = false;
  let lastFailure: string | undefined;
  const reviews = new Reviews(lanes.project, documents, {
    publish(path, findings) {
      const diagnostics = findings.map((finding) => convert.diagnostic(finding));
      tell(connection.sendDiagnostics({ uri: documents.uriOf(path), version: documents.versionOf(path), diagnostics }));
    },
    settled(folders) {
      // An editor watches its own folders only.
      watcher.watchOnly(
        folders.filter((one) => !editorWatches || !documents.folders.some((own) => isInside(one, own))),
      );
      if (convert.capabilities.workspace?.inlayHint?.refreshSupport) tell(connection.languages.inlayHint.refresh());
    },
    failed(message) {
      if (message !== lastFailure) {
        tell(
          connection.sendNotification(lsp.ShowMessageNotification.type, {
            type: lsp.MessageType.Warning,
            message: `shapeflow: ${message}`,
          }),
        );
      }
      lastFailure = message;
    },
  });

  connection.onInitialize((params: Partial<lsp.InitializeParams>) => {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- editors without workspace folders send only this
    const { capabilities = {}, workspaceFolders, rootUri } = params;
    convert.capabilities = capabilities;
    reviews.isWanted = (params.initializationOptions as { diagnostics?: unknown } | undefined)?.diagnostics !== false;
    documents.folders = pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
    return { capabilities: CAPABILITIES, serverInfo: { name: 'shapeflow', version } };
  });
  connection.onInitialized(() => {
    connection.onNotification(lsp.DidChangeWorkspaceFoldersNotification.type, ({ event: { added, removed } }) => {
      documents.folders = [...documents.folders.filter((one) => !pathsOf(removed).includes(one)), ...pathsOf(added)];
      reviews.schedule();
    });
    if (!convert.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    const registered = connection.client.register(lsp.DidChangeWatchedFilesNotification.type, {
      watchers: [{ globPattern: '**/*' }],
    });
    tell(registered.then(() => (editorWatches = true)));
  });
  connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version: opened, text } }) => {
    documents.open(uri, languageId, opened, text);
    const path = documents.pathOf(uri);
    if (path === undefined || !isScriptName(path)) return;
    // The first question at the cursor then finds the thread started and the earlier scripts analysed.
    const query = { path, text: documents.textOf(path) ?? '', position: { line: 0, character: 0 } };
    lanes.cursor.cancel(({ topic }) => topic === 'prepare');
    void lanes.cursor.ask({ project: documents.projectOf(path), topic: 'prepare', query });
  });
  connection.onDidChangeTextDocument(({ textDocument, contentChanges }) =>
    documents.change(textDocument.uri, textDocument.version, contentChanges),
  );
  connection.onDidCloseTextDocument(({ textDocument }) => documents.close(textDocument.uri));
  connection.onDidSaveTextDocument(({ textDocument }) => changedOnDisk(pathOfUri(textDocument.uri)));
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri } of changes) changedOnDisk(pathOfUri(uri));
  });
  connection.onShutdown(() => {
    reviews.stop();
    watcher.watchOnly([]);
    for (const lane of Object.values(lanes)) lane.stop();
  });
  answerRequests(connection, lanes, documents, convert);
  connection.listen();
}
