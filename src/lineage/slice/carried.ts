/** The names in a value that R looks up only where the value is used. */
import { cached, isKind } from '../../../lattice/index.js';
import type { Expr, Name } from '../../flowr/syntax.js';
import { calleeName, nameOrString } from '../../flowr/walk.js';
import { hasTrait } from '../../models/traits.js';
import { type Code, hasEffect, wordsIn } from './code.js';
import type { Globals } from './globals.js';
import type { Part } from './parts.js';
import { isLocalName } from './scopes.js';
import type { Timeline } from './timeline.js';

/** Names that a value takes along, to be looked up wherever it is used. */
export interface Carried {
  /** In a formula, a function or other code that is evaluated later. */
  readonly quoted: Set<string>;
  /** In the call that made a model, which `update()` and its like evaluate again. */
  readonly fitted: Set<string>;
  /** In strings, which may become code. */
  readonly spelled: Set<string>;
}

export class CarriedNames {
  constructor(
    private readonly timeline: Timeline,
    private readonly globals: Globals,
    private readonly isOpen: (node: Name) => boolean,
  ) {}

  readonly ownNames = cached((part: Part): Carried => {
    const { index } = this.timeline;
    const carried: Carried = { quoted: new Set(), fitted: new Set(), spelled: new Set() };
    const add = (kind: keyof Carried, name: string): unknown =>
      this.globals.definitions.has(name) && carried[kind].add(name);
    const own = this.timeline.ownCode(part);
    const value = index.shapeOf(part.node);
    const mayHoldFit = value !== undefined && !isKind(value, 'function', 'formula', 'vector');
    const mayHoldFunction = value !== undefined && isKind(value, 'function', 'list', 'environment', 'null');
    for (const code of new Set([...this.timeline.codesOf(part), ...index.withDefined(own)])) {
      for (const text of index.stringsIn(code)) for (const word of wordsIn(text)) add('spelled', word);
      for (const node of code.names) {
        if (isLocalName(node)) continue;
        const isLater =
          code === own
            ? this.isOpen(node) || this.isReadLater(node, part)
            : this.isOpen(node) || this.mayRunUnseen(code);
        if (mayHoldFit && this.isInFit(node)) add('fitted', node.name);
        else if (isLater || (mayHoldFunction && code === own && this.isPromised(node))) add('quoted', node.name);
      }
    }
    return carried;
  });

  /** A function that no part is known to call, or a method, which library code may call too. */
  private mayRunUnseen({ fn }: Code): boolean {
    const name = fn?.parent?.kind === 'assign' ? nameOrString(fn.parent.target) : undefined;
    const isMethod =
      name !== undefined && this.timeline.index.run.models.resolve(name.replace(/\..*/, '')) !== undefined;
    return fn !== undefined && (isMethod || this.timeline.running(fn.body).length === 0);
  }

  /** A formula's variable may be defined only after the formula. */
  private isReadLater(node: Name, part: Part): boolean {
    const { index } = this.timeline;
    for (let outer = node.parent; outer?.kind === 'call' || outer?.kind === 'block'; outer = outer.parent) {
      if (outer.kind === 'call' && hasEffect(index.callAt(outer), 'lang')) return true;
    }
    return (
      !part.loops &&
      index
        .originsOf(node)
        .some(({ binder }) => this.timeline.running(binder).every((giver) => giver.index > part.index))
    );
  }

  /** An argument of a function that makes a closure may be evaluated only when the closure is called. */
  private isPromised(node: Name): boolean {
    const { facts } = this.timeline.index;
    for (let outer = node.parent; outer?.kind === 'call'; outer = outer.parent) {
      if (facts.calleesOf(outer)?.functions.size && facts.shapeOf(outer)?.kind === 'function') return true;
    }
    return false;
  }

  private isInFit(node: Name): boolean {
    const { index } = this.timeline;
    for (let outer = node.parent; outer?.kind === 'call' || outer?.kind === 'block'; outer = outer.parent) {
      if (outer.kind !== 'call' || outer.form !== 'call') continue;
      const shape = index.shapeOf(outer);
      const { unknown, rows } = index.callAt(outer);
      if (
        unknown ||
        (rows.length > 0 && shape?.kind === 'model') ||
        rows.some(({ model }) => model.step?.kind === 'model-fit')
      )
        return true;
    }
    return false;
  }

  /** Whether the part hands a value that may be a model to a function that may evaluate the model's call again. */
  readonly refits = cached((part: Part): boolean => {
    const { index } = this.timeline;
    const mayBeFit = (node: Expr | undefined): boolean => {
      const shape = index.shapeOf(node);
      return shape !== undefined && !isKind(shape, 'dataset', 'vector', 'matrix', 'null', 'formula', 'function');
    };
    return this.timeline.codesOf(part).some(({ calls }) =>
      calls.some(({ node, rows, unknown }) => {
        const isBlind = rows.every((row) => row.package === 'base' && row.model.intrinsic !== 'eval') && !unknown;
        const isPlain =
          hasTrait(calleeName(node), 'reads only the fit') || rows.some((row) => row.name.startsWith('summary.'));
        return !isBlind && !isPlain && node.args.some(({ value }) => mayBeFit(value));
      }),
    );
  });
}
