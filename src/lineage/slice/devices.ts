/** Keeps a figure or a captured table whole: the device or sink, what goes to it, and the call that closes it. */
import { cached, isKind, type Shape, sureClasses } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallWith } from '../../models/traits.js';
import { argumentFor, argumentsOf, type Call, hasEffect } from './code.js';
import { covers, type Part, preceding, type Rule, type Session } from './parts.js';
import type { Timeline } from './timeline.js';

type Channel = 'device' | 'sink';

/** All from the call that opens a file to the one that closes it. */
interface Page {
  readonly openers: Part[];
  /** With the calls that close it, and the openers of the pages inside it. */
  readonly members: Part[];
}

const hasFigureRole = ({ rows }: Call, role: string): boolean => rows.some(({ model }) => model.step?.figure === role);
const isSink = (call: Call): boolean => hasEffect(call, 'configures') && hasEffect(call, 'writes');
const isPlotObject = (shape: Shape | undefined): boolean =>
  shape?.kind === 'object' && sureClasses(shape).includes('ggplot');

export class Devices implements Rule {
  private readonly pages = new Map<Part, Page[]>();
  /** By a part that draws, the page that it draws on. */
  private readonly drawnOn = new Map<Part, Page>();
  private readonly graphics: Map<Session, Part[]>;
  private readonly plotObjects: Map<Session, Part[]>;
  private readonly drawingsOf: (part: Part) => Call[];
  private readonly printingsOf: (part: Part) => Call[];
  readonly sinksOf: (part: Part) => Call[];

  /** Of `results`, a figure includes what is added to it. */
  constructor(
    private readonly timeline: Timeline,
    private readonly results: ReadonlySet<Part>,
  ) {
    this.drawingsOf = timeline.callsThat((call) => this.mayDraw(call));
    this.printingsOf = timeline.callsThat((call) => this.mayPrint(call));
    this.sinksOf = timeline.callsThat(isSink);
    this.graphics = timeline.bySession((part) => this.draws(part));
    this.plotObjects = timeline.bySession((part) => this.touchesPlotObject(part));
    for (const parts of this.graphics.values()) this.findPages(parts, 'device');
    if (!timeline.parts.some((part) => this.sinksOf(part).length > 0)) return;
    for (const parts of timeline.bySession((part) => this.prints(part)).values()) this.findPages(parts, 'sink');
  }

  private mayBePlot(node: Expr | undefined): boolean {
    const shape = this.timeline.index.shapeOf(node);
    return (
      shape !== undefined &&
      !isKind(shape, 'dataset', 'vector', 'matrix', 'null', 'formula', 'function', 'model', 'environment')
    );
  }

  /** A saver such as `ggsave()` opens a device of its own. */
  private isSelfContained(call: Call): boolean {
    return hasFigureRole(call, 'saves') && call.rows.some(({ model }) => model.step?.subject !== undefined);
  }

  private mayDraw(call: Call): boolean {
    const { node, unknown, rows } = call;
    if (this.isSelfContained(call)) return false;
    if (hasEffect(call, 'draws-graphics') || unknown) return true;
    const isShown = hasEffect(call, 'prints') && rows.some(({ model }) => model.sharesArgument);
    return (
      (isShown && this.mayBePlot(node.args[0]?.value)) ||
      rows.some(({ model }) => model.step?.kind === 'plot' && !isPlotObject(this.timeline.index.shapeOf(node)))
    );
  }

  private mayPrint(call: Call): boolean {
    if (this.timeline.index.accessesOf(call.node).some(({ access }) => access === 'write') && !isSink(call)) {
      return call.rows.some(({ model }) => model.step?.kind === 'table');
    }
    return (
      isSink(call) ||
      call.unknown ||
      hasEffect(call, 'prints') ||
      call.rows.some(
        ({ model }) =>
          model.step?.kind === 'table' || (model.effects?.includes('writes') && model.step?.kind === 'data-save'),
      )
    );
  }

  /** Whether the statement has a value that R would print at the top level. */
  isVisible({ node, kind }: Part): boolean {
    if (kind !== 'statement' || !node || node.kind === 'assign') return false;
    if (node.kind !== 'call') return node.kind === 'name' || node.kind === 'literal' || node.kind === 'block';
    const call = this.timeline.index.callAt(node);
    const isIndirect =
      (this.timeline.index.facts.calleesOf(node)?.indirectRows.size ?? 0) > 0 &&
      call.rows.some(({ model }) => !model.effects?.includes('invisible'));
    return isIndirect || !hasEffect(call, 'invisible');
  }

  private showsObject(part: Part): boolean {
    return (
      part.autoprints &&
      this.isVisible(part) &&
      this.mayBePlot(part.node) &&
      !this.timeline.ownCode(part).calls.some((call) => call.node === part.node && this.isSelfContained(call))
    );
  }

  private draws(part: Part): boolean {
    return this.drawingsOf(part).length > 0 || this.showsObject(part);
  }

  private prints(part: Part): boolean {
    return this.printingsOf(part).length > 0 || (part.autoprints && this.isVisible(part));
  }

  private readonly saversOf = cached((part: Part): Call[] =>
    this.timeline.codesOf(part).flatMap(({ calls }) => calls.filter((call) => hasFigureRole(call, 'saves'))),
  );

  /** Whether it renders a ggplot or the like. */
  showsPlot(part: Part): boolean {
    return (
      this.showsObject(part) ||
      this.saversOf(part).length > 0 ||
      this.drawingsOf(part).some((call) => hasEffect(call, 'prints'))
    );
  }

