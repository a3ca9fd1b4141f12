/** The answers in the protocol's terms. */
import * as lsp from 'vscode-languageserver/node';
import { groupBy } from '../../lattice/multimap.js';
import type { Completions } from '../../src/editor/completion.js';
import type { Finding } from '../../src/editor/findings.js';
import type { Hover } from '../../src/editor/hover.js';
import type { Edit, Place } from '../../src/editor/places.js';
import { fenceFor } from '../markdown.js';
import type { Documents } from './documents.js';

const KINDS = {
  column: lsp.CompletionItemKind.Field,
  member: lsp.CompletionItemKind.Property,
  file: lsp.CompletionItemKind.File,
  folder: lsp.CompletionItemKind.Folder,
};
const SEVERITIES = {
  error: lsp.DiagnosticSeverity.Error,
  warning: lsp.DiagnosticSeverity.Warning,
  hint: lsp.DiagnosticSeverity.Hint,
};

export class Converter {
  capabilities: lsp.ClientCapabilities = {};

  constructor(private readonly documents: Documents) {}

  location({ path, range }: Place): lsp.Location {
    return { uri: this.documents.uriOf(path), range };
  }

  completions({ range, items }: Completions): lsp.CompletionItem[] {
    const hasDetails = this.capabilities.textDocument?.completion?.completionItem?.labelDetailsSupport;
    return items.map(({ name, kind, newText, filterText, type, origin }, at) => ({
      label: name,
      kind: KINDS[kind],
      detail: [type, origin && `from ${origin}`].filter(Boolean).join(', ') || undefined,
      labelDetails: hasDetails ? { detail: type && ` ${type}`, description: origin } : undefined,
      filterText,
      // In the table's order, and before the words of other servers.
      sortText: String(at).padStart(6, '0'),
      textEdit: { range, newText },
    }));
  }

  /** In a fence that no name can close, so that nothing in it is taken for Markdown. */
  hover({ range, lines }: Hover): lsp.Hover {
    const text = lines.join('\n');
    if (!this.capabilities.textDocument?.hover?.contentFormat?.includes(lsp.MarkupKind.Markdown)) {
      return { range, contents: { kind: lsp.MarkupKind.PlainText, value: text } };
    }
    const fence = fenceFor(text);
    return { range, contents: { kind: lsp.MarkupKind.Markdown, value: `${fence}text\n${text}\n${fence}` } };
  }

  diagnostic({ range, rule, severity, message, related }: Finding): lsp.Diagnostic {
    const relatedInformation = related.map((one) => ({ location: this.location(one), message: one.message }));
    return { range, code: rule, source: 'shapeflow', severity: SEVERITIES[severity], message, relatedInformation };
  }

  /** With the documents' versions where the editor takes them, so that it refuses an edit of an older text. */
  edit(edits: readonly Edit[]): lsp.WorkspaceEdit {
    const { documents } = this;
    const files = [...groupBy(edits, ({ path }) => path)].map(([path, own]) => ({
      textDocument: { uri: documents.uriOf(path), version: documents.versionOf(path) ?? null },
      edits: own.map(({ range, newText }) => ({ range, newText: newText.replaceAll('\n', documents.lineEndOf(path)) })),
    }));
    if (this.capabilities.workspace?.workspaceEdit?.documentChanges) return { documentChanges: files };
    return { changes: Object.fromEntries(files.map((file) => [file.textDocument.uri, file.edits])) };
  }

  actions(finding: Finding): lsp.CodeAction[] {
    return finding.fixes.map(({ title, edits, isPreferred }) => ({
      title,
      kind: lsp.CodeActionKind.QuickFix,
      diagnostics: [this.diagnostic(finding)],
      isPreferred,
      edit: this.edit(edits),
    }));
  }
}
