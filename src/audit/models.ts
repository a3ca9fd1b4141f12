/** The models: one for each time that a fit is made. */
import { calleeName } from '../flowr/walk.js';
import { lineagesOf } from '../lineage/describe.js';
import type { Result } from '../lineage/results.js';
import type { AnalysisRun } from '../program/run.js';
import { oneLine } from '../project/printable.js';
import { typedParam } from '../recognizer/params.js';
import type { AuditModel } from './audit.js';
import { callsBehind } from './places.js';

/** What this one fit was told goes before what holds for all that its call makes. */
function paramOf({ making, step }: Result, key: string): string | undefined {
  const own = making?.steps.find(({ kind }) => kind === 'model-fit')?.params[key];
  const value = typedParam('model-fit', key, own) ?? typedParam('model-fit', key, step?.params?.[key]);
  return value === undefined ? undefined : oneLine([value].flat().join(', '));
}

export function modelsOf(run: AnalysisRun): AuditModel[] {
  const lineages = lineagesOf(run);
  return lineages.results
    .filter(({ kind }) => kind === 'model')
    .map((result) => {
      const { id, file, line, name, restrictions, inputs, complete } = lineages.outline(result);
      const param = (key: string): string | undefined => paramOf(result, key);
      return {
        id,
        file,
        line,
        name,
        estimator: param('estimator') ?? result.making?.row?.name ?? calleeName(result.node) ?? 'function',
        outcome: param('outcome'),
        formula: param('formula'),
        family: param('family'),
        treatment: param('treatment'),
        fixedEffects: param('fixedEffects'),
        instruments: param('instruments'),
        weights: param('weights'),
        cluster: param('cluster'),
        vcov: param('vcov'),
        restrictions,
        inputs,
        complete,
        calls: callsBehind(run, result.making),
      };
    });
}
