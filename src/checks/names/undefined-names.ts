/** Explains each name that is not found by its cause, and reports each cause once for a script. */
import { cached, groupBy } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { calleeName, isWithin, nameOrString } from '../../flowr/walk.js';
import { factsOf } from '../../models/facts.js';
import { isWindowsOnly, onceExported } from '../../models/other-versions.js';
import type { AnalysisRun } from '../../program/index.js';
import { isLiterate } from '../../project/notebooks/dialects.js';
import { attaching, didYouMean } from '../fixes.js';
import type { Neighbours } from '../neighbours.js';
import { describePlace } from '../places.js';
import type { Report } from '../rule.js';
import { callChain } from '../call-chain.js';
import { graded, IF_TAKEN } from './grades.js';
import { hintFor, ownDefinitions, removalOf } from './hints.js';
import { isReported, type OpenMiss, openMisses } from './open-misses.js';
import { attachedElsewhere, definitionElsewhere, undescribed, versionDoubt } from './providers.js';
import { evidentSlip } from './spelling.js';
import { coverage, handedToUnseen, isDependedOn, mayBeFunction, providerOf, verbAround } from './unattached.js';
import { loadsUnknownData, mayBeBoundUnseen } from './unseen-binders.js';

type NameRule = 'undefined-name' | 'inherited-name' | 'unattached-package';

interface Explained {
  readonly rule: NameRule;
  /** The same for the misses that one change would mend. */
  readonly cause: string;
  readonly miss: OpenMiss;
  /** What the change would provide, where that is not the name that is missed. */
  readonly lacking?: string;
  /** Hints are costly, so it is called only for the one that is reported. */
  readonly describe: () => Omit<Report, 'node'> & { readonly node?: Expr };
}

const LISTED_NAMES = 4;

const headline = ({ kind, name }: OpenMiss): string =>
  kind === 'function' ? `there is no function \`${name}\`` : `\`${name}\` is not defined`;

const undefinedName = (miss: OpenMiss, describe: Explained['describe']): Explained => ({
  rule: 'undefined-name',
  cause: `name ${miss.name}`,
  miss,
  describe,
});

const readersOfFiles = cached(
  ({ facts }: AnalysisRun) =>
    new Set(facts.files.flatMap(({ access, node }) => (access === 'read' ? node.script : []))),
);

class Explainer {
  constructor(
    private readonly run: AnalysisRun,
    private readonly neighbours: Neighbours,
  ) {}

  explain(miss: OpenMiss): Explained | undefined {
    const { facts } = this.run;
    const isUnseen = miss.afterUnseenCode || mayBeBoundUnseen(facts, miss);
    if (isUnseen || miss.certainty.level === 'open') return this.slip(miss);
    if (miss.mayBeHidden) return this.slip(miss) ?? (miss.kind === 'function' ? this.unattached(miss) : undefined);
    const inherited = this.removed(miss) ?? this.inherited(miss);
    if (inherited && (inherited.rule === 'inherited-name' || !isReported(facts, miss))) return inherited;
    // Other rules say that it is no column, or that R's function of that name is no data.
    const isOthers = miss.kind === 'variable' && (miss.amongColumns || this.isFunctionOfR(miss));
    if (isReported(facts, miss) || isOthers) return undefined;
    return this.wrongVerb(miss) ?? (this.slip(miss) ? undefined : this.unattached(miss)) ?? this.undefined(miss);
  }

  private isFunctionOfR({ name, packages }: OpenMiss): boolean {
    return this.run.models.attachedFunction(name, packages) !== undefined;
  }

  /** Whatever else might provide the name, the author hardly meant it. */
  private slip(miss: OpenMiss): Explained | undefined {
    const meant =
      isReported(this.run.facts, miss) || this.isFunctionOfR(miss) ? undefined : evidentSlip(this.run.facts, miss);
    if (meant === undefined || definitionElsewhere(this.neighbours, miss)) return undefined;
    const unknown = undescribed(miss.packages);
    const doubt = miss.certainty.provided ?? `${unknown ?? 'code or data that could not be read'} does not provide it`;
    return undefinedName(miss, () => ({ ...graded(headline(miss), doubt), suggestion: didYouMean(meant) }));
  }

