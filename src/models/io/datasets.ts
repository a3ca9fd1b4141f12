/** The datasets that packages ship, and `data()`. */
import { constant, constants, joinAll, type Shape, unknown, vector, widen } from '../../../lattice/index.js';
import { type RValue, shapeOfRValue } from '../../project/data/index.js';
import type { Call } from '../call.js';
import type { PackageModel, Rows } from '../model.js';
import { loadVariables, writtenName } from './saved-objects.js';
import generated from './generated/datasets.json' with { type: 'json' };

/** A value without length or attributes is written as its type alone. */
type Compact = RValue['type'] | (Omit<RValue, 'items'> & { readonly items?: readonly Compact[] });

interface PackageTable {
  /** Its datasets are visible without `data()`. */
  readonly lazy: boolean;
  /** What `data(name)` binds. */
  readonly topics: Readonly<Record<string, readonly string[]>>;
  /** One description for each version that differs. */
  readonly objects: Readonly<Record<string, readonly Compact[]>>;
}

const expand = (value: Compact): RValue =>
  typeof value === 'string' ? { type: value } : { ...value, items: value.items?.map(expand) };

const own = <T>(record: Readonly<Record<string, T>>, key: string): T | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

class PackageData {
  private parsed?: PackageTable;
  private readonly shapes = new Map<string, Shape>();

  constructor(private readonly json: string) {}

  get table(): PackageTable {
    return (this.parsed ??= JSON.parse(this.json) as PackageTable);
  }

  shape(name: string): Shape | undefined {
    const variants = own(this.table.objects, name);
    if (variants && !this.shapes.has(name)) {
      const versions = variants.map((variant) => shapeOfRValue(expand(variant)));
      // A size that has changed once will change again.
      this.shapes.set(name, joinAll(versions.map((version) => widen(version, joinAll(versions)))));
    }
    return this.shapes.get(name);
  }

  visible(name: string): Shape | undefined {
    return this.table.lazy ? this.shape(name) : undefined;
  }
}

const PACKAGES = new Map(Object.entries(generated).map(([name, json]) => [name, new PackageData(json)]));

export const datasetModels: readonly PackageModel[] = [...PACKAGES].map(([name, data]) => ({
  name,
  value: (wanted) => data.visible(wanted),
}));

/** The file in `data/` that `data(topic)` falls back on; R tries the endings in this order. */
function projectFile(call: Call, topic: string): string | undefined {
  const files = call.listFiles(constant('data'), { recursive: false, keeps: (name) => name.startsWith(`${topic}.`) });
  const endings = ['R', 'r', 'RData', 'rdata', 'rda', 'tab', 'txt', 'TXT', 'csv', 'CSV'];
  return endings.map((ending) => `${topic}.${ending}`).find((name) => files?.includes(name));
}

function loadProjectFile(call: Call, topic: string, file: string, environment: Shape): void {
  const path = constant(`data/${file}`);
  if (/\.r$/i.test(file)) call.defineUnknown(`\`data()\` runs data/${file}`, environment);
  else if (/\.rda(ta)?$/i.test(file)) loadVariables(call, path, environment);
  else {
    const settings = { header: true, sep: /\.csv$/i.test(file) ? ';' : '', 'as.is': false };
    const args = Object.entries(settings).map(([name, value]) => ({ name, shape: constant(value) }));
    call.define(topic, call.delegate('utils::read.table', [{ shape: path }, ...args]), environment);
  }
}

function loadTopic(call: Call, topic: string, packages: readonly string[] | undefined, environment: Shape): void {
  const candidates = (packages ?? []).flatMap((name) => PACKAGES.get(name) ?? []);
  const home = candidates.find(({ table }) => own(table.topics, topic) ?? (table.lazy && own(table.objects, topic)));
  const missing = unknown(`\`data()\` loads \`${topic}\`, whose schema is not known`);
  if (home) {
    for (const name of own(home.table.topics, topic) ?? [topic])
      call.define(name, home.shape(name) ?? missing, environment);
    return;
  }
  const file = call.has('package') ? undefined : projectFile(call, topic);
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

export const dataRows: Rows = {
  data: {
    signature: '...:quoted, list, package, lib.loc, verbose:flag, envir:written, overwrite:flag',
    result: loadData,
    effects: ['scope', 'invisible'],
    step: {
      kind: (site) => (site.dots.length > 0 || site.expr('list') ? 'data-load' : undefined),
      params: { dataset: '...', package: 'package' },
    },
  },
};
