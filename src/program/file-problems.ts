/** What the user should know of the paths that the code names. */
import type { FileAccess } from '../interpreter/facts.js';
import { UNKNOWN_START } from '../project/paths.js';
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
  const written = `\`${path.complete ? '' : UNKNOWN_START}${path.text}\``;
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

export function fileProblems(files: readonly FileAccess[], display: (path: string) => string): Problem[] {
  return files.flatMap((file) => {
    const { script, line, column } = file.node;
    const [severity, message] = (file.dead || script.computed ? undefined : describe(file, display)) ?? [];
    return severity && message ? [{ file: script.path, line, column, severity, message }] : [];
  });
}