  private removed(miss: OpenMiss): Explained | undefined {
    const removal = removalOf(this.run.facts, miss);
    if (!removal) return undefined;
    return undefinedName(miss, () => ({
      ...graded(
        `\`${miss.name}\` was removed on ${describePlace(this.run, removal, miss.node)}`,
        miss.certainty.provided,
      ),
      evidence: [{ node: removal, message: 'it is removed here' }],
      suggestion: 'remove it after its last use',
    }));
  }

  private inherited(miss: OpenMiss): Explained | undefined {
    const { kind, name, node } = miss;
    const definition =
      miss.inherits || isLiterate(node.script.path) ? definitionElsewhere(this.neighbours, miss) : undefined;
    if (!definition) return undefined;
    const file = this.run.displayPath(definition.script.path);
    const describe: Explained['describe'] = () => ({
      message:
        kind === 'function'
          ? `\`${name}\` is defined in ${file}, which has not been sourced`
          : `\`${name}\` exists only if ${file} has run before in the same session`,
      evidence: [{ node: definition, message: `\`${name}\` is defined here` }],
      suggestion:
        kind === 'function' ? `source ${file} first` : `source ${file} first, or save the value there and read it here`,
    });
    return { rule: 'inherited-name', cause: `script ${file}`, miss, describe };
  }

  private fromPackage(miss: OpenMiss, home: string, what: string, node?: Expr): Explained {
    const place = attachedElsewhere(this.neighbours, this.run)(miss.node.script).get(home);
    const asked = nameOrString(place) ?? home;
    const describe: Explained['describe'] = () => {
      const by = place && `only ${this.run.displayPath(place.script.path)} attaches`;
      const lack = by ?? (this.run.facts.packages.has(home) ? 'is not attached at this point' : 'is never attached');
      const unknown = undescribed(miss.packages);
      const doubt = unknown ? `; R fails here if ${unknown} neither attaches it nor has that name` : '';
      return {
        node,
        message: `${what} in the package ${home}, which ${lack}${doubt}`,
        evidence: place && [{ node: place, message: `${home} is attached here` }],
        suggestion: attaching(this.run.models.knowsPackage(asked) ? asked : home),
      };
    };
    return { rule: 'unattached-package', cause: `package ${asked}`, miss, describe };
  }

  private wrongVerb(miss: OpenMiss): Explained | undefined {
    const verb = miss.kind === 'variable' ? verbAround(this.run, miss) : undefined;
    if (!verb || miss.packages.includes(verb.home) || undescribed(miss.packages)) return undefined;
    const what = `the \`${verb.name}\` that looks among columns is`;
    return { ...this.fromPackage(miss, verb.home, what, verb.call), lacking: verb.name };
  }

  private unattached(miss: OpenMiss): Explained | undefined {
    const { run } = this;
    const { script } = miss.node;
    const home = providerOf(run, this.neighbours, miss);
    if (home === undefined || isWindowsOnly(miss.name) || this.isHandedOn(miss, home)) return undefined;
    // An unknown package may attach it, or have a function of the same name.
    const elsewhere = attachedElsewhere(this.neighbours, run)(script);
    const needsUnknown = [...elsewhere.keys()].some((name) => !factsOf(name) && coverage(run, script, name) > 0);
    const isEvident =
      (!undescribed(miss.packages) && !needsUnknown) ||
      elsewhere.has(home) ||
      (coverage(run, script, home) > 1 && !isDependedOn(home));
    return isEvident ? this.fromPackage(miss, home, `\`${miss.name}\` is`) : undefined;
  }

  private isHandedOn({ scripts }: OpenMiss, home: string): boolean {
    const attachers = this.run.models.attachersOf(home);
    return [...scripts].some((script) => attachers.some((name) => handedToUnseen(script, this.run).has(name)));
  }

  /** A package exports functions and datasets. This is used as neither, or the script has data of its own. */
  private isBeyondPackages(miss: OpenMiss): boolean {
    const { facts } = this.run;
    if (ownDefinitions(facts, miss).length > 0 && !mayBeFunction(facts, miss)) return true;
    if (mayBeFunction(facts, miss)) return false;
    const readsFiles = [...miss.scripts].some((script) => readersOfFiles(this.run).has(script));
    return readsFiles || loadsUnknownData(facts, miss) !== undefined || /^.{1,3}$|^\w{1,5}\d$/.test(miss.name);
  }

