/** The models: one for each time that a fit is made. */
import { groupBy, type Shape, withoutPrivate } from '../../lattice/index.js';
import type { Expr } from '../flowr/syntax.js';
import { calleeName } from '../flowr/walk.js';
import { codeHandleOf } from '../interpreter/state/handles.js';
import type { Making } from '../interpreter/trace.js';
import { operandsOf } from '../lineage/assumed-writes.js';
import { lineagesOf } from '../lineage/describe.js';
import type { Result } from '../lineage/results.js';
import { remembered } from '../models/dialects/fits/results.js';
import { type Sides, sidesOf } from '../models/dialects/formula/formula.js';
import { linePlaceOf } from '../program/places.js';
import type { AnalysisRun } from '../program/run.js';
import { oneLine } from '../project/printable.js';
import { typedParam } from '../recognizer/params.js';
import { codeOf } from '../recognizer/text.js';
import type { AuditModel } from './audit.js';
import { rawInputs } from './inputs.js';
import { callsBehind } from './places.js';

/** What this one fit was told goes before what holds for all that its call makes. */
function paramOf({ making, step }: Result, key: string): string | undefined {
  const own = making?.steps.find(({ kind }) => kind === 'model-fit')?.params[key];
  const value = typedParam('model-fit', key, own ?? step?.params?.[key]);
  const text = value === undefined ? undefined : oneLine([value].flat().join(', '));
  return text === 'NULL' ? undefined : text;
}

/** The formula that this fit got, however it was built. */
function formulaOf(making: Making): Sides | undefined {
  const sidesIn = (shape: Shape | undefined): Sides | undefined => {
    const code: Expr | undefined = shape && codeHandleOf(withoutPrivate(shape))?.expr;
    return code && sidesOf(code);
  };
  if (making.shape.kind === 'model') return sidesIn(remembered(making.shape, 'formula'));
  return operandsOf(making)
    .map(({ shape }) => (shape?.kind === 'formula' ? sidesIn(shape) : undefined))
    .find((sides) => sides?.response);
}

/** By the text of each variable that is looked up by a computed name, the column that it is this time. */
function lookedUp({ variables }: Making): [label: string, column: string][] {
  return [...groupBy(variables, ({ label }) => label)].flatMap(([label, visits]) => {
    const [column, ...others] = new Set(visits.map((variable) => variable.column));
    return column !== undefined && others.length === 0 ? [[label, column]] : [];
  });
}

export function modelsOf(run: AnalysisRun): AuditModel[] {
  const lineages = lineagesOf(run);
  return lineages.results
    .filter(({ kind }) => kind === 'model')
    .map((result) => {
      const { making, node, anchor } = result;
      const { id, name, restrictions, inputs, complete } = lineages.outline(result);
      const columns = making ? lookedUp(making) : [];
      const resolved = (text: string | undefined): string | undefined =>
        text && columns.reduce((soFar, [label, column]) => soFar.replaceAll(label, () => column), text);
      const param = (key: string): string | undefined => resolved(paramOf(result, key));
      const formula = making && formulaOf(making);
      const response = making?.isUnknown && formula?.response ? codeOf(formula.response) : undefined;
      return {
        id,
        ...linePlaceOf(run, node.script.computed ? anchor : node),
        name,
        estimator: param('estimator') ?? making?.row?.name ?? calleeName(node) ?? 'function',
        outcome: param('outcome') ?? response,
        formula: formula ? resolved(codeOf(formula.whole)) : param('formula'),
        family: param('family'),
        treatment: param('treatment'),
        fixedEffects: param('fixedEffects'),
        instruments: param('instruments'),
        weights: param('weights')?.replace(/^~ ?/, ''),
        cluster: param('cluster')?.replace(/^~ ?/, ''),
        vcov: param('vcov'),
        restrictions,
        inputs: rawInputs(run, inputs),
        complete,
        calls: callsBehind(run, making),
      };
    });
}
