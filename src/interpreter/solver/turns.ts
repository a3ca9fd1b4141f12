/** Code that runs several times in one calling context. Only the findings that every turn makes are sure. */
import { type Shape, UNREACHABLE } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import type { Finding } from '../facts.js';
import type { Context } from '../state/context.js';
import type { Flow } from '../state/flow.js';
import { NO_FINDINGS } from '../state/log.js';

/** `sample[i] <- 1` stops in its first turn, though the later ones would find a variable. */
const stopsAtOnce = ({ rule, node, unlessDefined }: Finding): boolean =>
  rule === 'index-function' &&
  unlessDefined !== undefined &&
  node.parent?.kind === 'assign' &&
  node.parent.target === node;

export class Turns {
  private common?: readonly Finding[];
  private occasional?: Map<Expr, Finding>;

  constructor(private readonly flow: Flow) {}

  run<T>(body: () => T): T {
    const { value, log } = this.flow.attempt(body);
    const found = log.findings;
    this.flow.keep(log, NO_FINDINGS);
    const again = (a: Finding): boolean =>
      found.some((b) => a.node === b.node && a.context === b.context && a.rule === b.rule);
    this.common = this.common?.filter((finding) => again(finding) || stopsAtOnce(finding)) ?? found;
    for (const finding of found) {
      const sure = finding.severity === 'error' && finding.unlessDefined === undefined;
      if (sure && !this.occasional?.has(finding.node)) (this.occasional ??= new Map()).set(finding.node, finding);
    }
    return value;
  }

  reportCommon(): void {
    for (const finding of this.common ?? []) this.flow.report(finding);
  }

  /** Where each run stands for one real turn, an error in some of them is worth a warning. */
  reportOccasional(): void {
    for (const { node } of this.common ?? []) this.occasional?.delete(node);
    for (const finding of this.occasional?.values() ?? []) {
      this.flow.report({ ...finding, severity: 'warning', message: `in some turns, ${finding.message}` });
    }
  }
}

export function unroll<T>(cx: Context, items: readonly T[], body: (item: T, index: number) => Shape): Shape[] {
  const turns = new Turns(cx.flow);
  const { tracer } = cx.flow;
  const turn = (item: T, index: number): Shape =>
    tracer ? tracer.during(index, () => body(item, index)) : body(item, index);
  const values = cx.budget.repeating(items.length, () =>
    items.map((item, index) => (cx.flow.alive ? turns.run(() => turn(item, index)) : UNREACHABLE)),
  );
  turns.reportCommon();
  turns.reportOccasional();
  return values;
}
