/** What a project's layout says of the order of its scripts. */
import type { Script } from '../flowr/syntax.js';
import type { Intrinsic } from '../models/intrinsic.js';
import { hasExportTags } from '../project/layouts/module.js';
import { packageAround, packageOfCode } from '../project/layouts/package.js';
import { nameOf, parentOf } from '../project/paths.js';
import type { Workspace } from '../project/workspace.js';

/** Stands for the targets of any plan among the names of files. */
const STORE = '_targets/';

export interface PlanMentions {
  readonly runs?: string;
  readonly runsUnnamed?: boolean;
  readonly reads?: string;
  readonly writes?: string;
}

export const PLAN_MENTIONS: Partial<Record<Intrinsic, PlanMentions>> = {
  tar_target: { writes: STORE },
  tar_file_read: { writes: STORE },
  tar_plan: { writes: STORE },
  drake_plan: { writes: STORE },
  tar_read: { reads: STORE },
  tar_load: { reads: STORE },
  tar_make: { runs: '_targets.R' },
  tar_source: { runsUnnamed: true },
};

/** A file of a package's or an app's R/, or a module. It starts a run only if nothing has loaded it. */
export function isLoadedByOthers(script: Script, workspace: Workspace): boolean {
  const folder = parentOf(script.path);
  const above = parentOf(folder);
  const loaders = ['app.R', 'server.R', '_targets.R'];
  const isShared =
    nameOf(folder) === 'R' &&
    (loaders.some((name) => workspace.holds(`${above}/${name}`)) ||
      packageOfCode(workspace, script.path) !== undefined ||
      (packageAround(workspace, folder) !== undefined && script.body.every(({ kind }) => kind !== 'call')));
  const isPartOfApp = /^(global|ui)\.r$/i.test(nameOf(script.path)) && workspace.holds(`${folder}/server.R`);
  return isShared || isPartOfApp || hasExportTags(script);
}
