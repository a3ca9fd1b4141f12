/** The project's `.Renviron`, from which R takes environment variables when it starts there. */
import { DataProblem, inspectOnce, readTextAsSaved } from '../formats/index.js';
import type { Workspace } from '../workspace.js';

const ASSIGNED = /^[ \t]*([\w.]+)[ \t]*=/gm;

/** Only the names are read: the file is where people keep their secrets. */
export function isSetAtStart(workspace: Workspace, name: string): boolean {
  const path = `${workspace.root}/.Renviron`;
  if (!workspace.holds(path)) return false;
  const names = inspectOnce(workspace, path, 'names', (file) =>
    Array.from(readTextAsSaved(file).text.matchAll(ASSIGNED), ([, assigned]) => assigned),
  );
  return !(names instanceof DataProblem) && names.includes(name);
}
