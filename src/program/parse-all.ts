/** Parses a project's scripts, as far as there is memory for them. */
import type { Script } from '../flowr/syntax.js';
import { hasRoomForMoreScripts, HeapShortage } from '../project/memory.js';
import type { Project } from '../project/project.js';

export type Announce = (phase: 'parsing' | 'analysing', path: string, done: number, total: number) => void;

export function parseAll(paths: readonly string[], project: Project, announce: Announce): Script[] {
  const scripts = new Set<Script>();
  let nodes = 0;
  for (const [done, path] of paths.entries()) {
    announce('parsing', path, done, paths.length);
    if (!hasRoomForMoreScripts(nodes)) {
      project.report({ file: path, severity: 'error', message: new HeapShortage().message });
      continue;
    }
    const script = project.script(path);
    if (script) scripts.add(script);
    if (script) nodes += script.endId - script.firstId;
  }
  return [...scripts];
}
