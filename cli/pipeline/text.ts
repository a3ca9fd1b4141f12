/** From an analysis to the pipeline's text, for the command and the REPL. */
import type { FileAccess } from '../../src/interpreter/facts.js';
import { type AnalysisRun, coverageOf, describeCoverage } from '../../src/program/index.js';
import { linePlaceOf } from '../../src/program/places.js';
import { pathOf } from '../../src/recognizer/files.js';
import { recognize } from '../../src/recognizer/index.js';
import type { Place, Unlisted } from './story-overview.js';
import { renderStory, type StoryOptions } from './story.js';

function unlistedIn(run: AnalysisRun): Unlisted {
  const live = run.facts.files.filter(({ dead, node }) => !dead && !node.script.computed);
  const placeOf = ({ node }: FileAccess): Place => linePlaceOf(run, node);
  const withoutPath = (kind: FileAccess['access']): Place[] =>
    live.filter(({ access, path }) => access === kind && !path).map(placeOf);
  const missingScripts = live.flatMap((one) => {
    const isScript = one.access === 'source' || one.access === 'run';
    const isMissing = one.location?.status === 'missing' && one.writers.size === 0 && !one.mayBeMade;
    const path = isScript && isMissing ? pathOf(run, one) : undefined;
    return path === undefined ? [] : { ...placeOf(one), path };
  });
  return { missingScripts, reads: withoutPath('read'), writes: withoutPath('write') };
}

export const pipelineText = (run: AnalysisRun, options: Omit<StoryOptions, 'coverage' | 'unlisted'>): string =>
  renderStory(recognize(run), { ...options, coverage: describeCoverage(coverageOf(run)), unlisted: unlistedIn(run) });
