/** The columns of the tables that `batch` writes, and the rows that one of its lines gives. */
import type { Audit, AuditModel } from '../../src/audit/index.js';
import type { Diagnostic } from '../../src/checks/index.js';
import type { Coverage } from '../../src/program/index.js';
import type { Problem } from '../../src/project/workspace.js';

/** A line of an earlier run may lack the findings and the audit. */
export interface Line {
  readonly project: string;
  readonly status: string;
  readonly seconds?: number;
  readonly problems?: readonly Problem[];
  readonly coverage?: Coverage;
  readonly diagnostics?: readonly Diagnostic[];
  readonly audit?: Omit<Audit, 'diagnostics' | 'verdicts'>;
}

export type Cell = string | number | boolean | undefined;

export interface Table {
  readonly file: string;
  readonly header: readonly string[];
  rowsOf(line: Line): Cell[][];
}

function table<Item>(
  file: string,
  itemsOf: (line: Line) => readonly Item[] | undefined,
  columns: Readonly<Record<string, (item: Item) => Cell>>,
): Table {
  const cells = Object.values(columns);
  return {
    file,
    header: ['project', ...Object.keys(columns)],
    rowsOf: (line) => (itemsOf(line) ?? []).map((item) => [line.project, ...cells.map((cell) => cell(item))]),
  };
}

const count = <T>(items: readonly T[] | undefined, test: (item: T) => unknown): Cell => items?.filter(test).length;

const PROJECTS = table<Line>('projects.csv', (line) => [line], {
  status: ({ status }) => status,
  seconds: ({ seconds }) => seconds,
  verdict: ({ audit }) => audit?.outcome,
  errors: ({ diagnostics }) => count(diagnostics, ({ severity }) => severity === 'error'),
  warnings: ({ diagnostics }) => count(diagnostics, ({ severity }) => severity === 'warning'),
  definitions: ({ coverage }) => coverage?.definitions,
  resolved: ({ coverage }) => coverage?.resolved,
  r_scripts: ({ audit }) => count(audit?.programs, ({ language, analysed }) => language === 'r' && analysed),
  unread_programs: ({ audit }) => count(audit?.programs, ({ analysed }) => !analysed),
  languages: ({ audit }) => audit && [...new Set(audit.programs.map(({ language }) => language))].sort().join('; '),
  has_master: ({ audit }) => audit?.programs.some(({ role }) => role === 'master'),
  has_manifest: ({ audit }) => audit && audit.software.manifests.length > 0,
  r_version: ({ audit }) => audit?.software.rVersion,
  packages: ({ audit }) => count(audit?.packages, ({ used, indirect }) => used && !indirect),
  undeclared_packages: ({ audit }) => count(audit?.packages, (one) => one.used && !one.declared && one.source !== 'R'),
  github_packages: ({ audit }) => count(audit?.packages, ({ source }) => source === 'GitHub'),
  shipped_inputs: ({ audit }) => count(audit?.data, ({ status, used }) => status === 'shipped' && used),
  missing_inputs: ({ audit }) => count(audit?.data, ({ status }) => status === 'missing'),
  downloads: ({ audit }) => count(audit?.data, ({ status }) => status === 'url'),
  unused_data: ({ audit }) => count(audit?.data, ({ status, used }) => status === 'shipped' && !used),
  tables: ({ audit }) => count(audit?.exhibits, ({ kind }) => kind === 'table'),
  figures: ({ audit }) => count(audit?.exhibits, ({ kind }) => kind === 'figure'),
  unwritten_outputs: ({ audit }) => audit?.unwrittenOutputs.length,
  models: ({ audit }) => audit?.models.length,
  draws: ({ audit }) => audit?.randomness.length,
  unseeded_draws: ({ audit }) => count(audit?.randomness, ({ seed }) => !seed),
  problem: ({ problems }) => problems?.find(({ severity }) => severity === 'error')?.message,
});

const MODELS = table<AuditModel>('models.csv', ({ audit }) => audit?.models, {
  id: ({ id }) => id,
  file: ({ file }) => file,
  line: ({ line }) => line,
  name: ({ name }) => name,
  estimator: ({ estimator }) => estimator,
  outcome: ({ outcome }) => outcome,
  formula: ({ formula }) => formula,
  family: ({ family }) => family,
  fixed_effects: ({ fixedEffects }) => fixedEffects,
  instruments: ({ instruments }) => instruments,
  weights: ({ weights }) => weights,
  cluster: ({ cluster }) => cluster,
  vcov: ({ vcov }) => vcov,
  n_restrictions: ({ restrictions }) => restrictions.length,
  restrictions: ({ restrictions }) => restrictions.map(({ code }) => code).join('; '),
  inputs: ({ inputs }) => inputs.join('; '),
  complete: ({ complete }) => complete,
});

const FINDINGS = table<Diagnostic>('findings.csv', ({ diagnostics }) => diagnostics, {
  file: ({ file }) => file,
  line: ({ line }) => line,
  column: ({ column }) => column,
  rule: ({ rule }) => rule,
  severity: ({ severity }) => severity,
  stops: ({ stops }) => stops,
  message: ({ message }) => message,
});

export const TABLES = [PROJECTS, MODELS, FINDINGS];
