/** What names hold before statements, over all runs. */
import { joinAll, type Shape } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import type { Legacy } from '../interpreter/inputs.js';
import type { Past } from '../interpreter/past.js';
import type { Run } from '../interpreter/run.js';
import { afterRun } from './legacy.js';
import type { LeftVariable } from '../interpreter/inputs.js';

const NOTHING_LEFT: Legacy['variables'] = new Map();

export class ProgramStates {
  private readonly runs: { readonly past: Past; readonly left: Legacy['variables'] }[] = [];
  private readonly answers = new Map<Expr, Map<string, Shape | undefined>>();

  add({ past, left }: Run): void {
    if (past) this.runs.push({ past, left: left.variables });
  }

  /** `undefined` if no run has evaluated or skimmed the statement. */
  shapeBefore(statement: Expr, name: string): Shape | undefined {
    const known = this.answers.get(statement) ?? new Map<string, Shape | undefined>();
    this.answers.set(statement, known);
    if (!known.has(name)) known.set(name, this.joined(statement, name));
    return known.get(name);
  }

  /** What a global variable holds after the last run that assigns it. */
  leftAtEnd(name: string): LeftVariable | undefined {
    return this.runs.reduce<LeftVariable | undefined>((earlier, { left }) => {
      const own = left.get(name);
      return own ? afterRun(earlier, own) : earlier;
    }, undefined);
  }

  private joined(statement: Expr, name: string): Shape | undefined {
    const { runs } = this;
    const shapes: Shape[] = [];
    let earlier: LeftVariable | undefined;
    for (const { past, left } of runs.slice(0, runs.findLastIndex((one) => one.past.reaches(statement)) + 1)) {
      if (past.reaches(statement)) {
        shapes.push(past.shapeBefore(statement, name, earlier ? new Map([[name, earlier]]) : NOTHING_LEFT));
      }
      const own = left.get(name);
      if (own) earlier = afterRun(earlier, own);
    }
    return shapes.length > 0 ? joinAll(shapes) : undefined;
  }
}