  private functionDoubt({ name, node, packages, inherits }: OpenMiss): string | undefined {
    const { run } = this;
    if (isWindowsOnly(name)) return 'it does not run on Windows';
    const former = packages.find((one) => onceExported(one, name));
    if (former) return `${former} is not one of the old versions that had it`;
    const version = packages.map((one) => versionDoubt(run, one)).find(Boolean);
    const [unknown, place] =
      [...attachedElsewhere(this.neighbours, run)(node.script)].find(([one]) => !factsOf(one)) ?? [];
    if (place)
      return `it is not in ${unknown ?? ''} or another package that ${run.displayPath(place.script.path)} has attached before`;
    return (
      version ??
      (inherits && this.neighbours.mayBind(node.script, name) ? 'no earlier script has loaded it' : undefined)
    );
  }

  private variableDoubt(miss: OpenMiss): string | undefined {
    const { name, node, inherits } = miss;
    const topic = loadsUnknownData(this.run.facts, miss);
    if (topic) return `\`data(${topic})\` does not load it`;
    const mayInherit = inherits || isLiterate(node.script.path);
    return mayInherit && this.neighbours.mayBind(node.script, name) ? 'no earlier script has loaded it' : undefined;
  }

  private undefined(miss: OpenMiss): Explained | undefined {
    const { run } = this;
    const unknown = undescribed(miss.packages);
    if (unknown) return this.slip(miss) ?? this.despite(miss, unknown);
    const home = providerOf(run, this.neighbours, miss);
    if (home !== undefined && this.isHandedOn(miss, home)) return undefined;
    return undefinedName(miss, () => {
      const doubt = mayBeFunction(run.facts, miss) ? this.functionDoubt(miss) : this.variableDoubt(miss);
      return { ...graded(headline(miss), miss.certainty.provided, doubt), suggestion: hintFor(run, miss) };
    });
  }

  private despite(miss: OpenMiss, unknown: string): Explained | undefined {
    if (!this.isBeyondPackages(miss) || verbAround(this.run, miss)) return undefined;
    return undefinedName(miss, () => ({
      ...graded(headline(miss), miss.certainty.provided, `${unknown} does not export it`),
      suggestion: hintFor(this.run, miss),
    }));
  }
}

/** The first that R likely meets, or the first error, with the other names that the same change would mend. */
function reportOf(run: AnalysisRun, group: readonly Explained[]): (Report & { rule: NameRule })[] {
  const sure = group.find(({ miss }) => miss.certainty.level === 'sure');
  const isError = sure?.describe().severity === 'error';
  const earliest = isError ? sure : (group.find(({ miss }) => miss.certainty !== IF_TAKEN) ?? group[0]);
  if (!earliest) return [];
  // A call is completed after its arguments, but its function is looked up before them.
  const isAround = ({ miss: { node } }: Explained): boolean =>
    node.kind === 'call' && !node.pipe && node !== earliest.miss.node && isWithin(earliest.miss.node, node);
  const first = group.findLast(isAround) ?? earliest;
  const { miss, rule, cause } = first;
  const { node, message, ...details } = first.describe();
  const others = [...new Set(group.map((one) => one.lacking ?? one.miss.name))].filter((name) => name !== miss.name);
  const listed = others.slice(0, LISTED_NAMES).map((name) => `\`${name}\``);
  const more = others.length > LISTED_NAMES ? ` and ${others.length - LISTED_NAMES} more` : '';
  const also = others.length > 0 && !node ? `; likewise ${listed.join(', ')}${more}` : '';
  const used = miss.node;
  const place =
    node ?? (used.kind === 'call' && used.form === 'call' && calleeName(used) === miss.name ? used.callee : used);
  return [{ ...details, rule, node: place, message: message + also, cause, calls: callChain(run, miss.context) }];
}

const allReports = cached((neighbours: Neighbours, run: AnalysisRun) => {
  const explainer = new Explainer(run, neighbours);
  const explained = openMisses(run)
    .filter(({ kind }) => kind === 'variable' || kind === 'function')
    .flatMap((miss) => explainer.explain(miss) ?? []);
  const groups = groupBy(explained, ({ miss, cause }) => `${miss.node.script.path} ${cause}`);
  return [...groups.values()].flatMap((group) => reportOf(run, group));
});

export const nameReports =
  (rule: NameRule) =>
  (run: AnalysisRun, neighbours: Neighbours): Report[] =>
    allReports(neighbours, run).filter((report) => report.rule === rule);