  /** Making, changing and printing a ggplot all make it the last plot. */
  private touchesPlotObject(part: Part): boolean {
    const { index } = this.timeline;
    const isTouched = ({ node }: Call): boolean =>
      isPlotObject(index.shapeOf(node)) ||
      (node.form === 'operator' && argumentsOf(node).some((one) => index.shapeOf(one)?.kind === 'object'));
    return this.showsObject(part) || this.timeline.codesOf(part).some(({ calls }) => calls.some(isTouched));
  }

  private eventsOf(part: Part, channel: Channel): boolean[] {
    if (channel === 'sink') {
      const calls = this.sinksOf(part).filter(
        ({ node }) =>
          this.timeline.index.stringsOf(argumentFor(this.timeline.index.facts, node, 'type'))?.[0] !== 'message',
      );
      return calls.map(({ node }) => {
        const file = argumentFor(this.timeline.index.facts, node, 'file');
        return file !== undefined && this.timeline.index.shapeOf(file)?.kind !== 'null';
      });
    }
    return this.drawingsOf(part).flatMap((call) => {
      if (hasFigureRole(call, 'closes')) return [false];
      return hasFigureRole(call, 'opens') || isCallWith(call.node, 'opens a device') ? [true] : [];
    });
  }

  private findPages(parts: readonly Part[], channel: Channel): void {
    const open: Page[] = [];
    for (const part of parts) {
      const events = this.eventsOf(part, channel);
      const [opens, closes] = [events.includes(true), events.includes(false)];
      const current = open.at(-1);
      // It has its own file from start to end.
      if (opens && closes && events[0] === true && events.at(-1) === false) continue;
      const opener = current?.openers.at(-1);
      const isAlternative =
        opens && !closes && opener && !covers(opener.branch, part.index) && current?.members.length === 0;
      if (isAlternative) {
        current.openers.push(part);
        this.pages.set(part, [...(this.pages.get(part) ?? []), current]);
        continue;
      }
      current?.members.push(part);
      if (current && channel === 'device' && !opens) this.drawnOn.set(part, current);
      // A branch that closes the file early leaves it open for the others.
      const isEarly =
        opener &&
        covers(opener.branch, part.index) &&
        !covers(part.branch, opener.index) &&
        part.loops === opener.loops &&
        part.loops !== undefined;
      if (closes && current && !isEarly) {
        open.pop();
        this.pages.set(part, [...(this.pages.get(part) ?? []), current]);
      }
      if (!opens) continue;
      const page = { openers: [part], members: [] };
      open.push(page);
      this.pages.set(part, [...(this.pages.get(part) ?? []), page]);
    }
  }

  private startsPlot(part: Part): boolean {
    if (this.showsObject(part)) return isPlotObject(this.timeline.index.shapeOf(part.node));
    return this.drawingsOf(part).some(
      (call) =>
        call.node === (part.node?.kind === 'assign' ? part.node.value : part.node) &&
        !call.node.args.some(({ name }) => name === 'add') &&
        call.rows.some(({ model }) => model.step && !model.step.figure && model.effects?.includes('draws-graphics')),
    );
  }

  private *earlierPlots(part: Part): Iterable<Part> {
    const { facts } = this.timeline.index;
    const page = this.drawnOn.get(part);
    const drawings = this.drawingsOf(part);
    const savers = this.saversOf(part);
    const lacksPlot = (call: Call): boolean =>
      call.rows.some(
        ({ model }) => model.step?.subject !== undefined && !argumentFor(facts, call.node, model.step.subject),
      );
    const asksForLast = this.timeline
      .codesOf(part)
      .some(({ calls }) => calls.some(({ node }) => isCallWith(node, 'gives the last plot')));
    if (asksForLast || savers.some(lacksPlot)) {
      yield* preceding(this.plotObjects.get(part.session), part, (other) =>
        isPlotObject(this.timeline.index.shapeOf(other.node)),
      );
    }
    const copies = savers.some((call) => !this.isSelfContained(call));
    const adds = drawings.some(
      (call) => hasFigureRole(call, 'adds') || call.node.args.some(({ name }) => name === 'add'),
    );
    if (!copies && (!adds || this.startsPlot(part))) return;
    const beside = this.graphics
      .get(part.session)
      ?.filter((other) => this.drawnOn.get(other) === page && !this.pages.has(other));
    // A copy of the screen has all the panels since `par()`.
    const divides = (other: Part): boolean =>
      this.drawingsOf(other).some(({ node }) => node.args.some(({ name }) => /^mf(row|col)$/.test(name ?? '')));
    const hasPanels = copies && beside?.some((other) => other.index < part.index && divides(other));
    yield* preceding(beside, part, (other) => (hasPanels ? divides(other) : this.startsPlot(other)));
  }

  /** What follows a plot up to the next one. */
  private *additionsTo(part: Part): Iterable<Part> {
    for (const later of this.graphics.get(part.session) ?? []) {
      if (later.index <= part.index) continue;
      if (!this.drawingsOf(later).some((call) => hasFigureRole(call, 'adds')) || this.startsPlot(later)) return;
      yield later;
    }
  }

  *needsOf(part: Part): Iterable<Part> {
    for (const { openers, members } of this.pages.get(part) ?? []) yield* [...openers, ...members];
    yield* this.earlierPlots(part);
    if (!this.results.has(part) || !this.draws(part) || this.pages.has(part)) return;
    if (this.startsPlot(part)) yield* this.additionsTo(part);
    if (this.drawingsOf(part).every(({ unknown }) => unknown) && !this.showsObject(part)) return;
    const isSetting = (other: Part): boolean =>
      this.drawnOn.get(other) === this.drawnOn.get(part) &&
      this.drawingsOf(other).some((call) => hasEffect(call, 'configures'));
    yield* preceding(this.graphics.get(part.session), part).filter(isSetting);
  }
}
