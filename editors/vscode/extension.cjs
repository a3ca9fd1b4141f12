// Starts the server that is packed beside this file, on the editor's own Node.
const { commands } = require('vscode');
const { LanguageClient, TransportKind } = require('vscode-languageclient/node');

const LANGUAGES = ['r', 'rmd', 'quarto'];

let client;

exports.activate = async (context) => {
  const server = {
    module: context.asAbsolutePath('server/dist/cli.js'),
    args: ['lsp'],
    transport: TransportKind.stdio,
  };
  const documentSelector = ['file', 'untitled'].flatMap((scheme) =>
    LANGUAGES.map((language) => ({ scheme, language })),
  );
  client = new LanguageClient('shapeflow', 'shapeflow', server, { documentSelector });
  context.subscriptions.push(commands.registerCommand('shapeflow.restart', () => client.restart()));
  await client.start();
};

exports.deactivate = () => client?.stop();
