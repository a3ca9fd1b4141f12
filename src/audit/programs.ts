/** The programs: their order, the master script, and those that nothing runs or that were not read. */
import type { Script } from '../flowr/syntax.js';
import { lineagesOf } from '../lineage/describe.js';
import { isDataAccess, startsOf } from '../program/graph/files.js';
import { isLoadedByOthers } from '../program/layout-mentions.js';
import { linePlaceOf } from '../program/places.js';
import type { AnalysisRun } from '../program/run.js';
import { onlyDefines } from '../program/run-order.js';
import { kindOfDriver } from '../project/drivers/kinds.js';
import { nameOf } from '../project/paths.js';
import type { AuditProgram } from './audit.js';
import { unreadPrograms } from './unread.js';
import { BOOTSTRAP } from '../project/project.js';

const MASTER_NAME = /master|main|run|make|replicat|^[\d_ .-]*all\b/i;

/** By entry script or driver, the paths of the other scripts that run when it does. */
function reachOf({ facts, runByDrivers }: AnalysisRun): Map<string, Set<string>> {
  const reach = new Map<string, Set<string>>();
  for (const { entry, scripts } of facts.runs) {
    const others = [...scripts].flatMap(({ path, computed }) => (computed || path === entry.path ? [] : path));
    reach.set(entry.path, new Set([...(reach.get(entry.path) ?? []), ...others]));
  }
  for (const [driver, scripts] of runByDrivers)
    reach.set(driver, new Set(scripts.flatMap((path) => [path, ...(reach.get(path) ?? [])])));
  return reach;
}

/** Sourcing helpers makes no master: it must run most of the scripts that work on data, or several and be named like one. */
function masterOf(run: AnalysisRun, reach: ReadonlyMap<string, ReadonlySet<string>>): string | undefined {
  const nodes = [...run.facts.files.filter(isDataAccess), ...lineagesOf(run).results].map(({ node }) => node);
  const working = new Set(nodes.flatMap(({ script }) => (onlyDefines(script) ? [] : script.path)));
  const candidates = [...reach].flatMap(([path, started]) => {
    const count = [...started].filter((other) => working.has(other)).length;
    const isNamed = MASTER_NAME.test(nameOf(path));
    const runsMost = 2 * count >= working.size - Number(working.has(path));
    const leads = isNamed ? count > 1 || (runsMost && count + started.size > 1) : count > 1 && runsMost;
    return leads ? { path, size: started.size, isNamed } : [];
  });
  return candidates.sort((a, b) => b.size - a.size || Number(b.isNamed) - Number(a.isNamed))[0]?.path;
}

export function programsOf(run: AnalysisRun): AuditProgram[] {
  const reach = reachOf(run);
  const master = masterOf(run, reach);
  const entries = new Set(run.entries);
  const drivers = new Map(
    [...run.runByDrivers].flatMap(([driver, scripts]) => scripts.map((path) => [path, driver] as const)),
  );
  // It may run any of them.
  const hasUnknownStart = run.facts.files.some((access) => !isDataAccess(access) && !access.location && !access.dead);
  const roleOf = (script: Script): AuditProgram['role'] => {
    if (script.path === master) return 'master';
    if (!entries.has(script) || drivers.has(script.path) || isLoadedByOthers(script, run.workspace)) return 'started';
    return !hasUnknownStart && (master !== undefined || onlyDefines(script)) ? 'not-run' : 'entry';
  };
  const starts = [...startsOf(run)].filter(([{ path }]) => !BOOTSTRAP.test(path));
  const inR = starts.map(([script, call]): AuditProgram => {
    const driver = drivers.get(script.path);
    const startedBy = call
      ? linePlaceOf(run, call)
      : driver === undefined
        ? undefined
        : { file: run.displayPath(driver) };
    return { file: run.displayPath(script.path), language: 'r', analysed: true, role: roleOf(script), startedBy };
  });
  const outside = [...run.runByDrivers].flatMap(([path, scripts]): AuditProgram | [] => {
    const [language = 'shell', role] = [kindOfDriver(path), path === master ? 'master' : 'entry'] as const;
    const file = run.displayPath(path);
    return scripts.length > 0 ? { file, language, analysed: true, role } : [];
  });
  const unread = unreadPrograms(run).map(({ path, language }) => ({
    file: run.displayPath(path),
    language,
    analysed: false,
  }));
  // `source(encoding =)` may have read a file a second time.
  return [...new Map([...inR, ...outside, ...unread].map((program) => [program.file, program])).values()];
}
