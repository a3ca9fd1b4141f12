/** `data(topic)` only warns where no attached package has the topic. R fails at the first use of the dataset. */
import { groupBy } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo, walk } from '../../flowr/walk.js';
import { factsOf } from '../../models/facts.js';
import { DEFAULT_PACKAGES } from '../../models/table.js';
import type { AnalysisRun } from '../../program/index.js';
import { sourcesUnseen } from '../live-code.js';
import { firstOfEach } from '../places.js';
import { attaching } from '../fixes.js';
import type { Report } from '../rule.js';
import { packagesWithDataset } from './providers.js';
import { mayFailAt } from './reach.js';

export function unloadedDatasets(run: AnalysisRun): Report[] {
  const { facts } = run;
  const attached = [...facts.packages, ...DEFAULT_PACKAGES];
  const isUnseen = sourcesUnseen(facts);
  const unloaded = facts.definitions.filter(
    ({ name, binder, shape }) =>
      shape.kind === 'unknown' &&
      isCallTo(binder, 'data') &&
      binder.args.every((arg) => !arg.name) &&
      !facts.files.some(({ node }) => node === binder) &&
      packagesWithDataset(name, attached).length === 0,
  );
  if (isUnseen || unloaded.length === 0 || !attached.every(factsOf)) return [];
  const uses: { node: Expr; name: string; home: string; binder: Expr }[] = [];
  for (const [script, definitions] of groupBy(unloaded, ({ node }) => node.script)) {
    walk(script.body, (node) => {
      const [origin, other] = facts.originsOf(node);
      if (!origin || other || node.kind !== 'name' || !definitions.includes(origin)) return;
      const [home] = packagesWithDataset(origin.name);
      if (home && mayFailAt(run, node)) uses.push({ node, name: origin.name, home, binder: origin.binder });
    });
  }
  return firstOfEach(uses, ({ node, home }) => `${node.script.path} ${home}`).map(({ node, name, home, binder }) => ({
    node,
    message: `the dataset \`${name}\` is in the package ${home}, which is never attached`,
    evidence: [{ node: binder, message: '`data()` finds nothing here' }],
    suggestion: attaching(home),
    cause: `package ${home}`,
  }));
}
