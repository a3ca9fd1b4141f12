import { cached, isPrivate, PRIVATE, stringOf, stringsOf, truthOf } from '../../../lattice/index.js';
import type { Expr, Script } from '../../flowr/syntax.js';
import { calleeName, nameOrString } from '../../flowr/walk.js';
import type { Facts } from '../../interpreter/facts.js';
import { isModelled } from '../../models/table.js';
import { isCallWith } from '../../models/traits.js';
import type { AnalysisRun } from '../../program/index.js';
import { isAnchored, isInside, nameOf, parentOf, relativePath, withSlashes } from '../../project/paths.js';
import { didYouMean } from '../fixes.js';
import { isInOtherRun } from '../absent-files.js';
import { callsAround, libraryCalls, rowOf } from '../library-calls.js';
import { liveCalls } from '../live-code.js';
import { type Neighbours, stringsIn } from '../neighbours.js';
import { describePlace } from '../places.js';
import { reliesOnFile } from '../precautions.js';
import type { Hint, Report, Rule } from '../rule.js';
import { closestName } from '../suggestions.js';

const MAKES_FOLDER = /mkdir|(?:dir|folder).*(?:create|make)|(?:create|make|use|ensure|setup).*(?:dir|folder)/i;

/** `ggsave()` and others do on request. */
const makesOwnFolder = (facts: Facts, node: Expr): boolean =>
  isCallWith(node, 'makes folders') ||
  (node.kind === 'call' &&
    node.args.some(
      ({ name, value }) => MAKES_FOLDER.test(name ?? '') && truthOf(value && facts.shapeOf(value)) !== false,
    ));

/** The strings given to each function without source or model whose name says that it makes a folder. */
const unseenMakers = cached((facts: Facts): (readonly string[] | undefined)[] =>
  liveCalls(facts).flatMap((call) => {
    const callees = facts.calleesOf(call);
    const isUnseen = callees?.unknown === true || [...(callees?.rows ?? [])].some((row) => !isModelled(row));
    const first = call.args[0]?.value;
    return isUnseen && MAKES_FOLDER.test(calleeName(call) ?? '') ? [stringsOf(first && facts.shapeOf(first))] : [];
  }),
);

/** The statement that first draws on a device which waits for that to open its file. */
function firstPlotOn(facts: Facts, opening: Expr): Expr | undefined {
  if (!isCallWith(opening, 'opens its file late')) return undefined;
  const statements = opening.parent?.kind === 'block' ? opening.parent.body : opening.script.body;
  const at = statements.indexOf(opening);
  for (let next = at + 1; at >= 0 && next < statements.length; next++) {
    const statement = statements[next];
    if (statement?.kind !== 'call') continue;
    const { step, effects } = rowOf(facts, statement)?.model ?? {};
    if (step?.figure === 'opens' || step?.figure === 'closes') return undefined;
    if (step?.figure) continue;
    const shape = facts.shapeOf(statement);
    if (
      (step && effects?.includes('draws-graphics')) ||
      (shape && 'classes' in shape && shape.classes?.includes('ggplot'))
    )
      return statement;
  }
  return undefined;
}

const stringsOfMakers = cached((script: Script): Expr[] =>
  stringsIn(script).filter((string) => callsAround(string).some((call) => MAKES_FOLDER.test(calleeName(call) ?? ''))),
);

