import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import * as lsp from 'vscode-languageserver/node';
import type { Question } from '../../cli/lsp/jobs.js';
import { Lane } from '../../cli/lsp/lane.js';
import { pathOfUri, uriOfPath } from '../../cli/lsp/uris.js';
import { Editor } from './editor.js';

const editor = new Editor();
let offered: lsp.ServerCapabilities;
beforeAll(async () => {
  offered = (await editor.start({ textDocument: { hover: { contentFormat: ['markdown'] } } })).capabilities;
});
afterAll(() => editor.stop());

const labelsAt = async (at: object) =>
  (await editor.ask<lsp.CompletionList>('completion', at)).items.map(({ label }) => label);
const complete = async (file: string, text: string) => labelsAt(await editor.type(file, text));
const some = (all: lsp.Diagnostic[]) => all.length > 0;
const none = (all: lsp.Diagnostic[]) => all.length === 0;

it('offers nothing that the other servers of R have', () => {
  expect(Object.keys(offered).filter((key) => /symbol|format|signature|folding|semantic/i.test(key))).toEqual([]);
  expect(offered.positionEncoding).toBe('utf-16');
});

describe('changes', () => {
  it('counts in UTF-16 units, in findings and in edits of a part', async () => {
    await editor.enter({});
    const { textDocument } = await editor.type('größe.R', 'x <- 1\r\n"😀"; cars[, "sped"]\r\n');
    const range = { start: { line: 1, character: 6 }, end: { line: 1, character: 20 } };
    expect(await editor.diagnostics('größe.R')).toMatchObject([{ code: 'undefined-column', severity: 1, range }]);
    await editor.rpc.sendNotification('textDocument/didChange', {
      textDocument: { ...textDocument, version: 1000 },
      contentChanges: [{ range, text: 'women$' }],
    });
    expect(await labelsAt({ textDocument, position: { line: 1, character: 12 } })).toEqual(['height', 'weight']);
  });

  it('takes an unsaved buffer before the disk, until it is closed', async () => {
    await editor.enter({ 'make.R': 'd <- data.frame(a = 1)' });
    const at = await editor.type('main.R', 'source("make.R")\nd[, "‸a"]');
    expect(await editor.diagnostics('main.R')).toEqual([]);
    await editor.type('make.R', 'd <- data.frame(b = 1)');
    expect(await labelsAt(at)).toEqual(['b']);
    await editor.diagnostics('main.R', some);
    await editor.close('make.R');
    expect(await labelsAt(at)).toEqual(['a']);
    await editor.diagnostics('main.R', none);
  });

  it('takes in a file of which the editor tells', async () => {
    await editor.enter({ 'd.csv': 'a\n1\n' });
    const at = await editor.type('main.R', 'read.csv("d.csv")$‸');
    expect(await labelsAt(at)).toEqual(['a']);
    editor.write('d.csv', 'b\n1\n');
    await editor.rpc.sendNotification('workspace/didChangeWatchedFiles', {
      changes: [{ uri: editor.uriOf('d.csv'), type: 2 }],
    });
    expect(await labelsAt(at)).toEqual(['b']);
  });

  it('watches data and the configuration itself, for an editor that does not', async () => {
    await editor.enter({ 'data/d.csv': 'a\n1\n' });
    await editor.type('main.R', 'read.csv("data/d.csv")[, "a"]');
    expect(await editor.diagnostics('main.R')).toEqual([]);
    editor.write('data/d.csv', 'b\n1\n');
    await editor.diagnostics('main.R', some);
    editor.write('shapeflow.config.json', '{\n"rules": 1 2}');
    expect(await editor.diagnostics('shapeflow.config.json', some)).toMatchObject([{ range: { start: { line: 1 } } }]);
    editor.write('shapeflow.config.json', '{"rules": {"undefined-column": "warning"}}');
    await editor.diagnostics('main.R', ([first]) => first?.severity === 2);
    await editor.diagnostics('shapeflow.config.json', none);
  });

  it.each(['untitled:Untitled-1', 'file:///c%3A/Users/J%C3%BCrgen/no%20such/a.R'])(
    'serves %s, which is on no disk',
    async (uri) => {
      await editor.enter({});
      expect(await complete(uri, 'cars[, "‸x"]')).toEqual(['speed', 'dist']);
      expect(await editor.diagnostics(uri)).toHaveLength(1);
    },
  );
});

