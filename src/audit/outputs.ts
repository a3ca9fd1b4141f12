/** The shipped tables and figures that no R code writes. */
import { linePlaceOf } from '../program/places.js';
import type { AnalysisRun } from '../program/run.js';
import { isLiterate } from '../project/notebooks/dialects.js';
import { fitsPattern, inNameOrder, nameOf, relativePath } from '../project/paths.js';
import type { AuditOutput } from './audit.js';
import { readsOf, stringsNaming, writesOf } from './touches.js';
import { namedBy } from './unread.js';
import { lineagesOf } from '../lineage/describe.js';

const SHOWN = /\.(?:pdf|png|jpe?g|tiff?|svg|eps|[ew]mf|tex|html?|rtf|docx?|csv|xlsx?)$/i;
const OUTPUT_FOLDER =
  /(?:^|[/_ -])(?:fig(?:ure)?s?|tab(?:le)?s?|out(?:put)?s?|results?|plots?|graphs?|charts?|exhibits?)(?:[_ -][^/]*)?\//i;
const OUTPUT_NAME = /^(?:fig(?:ure)?|tab(?:le)?)[_ .-]?[a-z]?\d/i;
/** What knitr and pkgdown leave beside a document. */
const RENDERED = /(?:_files|(?:^|\/)man)\//;

/** Whether the path, from the root, is named as tables and figures are. */
export const isOutputPath = (path: string): boolean => OUTPUT_FOLDER.test(path) || OUTPUT_NAME.test(nameOf(path));

const stemOf = (path: string): string => path.replace(/\.\w+$/, '');

export function unwrittenOutputsOf(run: AnalysisRun): AuditOutput[] {
  const { workspace, facts, madeByDrivers } = run;
  const [reads, writes] = [readsOf(run), writesOf(run)];
  const assumed = new Set(lineagesOf(run).results.flatMap((one) => one.writes.map(({ location }) => location?.path)));
  const documents = new Set(facts.scripts.flatMap(({ path }) => (isLiterate(path) ? stemOf(nameOf(path)) : [])));
  const isOutput = (path: string): boolean => {
    const own = relativePath(workspace.root, path);
    // Other texts are notes, or keep an empty folder in Git.
    if (/\.txt$/i.test(own)) return /^(?:fig|tab)/i.test(nameOf(own)) && !/dir|folder/i.test(nameOf(own));
    return SHOWN.test(own) && isOutputPath(own) && !RENDERED.test(own) && !/^read.?me/i.test(nameOf(own));
  };
  const isExplained = (path: string): boolean =>
    writes.of(path).length > 0 ||
    assumed.has(path) ||
    documents.has(stemOf(nameOf(path))) ||
    [...madeByDrivers].some((made) => fitsPattern(made, path)) ||
    reads.of(path).length > 0;
  return inNameOrder(workspace.shippedPaths().filter((path) => isOutput(path) && !isExplained(path))).map((path) => {
    const perhaps = stringsNaming(run, path)[0] ?? writes.perhapsOf(path)?.node;
    return {
      path: run.displayPath(path),
      namedBy: namedBy(run, path),
      perhapsWrittenAt: perhaps && linePlaceOf(run, perhaps),
    };
  });
}
