/** What the user should know of the paths that the code names. */
import type { FileAccess } from '../interpreter/facts.js';
import { segmentsOf, withSlashes } from '../project/paths.js';
import { plural } from '../project/printable.js';
import type { Problem } from '../project/workspace.js';

const GUESSES = {
  folder: 'as seen from another working directory',
  suffix: 'by the end of its path',
  case: 'ignoring letter case',
} as const;

function describe(
  { access, path, location }: FileAccess,
  display: (path: string) => string,
): [Problem['severity'], string] | undefined {
  if (access === 'source' && !location) return ['warning', 'the path of this script is not known, nor what it defines'];
  if (access === 'write' || !path || !location) return undefined;
  const written = `\`${path.text}\``;
  const loss = { read: 'its contents are unknown', source: 'what it defines is unknown', run: 'it is not followed' };
  const consequence = loss[access];
  switch (location.status) {
    case 'found':
      return (
        location.guess && [
          'notice',
          `guessed that ${written} is the project's ${display(location.path)}, ${GUESSES[location.guess]}`,
        ]
      );
    case 'ambiguous':
      return ['warning', `${written} matches several files of the project, so ${consequence}; try --workdir`];
    case 'outside':
      return ['warning', `${written} lies outside the project's root, so ${consequence}; --root widens the root`];
    case 'url':
      return access === 'read' ? undefined : ['warning', `${written} is never fetched, so ${consequence}`];
    case 'missing':
      // Data is often withheld, and the pipeline's inventory lists it.
      return access === 'read' ? undefined : ['warning', `cannot find ${written}, so ${consequence}`];
  }
}

/** Paths that were found by putting the same start in the place of the same start have one cause. */
function causeOfGuess({ path, location }: FileAccess): string | undefined {
  if (!path || !location?.guess || location.status !== 'found') return undefined;
  const [spelled, found] = [segmentsOf(withSlashes(path.text)), segmentsOf(location.path)];
  while (spelled.length > 0 && spelled.at(-1) === found.at(-1)) for (const list of [spelled, found]) list.pop();
  return [location.guess, spelled.join('/'), found.join('/')].join('\0');
}

export function fileProblems(files: readonly FileAccess[], display: (path: string) => string): Problem[] {
  const byCause = new Map<unknown, { problem: Problem; paths: Set<string | undefined> }>();
  for (const file of files) {
    const { script, line, column } = file.node;
    const [severity, message] = (file.dead || script.computed ? undefined : describe(file, display)) ?? [];
    if (!severity || !message) continue;
    const cause = causeOfGuess(file) ?? file;
    const group = byCause.get(cause) ?? {
      problem: { file: script.path, line, column, severity, message },
      paths: new Set(),
    };
    byCause.set(cause, group);
    group.paths.add(file.location?.path);
  }
  return [...byCause.values()].map(({ problem, paths: { size } }) =>
    size > 1
      ? { ...problem, message: `${problem.message}, and likewise for ${plural(size - 1, 'other file')}` }
      : problem,
  );
}

/** A notice about a folder or a file says the same wherever the code names it, and a warning wherever one script does. */
export function withoutRepeats(problems: readonly Problem[]): Problem[] {
  const told = new Set<string>();
  return problems.filter(({ file, severity, message }) => {
    const isNotice = severity === 'notice' && /^guessed that|its contents stay unknown$/.test(message);
    if (!isNotice && !message.startsWith('cannot find `')) return true;
    const key = isNotice ? message : `${file}\0${message}`;
    return !told.has(key) && told.add(key);
  });
}
