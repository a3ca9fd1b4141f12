/** Runs a program in R, looks at its variables before every statement, and compares them with `bindingShape`. */
import { type BudgetLimits, printShape, toPublic } from '../../lattice/index.js';
import { startsStatement } from '../../src/flowr/statements.js';
import type { Expr } from '../../src/flowr/syntax.js';
import { enclosingFunction, isCallTo, sourceText, walk } from '../../src/flowr/walk.js';
import { shapeBefore } from '../../src/program/index.js';
import { analyseProgram } from '../support/analyse.js';
import type { Program } from '../support/cases.js';
import { QUOTING, rString } from '../support/instrument.js';
import type { Observed } from '../support/observed.js';
import type { Runner } from '../support/runners.js';
import { violation } from '../support/violation.js';

const LOOK = `options(shapeflow.look = local(function(first, names) {
  scope <- parent.frame()
  for (i in seq_along(names)) {
    value <- if (exists(names[i], scope)) tryCatch(list(get(names[i], scope)), error = function(e) NULL)
    if (length(value)) getOption("shapeflow.observe")(first + i, value[[1L]])
  }
}, baseenv()))`
  .replaceAll('\n', ';')
  .replaceAll('{;', '{');

function isFormalAround(node: Expr, name: string): boolean {
  const fn = enclosingFunction(node);
  return fn !== undefined && (fn.parameters.some((formal) => formal.name.name === name) || isFormalAround(fn, name));
}

export interface Comparison {
  /** How many values R showed. */
  readonly observed: number;
  readonly wrong: string[];
}

/** Looking at a formal forces it, which only some programs bear. */
export async function compareBefore(
  program: Program,
  runner: Runner,
  withFormals: boolean,
  limits?: Partial<BudgetLimits>,
): Promise<Comparison> {
  const { run, scripts, placeOf } = await analyseProgram(program, { keepStates: true, limits });
  const allNames = [...new Set(run.facts.definitions.map(({ name }) => name))].filter((name) => name !== '...');
  const sites: { statement: Expr; name: string }[] = [];
  const files = Object.entries(program).map(([file, text], index) => {
    const insertions: { at: number; text: string }[] = [];
    walk(scripts.get(file)?.body ?? [], (statement) => {
      const { parent } = statement;
      const isOperand = parent?.kind === 'call' || parent?.kind === 'assign';
      if (startsStatement(statement) && !isOperand && statement.id >= 0) {
        const names = allNames.filter((name) => withFormals || !isFormalAround(statement, name));
        const look = `base::getOption("shapeflow.look")(${sites.length}L, base::c(${names.map(rString).join()}))`;
        for (const name of names) sites.push({ statement, name });
        insertions.push({ at: statement.end - sourceText(statement).length, text: `{ ${look}; ` });
        insertions.push({ at: statement.end, text: ' }' });
      }
      return !isCallTo(statement, ...QUOTING);
    });
    insertions.sort((a, b) => a.at - b.at);
    const pieces = insertions.map(({ at, text: added }, i) => text.slice(insertions[i - 1]?.at ?? 0, at) + added);
    const code = pieces.join('') + text.slice(insertions.at(-1)?.at ?? 0);
    return `${rString(file)} = ${rString(index === 0 ? `${LOOK}\n${code}` : code)}`;
  });
  const { observations } = JSON.parse(await runner.run(`list(${files.join(',\n')}), ${sites.length}L`)) as {
    observations: { site: number; value: Observed; afterFailure: boolean }[];
  };
  const wrong = observations.flatMap(({ site, value, afterFailure }) => {
    const { statement, name } = sites[site] as (typeof sites)[number];
    const shape = toPublic(shapeBefore(run, statement, name));
    const verdict = afterFailure ? undefined : violation(shape, value);
    return verdict ? `${placeOf(statement)}:${statement.column}: ${name} (${printShape(shape)}): ${verdict}` : [];
  });
  return { observed: observations.length, wrong: [...new Set(wrong)] };
}
