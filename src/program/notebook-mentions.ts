/** The files that a notebook's chunk options and its book name, before anything is interpreted. */
import type { Script } from '../flowr/syntax.js';
import { walk } from '../flowr/walk.js';
import { isLiterate } from '../project/notebooks/dialects.js';
import { statementsIn } from '../project/notebooks/notebook.js';
import { isScriptName } from '../project/paths.js';
import { NOTHING_WRITTEN, type Workspace } from '../project/workspace.js';

/** Its children, what it includes and the scripts that fill its chunks. `computed`: an option names none of them. */
function filesNamedBy(script: Script, workspace: Workspace): { paths: string[]; computed: boolean } {
  const spans = (workspace.notebooks.of(script)?.parts ?? []).flatMap((part) => {
    if (part.kind !== 'chunk') return part.kind === 'include' ? part.code : [];
    return part.options.child ?? part.options.file ?? part.options.codeFile ?? [];
  });
  const names = spans.map((span) => {
    const texts: string[] = [];
    walk(statementsIn(script, span), (node) => {
      if (node.kind === 'literal' && typeof node.value === 'string') texts.push(...node.value.split(/[;,]/));
    });
    return texts.map((text) => text.trim()).filter(isScriptName);
  });
  const paths = names.flat().map((text) => {
    const from = { script, directory: workspace.startDirectory(script) };
    return workspace.locate({ text, complete: true }, from, 'read', NOTHING_WRITTEN).path;
  });
  return { paths, computed: names.some(({ length }) => length === 0) };
}

/** The first chapter of a merged book runs all the others. */
export function notebookMentions(script: Script, workspace: Workspace): { paths: string[]; computed: boolean } {
  const { paths, computed } = filesNamedBy(script, workspace);
  const book = workspace.notebooks.bookOf(script.path);
  const chapters = book?.isMerged && book.chapters[0] === script.path ? book.chapters : [];
  return { paths: [...paths, ...chapters, ...(book?.before ?? []), ...(book?.after ?? [])], computed };
}

/** A child cannot run alone, so it is left out even where its chunk is switched off. */
export function withoutChildren(scripts: readonly Script[], workspace: Workspace): Script[] {
  const childrenOf = new Map(
    scripts.map((script) => [script.path, filesNamedBy(script, workspace).paths.filter(isLiterate)]),
  );
  const named = new Set([...childrenOf.values()].flat());
  // Documents that only name one another stay.
  const children = new Set([...childrenOf].flatMap(([path, own]) => (named.has(path) ? [] : own)));
  for (const path of children) for (const child of childrenOf.get(path) ?? []) children.add(child);
  return scripts.filter(({ path }) => !children.has(path));
}