it.each([
  ['file:///c%3A/My%20Files/%C3%A5.R', 'C:/My Files/å.R'],
  ['file:///C:/a/b.R', 'C:/a/b.R'],
  ['file:///c:/', 'C:/'],
  ['file://server/share/b.R', '//server/share/b.R'],
])('reads the Windows URI %s', (uri, path) => {
  expect(pathOfUri(uri, true)).toBe(path);
  expect(pathOfUri(uriOfPath(path), true)).toBe(path);
});

it('keeps a name from being read as Markdown', async () => {
  const { contents } = await editor.askIn<lsp.Hover>({ 'a.R': '‸x <- "``` [a](b)"' }, 'hover');
  expect(contents).toEqual({ kind: 'markdown', value: '````text\nx: scalar-string "``` [a](b)"\n````' });
});

describe('faults', () => {
  const framed = (body: string) => `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;

  it.each([
    framed('{no json'),
    framed('null'),
    framed('{"jsonrpc":"2.0","method":"textDocument/didOpen","params":{}}'),
    framed('{"jsonrpc":"2.0","method":"textDocument/didChange"}'),
    'Content-Length: many\r\n\r\n{}',
    'no header at all',
  ])('goes on after %j', async (bytes) => {
    await editor.enter({});
    editor.server.stdin.write(bytes);
    expect(await complete('a.R', 'cars$‸')).toEqual(['speed', 'dist']);
  });

  it('says what is wrong with a request', async () => {
    const textDocument = { uri: editor.uriOf('a.R') };
    await expect(editor.ask('hover', { textDocument })).rejects.toMatchObject({ code: lsp.ErrorCodes.InvalidParams });
    await expect(editor.ask('nothing', {})).rejects.toMatchObject({ code: lsp.ErrorCodes.MethodNotFound });
    expect(
      await editor.ask('hover', {
        textDocument: { uri: editor.uriOf('absent.R') },
        position: { line: 9, character: 9 },
      }),
    ).toBeNull();
  });

  it('answers a cancelled request as such', async () => {
    await editor.enter({});
    const at = await editor.type('long.R', `${'cars <- transform(cars, a = speed)\n'.repeat(5000)}‸cars`);
    const source = new lsp.CancellationTokenSource();
    const answer = editor.rpc.sendRequest('textDocument/references', at, source.token);
    source.cancel();
    await expect(answer).rejects.toMatchObject({ code: lsp.LSPErrorCodes.RequestCancelled });
  });

  it('replaces a thread that dies or does not stop, and gives the new one the buffers', async () => {
    const program = `import { parentPort } from 'node:worker_threads';
      parentPort.on('message', ({ query, buffers }) => {
        if (query === 'die') throw new Error('dead');
        while (query === 'hang');
        parentPort.postMessage({ status: 'done', answer: [...buffers] });
      });`;
    const lane = new Lane(new URL(`data:text/javascript,${encodeURIComponent(program)}`), 1);
    const ask = (query: string, signal?: AbortSignal) => lane.ask({ query } as unknown as Question, signal);
    const fresh = { status: 'done', answer: [['/a.R', 'x']] };
    lane.setBuffer('/a.R', 'x');
    expect(await Promise.all([ask('die'), ask('answer')])).toEqual([{ status: 'crashed', message: 'dead' }, fresh]);
    const controller = new AbortController();
    const both = Promise.all([ask('hang', controller.signal), ask('answer')]);
    controller.abort();
    expect(await both).toEqual([{ status: 'cancelled' }, fresh]);
    lane.stop();
  });
});

it.each([
  ['after shutdown and exit', 0],
  ['when the editor is gone', 1],
])('ends %s', async (_when, status) => {
  const own = new Editor();
  await own.start();
  const ended = once(own.server, 'exit');
  if (status === 0) {
    await own.rpc.sendRequest('shutdown');
    await own.rpc.sendNotification('exit');
  } else own.server.stdin.end();
  expect((await ended)[0]).toBe(status);
  own.stop();
});
