/** `data()`, which loads the datasets of packages and of the project. */
import {
  constant,
  constants,
  dependenceOn,
  PackageData,
  type Shape,
  unknown,
  vector,
} from '../../../../lattice/index.js';
import { packageAround } from '../../../project/layouts/package.js';
import { parentOf, relativePath } from '../../../project/paths.js';
import type { Call } from '../../call.js';
import { loadVariables, writtenName } from '../../dialects/files/saved-objects.js';
import { dataOf, entryOf } from '../../facts.js';
import { definePackage } from '../../model.js';
import { row } from '../../operations/operation.js';
import { type Load, read } from '../../operations/read.js';
import { datasetOf } from '../../package-values.js';

/** The file in `data/` that `data(topic)` falls back on; R tries the endings in this order. */
function projectFile(call: Call, topic: string): string | undefined {
  const { directory, script } = call.standpoint;
  const own = packageAround(call.workspace, parentOf(script.path));
  if (call.has('package') && (!own || call.string('package') !== own.name)) return undefined;
  return ['data', ...(own ? [relativePath(directory, `${own.folder}/data`)] : [])]
    .map((folder) => fileIn(call, folder, topic))
    .find(Boolean);
}

function fileIn(call: Call, folder: string, topic: string): string | undefined {
  const files = call.listFiles(constant(folder), { recursive: false, keeps: (name) => name.startsWith(`${topic}.`) });
  const endings = ['R', 'r', 'RData', 'rdata', 'rda', 'tab', 'txt', 'TXT', 'csv', 'CSV'];
  const file = endings.map((ending) => `${topic}.${ending}`).find((name) => files?.includes(name));
  return file && `${folder}/${file}`;
}

function loadProjectFile(call: Call, topic: string, file: string, environment: Shape): void {
  const path = constant(file);
  if (/\.r$/i.test(file)) call.defineUnknown(`\`data()\` runs ${file}`, environment);
  else if (/\.rda(ta)?$/i.test(file)) loadVariables(call, path, environment);
  else {
    const settings = { header: true, sep: /\.csv$/i.test(file) ? ';' : '', 'as.is': false };
    const args = Object.entries(settings).map(([name, value]) => ({ name, shape: constant(value) }));
    const { shape, input } = call.answerOf(() => call.delegate('utils::read.table', [{ shape: path }, ...args]));
    call.define(topic, shape, environment, dependenceOn(input));
  }
}

/** The names that `data(topic)` binds, if the package has the topic. */
function namesBound(packageName: string, topic: string): readonly string[] | undefined {
  const data = dataOf(packageName);
  return entryOf(data?.topics, topic) ?? (data?.lazy && entryOf(data.objects, topic) ? [topic] : undefined);
}

function loadTopic(call: Call, topic: string, packages: readonly string[] | undefined, environment: Shape): void {
  const home = packages?.find((name) => namesBound(name, topic));
  const missing = unknown(`\`data()\` loads \`${topic}\`, whose schema is not known`);
  if (home) {
    for (const name of namesBound(home, topic) ?? [])
      call.define(
        name,
        datasetOf(home, name) ?? missing,
        environment,
        dependenceOn(new PackageData(`${home}::${name}`)),
      );
    return;
  }
  const file = projectFile(call, topic);
  if (file === undefined) call.define(topic, missing, environment);
  else loadProjectFile(call, topic, file, environment);
}

function loadData(call: Call): Shape {
  if (call.dots.length === 0 && !call.has('list')) return call.unknown();
  const environment = call.arg('envir')?.shape ?? call.delegate('base::globalenv', []);
  const listed = call.strings('list', []);
  const topics = [...call.dots.map(writtenName), ...(listed ?? [undefined])];
  const packages = call.shape('package').kind === 'null' ? call.attached : call.strings('package', call.attached);
  for (const topic of topics) {
    if (topic === undefined)
      call.defineUnknown('`data()` may have loaded it under a name that is not known', environment);
    else loadTopic(call, topic, packages, environment);
  }
  return topics.every((topic) => topic !== undefined) ? constants(topics, 'string') : vector('string');
}

export default definePackage({
  rows: {
    // Its value is the names alone, which come from no file.
    data: row(
      read,
      {
        signature: '...:quoted, verbose:flag, envir:written, *',
        effects: ['scope', 'invisible'],
        step: {
          kind: (site) => (site.dots.length > 0 || site.expr('list') ? 'data-load' : undefined),
          params: { dataset: '...', package: 'package' },
        },
      },
      (call): Load => ({ file: undefined, result: loadData(call) }),
    ),
  },
});
