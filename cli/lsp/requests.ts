/** The requests that the server answers. */
import * as lsp from 'vscode-languageserver/node';
import { isScriptName } from '../../src/project/paths.js';
import type { Converter } from './convert.js';
import type { Documents } from './documents.js';
import type { Answer, Query, Topic } from './jobs.js';
import type { Lane } from './lane.js';
import type { Cursor } from './questions.js';

/** Two threads, so that what is asked at the cursor never waits for the analysis of a whole project. */
export type Lanes = Readonly<Record<'cursor' | 'project', Lane>>;

/** Functions, keywords, signatures, formatting and symbols are left to R's other servers. */
export const CAPABILITIES: lsp.ServerCapabilities = {
  positionEncoding: lsp.PositionEncodingKind.UTF16,
  textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: ['$', '@', '"', "'", '`', '/'] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  inlayHintProvider: true,
  codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix] },
  renameProvider: { prepareProvider: true },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

const AT_CURSOR: ReadonlySet<Topic> = new Set(['completion', 'hover', 'definition']);
/** Their refusal is the answer. For the others, the diagnostics say what is wrong with the input. */
const MAY_REFUSE: ReadonlySet<Topic> = new Set(['renamable', 'rename']);

function check(isValid: boolean, expected: string): void {
  if (!isValid) throw new lsp.ResponseError(lsp.ErrorCodes.InvalidParams, `the request needs ${expected}`);
}

export function answerRequests(
  connection: lsp.Connection,
  lanes: Lanes,
  documents: Documents,
  convert: Converter,
): void {
  async function ask<T extends Topic>(
    topic: T,
    path: string,
    query: Query<T>,
    token: lsp.CancellationToken,
  ): Promise<Answer<T> | undefined> {
    const controller = new AbortController();
    if (token.isCancellationRequested) controller.abort();
    token.onCancellationRequested(() => controller.abort());
    const lane = AT_CURSOR.has(topic) ? lanes.cursor : lanes.project;
    lane.cancel((question) => question.topic === 'prepare');
    const outcome = await lane.ask({ project: documents.projectOf(path), topic, query }, controller.signal);
    if (outcome.status === 'done') return outcome.answer as Answer<T>;
    if (outcome.status === 'cancelled') {
      throw controller.signal.aborted
        ? new lsp.ResponseError(lsp.LSPErrorCodes.RequestCancelled, 'the request was cancelled')
        : new lsp.ResponseError(lsp.LSPErrorCodes.ContentModified, 'the project has changed since');
    }
    if (outcome.status === 'crashed')
      throw new lsp.ResponseError(lsp.ErrorCodes.InternalError, `internal error: ${outcome.message}`);
    if (MAY_REFUSE.has(topic)) throw new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, outcome.message);
    return undefined;
  }

  function scriptOf(params: { textDocument?: lsp.TextDocumentIdentifier } | undefined): string | undefined {
    const document = params?.textDocument;
    check(lsp.TextDocumentIdentifier.is(document), 'a `textDocument` with a `uri`');
    const path = document && documents.pathOf(document.uri);
    return path !== undefined && isScriptName(path) ? path : undefined;
  }

  /** The handler of a request with a position. It gives null for a document that is no script. */
  const atCursor =
    <P extends lsp.TextDocumentPositionParams, R>(
      answer: (at: Cursor, token: lsp.CancellationToken, params: P) => Promise<R | undefined>,
    ) =>
    async (params: P, token: lsp.CancellationToken): Promise<R | null> => {
      const path = scriptOf(params);
      check(lsp.Position.is(params.position), 'a `position`');
      const text = path === undefined ? undefined : documents.textOf(path);
      if (path === undefined || text === undefined) return null;
      return (await answer({ path, text, position: params.position }, token, params)) ?? null;
    };

  const inRange =
    <R>(answer: (path: string, range: lsp.Range, token: lsp.CancellationToken) => Promise<R[] | undefined>) =>
    async (params: lsp.InlayHintParams, token: lsp.CancellationToken): Promise<R[]> => {
      const path = scriptOf(params);
      check(lsp.Range.is(params.range), 'a `range`');
      return (path === undefined ? undefined : await answer(path, params.range, token)) ?? [];
    };

  connection.onCompletion(
    atCursor(async (at, token) => {
      const completions = await ask('completion', at.path, at, token);
      return { isIncomplete: false, items: completions ? convert.completions(completions) : [] };
    }),
  );
  connection.onHover(
    atCursor(async (at, token) => {
      const hover = await ask('hover', at.path, at, token);
      return hover && convert.hover(hover);
    }),
  );
  connection.onDefinition(
    atCursor(async (at, token) => {
      const near = await ask('definition', at.path, at, token);
      const found = near?.mayLieElsewhere ? await ask('definitionInProject', at.path, at, token) : near;
      return found?.places.map((one) => convert.location(one));
    }),
  );
  connection.onReferences(
    atCursor(async (at, token, { context }: lsp.TextDocumentPositionParams & Partial<lsp.ReferenceParams>) => {
      const places = await ask(
        'references',
        at.path,
        { ...at, withDefinitions: context?.includeDeclaration ?? true },
        token,
      );
      return places?.map((one) => convert.location(one));
    }),
  );
  connection.onPrepareRename(
    atCursor(async (at, token) => {
      const column = await ask('renamable', at.path, at, token);
      return column && { range: column.range, placeholder: column.name };
    }),
  );
  connection.onRenameRequest(
    atCursor(async (at, token, { newName }: lsp.RenameParams) => {
      check(typeof newName === 'string', 'a `newName`');
      const edits = await ask('rename', at.path, { ...at, newName }, token);
      return edits && convert.edit(edits);
    }),
  );
  connection.languages.inlayHint.on(
    inRange(async (path, range, token) =>
      (await ask('hints', path, { path, range }, token))?.map((hint) => ({ ...hint, paddingLeft: true })),
    ),
  );
  connection.onCodeAction(
    inRange(async (path, { start, end }, token) =>
      (await ask('review', path, null, token))?.findings
        .filter(({ path: own, range }) => own === path && range.start.line <= end.line && range.end.line >= start.line)
        .flatMap((finding) => convert.actions(finding)),
    ),
  );
}
