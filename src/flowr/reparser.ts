/** A parser for scripts that are being edited, which keeps the statements before an edit. */
import { type Outline, outlineOf, type SizeCheck, type Statement } from './outline.js';
import { ScriptParser, statementsOf } from './parser.js';
import type { Expr, NodeId, Script, ScriptWatcher } from './syntax.js';
import { linkParents, walk } from './walk.js';

/** A script may grow by its own size and this many ids before it needs another range of them. */
const SPARE_IDS = 2 ** 14;

interface Version {
  readonly statements: readonly Statement[];
  /** The first id after each statement. */
  readonly endIds: readonly NodeId[];
  /** The ids from here on are another script's. */
  readonly idLimit: NodeId;
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

/** Later text can extend a statement, and move or change its error. */
const isSame = (a: Statement, b: Statement | undefined): boolean =>
  a.start === b?.start &&
  a.end === b.end &&
  a.error?.message === b.error?.message &&
  a.error?.offset === b.error?.offset;

export class Reparser extends ScriptParser {
  private readonly versions = new WeakMap<Script, Version>();
  /** Every script that stands in a file gets it. */
  watcher: ScriptWatcher | undefined;

  override parse(path: string, text: string, computed = false, checkSize?: SizeCheck): Script {
    return computed ? super.parse(path, text, true, checkSize) : this.parseAnew(path, outlineOf(text, checkSize));
  }

  /** The statements that the two have in common now belong to the new script, so the old one is of no more use. */
  reparse(old: Script, text: string, checkSize?: SizeCheck): Script {
    const outline = outlineOf(text, checkSize);
    const { statements, endIds: oldIds, idLimit } = this.versions.get(old) as Version;
    const shared = sharedLength(old.text, text);
    const changed = statements.findIndex(
      (one, i) => Math.max(one.end, one.error?.offset ?? 0) > shared || !isSame(one, outline.statements[i]),
    );
    const kept = old.body.slice(0, changed < 0 ? undefined : changed);
    const endIds = oldIds.slice(0, kept.length);
    const script = this.build(old.path, outline, old.firstId, [...kept], endIds);
    if (script.endId > idLimit) return this.parseAnew(old.path, outline);
    walk(kept, (node) => ((node as { script: Script }).script = script));
    this.versions.set(script, { statements: outline.statements, endIds, idLimit });
    return script;
  }

  private parseAnew(path: string, outline: Outline): Script {
    const endIds: NodeId[] = [];
    const script = this.build(path, outline, this.nextId, [], endIds);
    this.nextId = 2 * script.endId - script.firstId + SPARE_IDS;
    this.versions.set(script, { statements: outline.statements, endIds, idLimit: this.nextId });
    return script;
  }

  /** Adds the statements that `body` and `endIds` lack. */
  private build(path: string, outline: Outline, firstId: NodeId, body: Expr[], endIds: NodeId[]): Script {
    const [{ text }, { watcher }] = [outline, this];
    const script = { path, text, body, firstId, endId: endIds.at(-1) ?? firstId, computed: false, watcher };
    const ids = { fresh: this.freshId, next: (): NodeId => script.endId++ };
    const rest = { ...outline, statements: outline.statements.slice(body.length) };
    for (const statement of statementsOf(rest, script, ids)) {
      linkParents(statement);
      body.push(statement);
      endIds.push(script.endId);
    }
    // The list of the file's statements has an id too.
    ids.next();
    return script;
  }
}