function missingFolders(run: AnalysisRun, neighbours: Neighbours): Report[] {
  const { facts, workspace } = run;
  const writes = facts.files.filter(({ absentFolder, dead }) => absentFolder !== undefined && !dead);
  const made = writes.flatMap(({ node, absentFolder = '' }) => (makesOwnFolder(facts, node) ? absentFolder : []));
  const filled = [...new Set(made), ...run.madeByDrivers];
  const creations = new Map<string, Expr[]>();
  const creationsOf = (name: string): Expr[] => {
    const namesIt = (string: Expr): boolean => nameOrString(string)?.includes(name) === true;
    const strings = creations.get(name) ?? neighbours.spellers(name).flatMap(stringsOfMakers).filter(namesIt);
    creations.set(name, strings);
    return strings;
  };
  const listings = new Map<string, string[]>();
  const foldersIn = (text: string, script: Script): string[] => {
    const names =
      listings.get(text) ??
      (workspace.list({ text, complete: true }, { directory: text, script }, false) ?? []).filter(
        (name) => !workspace.lacksFolder(`${text}/${name}`),
      );
    listings.set(text, names);
    return names;
  };
  return writes.flatMap(({ node, absentFolder: folder = '', directory = workspace.root, location }): Report[] => {
    const name = nameOf(folder);
    if (filled.some((path) => isInside(path, folder)) || !reliesOnFile(facts, node)) return [];
    if (unseenMakers(facts).some((texts) => texts?.some((text) => text.includes(name)) ?? true)) return [];
    const creation = creationsOf(name).find(({ script }) => script.path !== node.script.path);
    if (creation && isInOtherRun(run, creation.parent ?? creation, node)) return [];
    const shown = relativePath(directory, folder);
    const closest = closestName(name, foldersIn(parentOf(folder), node.script));
    const hints = [
      creation && `${describePlace(run, creation, node)} creates it, and has to run first`,
      didYouMean(closest),
      location?.guess === 'folder' &&
        `${run.displayPath(parentOf(location.path))} is meant for another working directory`,
    ];
    const plot = firstPlotOn(facts, node);
    return [
      {
        node: plot ?? node,
        evidence: plot && [{ node, message: 'the device for this plot writes there' }],
        message: `the folder \`${shown}\` is not in the project, and nothing has created it`,
        suggestion:
          hints.find((hint): hint is Hint => Boolean(hint)) ??
          `call \`dir.create("${shown}", recursive = TRUE)\` first; Git and many archives drop empty folders`,
        cause: `folder ${folder}`,
      },
    ];
  });
}

/** A run's first `setwd()`, while nothing can have made a folder. */
function missingDirectories({ facts, workspace, entries }: AnalysisRun): Report[] {
  const calls = libraryCalls(facts).filter(
    ({ row }) =>
      row.model.intrinsic === 'setwd' ||
      row.model.effects?.some((effect) => effect === 'writes' || effect === 'process'),
  );
  const [first] = calls.map(({ node }) => node).toSorted((a, b) => (facts.orderOf(a) ?? 0) - (facts.orderOf(b) ?? 0));
  const isSetwd = calls.find(({ node }) => node === first)?.row.model.intrinsic === 'setwd';
  const target = isSetwd ? first?.args[0]?.value && facts.shapeOf(first.args[0].value) : undefined;
  const text = target?.kind === 'vector' && !isPrivate(target, PRIVATE.contents) ? stringOf(target) : undefined;
  if (!first || text === undefined || isAnchored(withSlashes(text)) || !entries.includes(first.script)) return [];
  if (!reliesOnFile(facts, first) || unseenMakers(facts).length > 0) return [];
  const from = { directory: workspace.startDirectory(first.script), script: first.script };
  if (text !== '' && !workspace.lacksFolder(workspace.folder({ text, complete: true }, from))) return [];
  const message = `\`${text}\` is no folder of the project, so \`setwd\` stops`;
  return [{ node: first, message, suggestion: "remove it, and start R in the project's folder" }];
}

export default {
  severity: 'warning',
  stops: true,
  summary: 'A file that is written into a folder which is neither shipped nor created',
  doc: 'The author may have an empty folder of that name, which Git drops. It holds for every writer and graphics device but those that make their folder, such as `unzip`, `rio::export` and `ggsave(create.dir = TRUE)`. `png`, `jpeg` and `bmp` fail only at their first plot, so the finding stands there. A first `setwd()` to such a folder is reported too. Not reported where the working directory is not known.',
  example: 'write.csv(cars, "tables/cars.csv")',
  find: (run, neighbours) => [...missingDirectories(run), ...missingFolders(run, neighbours)],
} satisfies Rule;
