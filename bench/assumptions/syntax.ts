/** Breaches that syntax shows. Of code that cannot be seen, the corpus's own code of that kind is the sample. */
import type { Assignment, Expr, FunctionExpr, Script } from '../../src/flowr/syntax.js';
import { calleeName, containsNode, isCallTo, nameOrString, walk } from '../../src/flowr/walk.js';
import { BUILT_IN_MODELS } from '../../src/models/index.js';
import { NAMES_OF_COLUMN_LISTS, ONLY_DEFINES } from '../../src/models/shared/habits.js';
import { DEFAULT_PACKAGES, ModelTable } from '../../src/models/table.js';
import { namesWith } from '../../src/models/traits.js';
import { parentOf } from '../../src/project/paths.js';

export interface Probe {
  readonly number: string;
  /** What the sites are. */
  readonly among: string;
  /** What makes one a breach. */
  readonly counted: string;
}

export interface Surroundings {
  readonly script: Script;
  readonly assignments: readonly Assignment[];
  /** The values that each name is given anywhere in the script. */
  readonly values: ReadonlyMap<string, readonly Expr[]>;
  readonly called: ReadonlySet<string>;
}

export interface SyntaxProbe extends Probe {
  /** `undefined` for a node of another kind. */
  breaks(node: Expr, own: Surroundings, project: readonly Surroundings[]): boolean | undefined;
}

export function surroundingsOf(script: Script): Surroundings {
  const [assignments, values, called] = [[] as Assignment[], new Map<string, Expr[]>(), new Set<string>()];
  walk(script.body, (node) => {
    if (node.kind === 'call') called.add(calleeName(node) ?? '');
    if (node.kind !== 'assign') return;
    assignments.push(node);
    const name = nameOrString(node.target);
    if (name !== undefined) values.set(name, [...(values.get(name) ?? []), node.value]);
  });
  return { script, assignments, values, called };
}

const models = new ModelTable(BUILT_IN_MODELS);
const WRITERS = 'write.csv write.table write_csv fwrite saveRDS write_rds write_dta write.dta'.split(' ');
const KEEP_CALLBACKS = 'setHook addTaskCallback reg.finalizer later globalCallingHandlers observe observeEvent'.split(
  ' ',
);
const NO_FRAMES = 'tbl lazy_dt open_dataset as_survey as_survey_design svydesign'.split(' ');
const SYNTAX = new Set('if for while repeat { function <- = <<- %>% %<>%'.split(' '));

export const isFirst = (node: Expr): boolean => node.script.body[0] === node;
const targetOf = (node: Expr): string | undefined => (node.kind === 'assign' ? nameOrString(node.target) : undefined);
export const stringOf = (node: Expr): string =>
  node.kind === 'literal' && typeof node.value === 'string' ? node.value : '';
export const functionOf = (node: Expr): FunctionExpr | undefined =>
  node.kind === 'assign' && node.value.kind === 'function' ? node.value : undefined;

function isInFunction(node: Expr): boolean {
  for (let outer = node.parent; outer; outer = outer.parent) if (outer.kind === 'function') return true;
  return false;
}

const scriptsThatCall = (number: string, counted: string, names: readonly string[]): SyntaxProbe => ({
  number,
  among: 'scripts',
  counted,
  breaks: (node, { called }) => (isFirst(node) ? names.some((name) => called.has(name)) : undefined),
});

/** The names among the arguments of the `paste` calls in the code. */
function pastedNames(root: Expr): string[] {
  const names: string[] = [];
  walk(root, (node) => {
    if (node.kind === 'name' && isCallTo(node.parent, 'paste', 'paste0', 'sprintf')) names.push(node.name);
  });
  return names;
}

export const SYNTAX_PROBES: readonly SyntaxProbe[] = [
  {
    number: 'A1',
    among: 'top-level functions',
    counted: 'with `<<-`, or `assign` to an environment',
    breaks(node) {
      const fn = node.parent ? undefined : functionOf(node);
      const reachesOut = (inner: Expr): boolean =>
        (inner.kind === 'assign' && inner.outer) || (isCallTo(inner, 'assign') && inner.args.length > 2);
      return fn && containsNode(fn, reachesOut);
    },
  },
  {
    number: 'A1',
    among: 'scripts named like helpers',
    counted: 'write a table outside a function',
    breaks: (node) =>
      isFirst(node) && ONLY_DEFINES.test(node.script.path.split('/').at(-1) ?? '')
        ? node.script.body.some((one) =>
            containsNode(one, (inner) => isCallTo(inner, ...WRITERS) && !isInFunction(inner)),
          )
        : undefined,
  },
  scriptsThatCall('A2', 'register a hook or an observer', KEEP_CALLBACKS),
  {
    number: 'A5',
    among: 'scripts',
    counted: 'assign `T`, `F`, `pi` or `letters` globally',
    breaks: (node, { assignments }) =>
      isFirst(node)
        ? assignments.some((one) => ['T', 'F', 'pi', 'letters'].includes(targetOf(one) ?? '') && !isInFunction(one))
        : undefined,
  },
  {
    number: 'A7',
    among: 'top-level functions',
    counted: "have a name of R's own that a script in another folder calls",
    breaks(node, _, project) {
      const [name, folder] = [targetOf(node), parentOf(node.script.path)];
      if (node.parent || name === undefined || !functionOf(node)) return undefined;
      const isUsed = project.some(
        ({ script, called, values }) => parentOf(script.path) !== folder && called.has(name) && !values.has(name),
      );
      return models.attachedFunction(name, DEFAULT_PACKAGES) !== undefined && isUsed;
    },
  },
  {
    number: 'A8',
    among: 'calls of `eval`',
    counted: 'paste a variable that holds an assignment',
    breaks: (node, { values }) =>
      isCallTo(node, 'eval')
        ? pastedNames(node)
            .flatMap((name) => values.get(name) ?? [])
            .some((value) => containsNode(value, (inner) => /<-|:=/.test(stringOf(inner))))
        : undefined,
  },
  {
    number: 'A9',
    among: 'scripts',
    counted: 'assign one of these',
    breaks: (node, { values }) => (isFirst(node) ? [...SYNTAX].some((name) => values.has(name)) : undefined),
  },
  scriptsThatCall('A10', 'set a locale', ['Sys.setlocale']),
  {
    number: 'A12',
    among: 'tables written',
    counted: 'to a path with no text in it or in its variables',
    breaks(node, { values }) {
      if (!isCallTo(node, ...WRITERS)) return undefined;
      const target = node.args.find(({ name }) => name === 'file' || name === 'path') ?? node.args[1];
      const hasText = (root: Expr): boolean => containsNode(root, (inner) => stringOf(inner) !== '');
      const namesText = (inner: Expr): boolean => inner.kind === 'name' && (values.get(inner.name) ?? []).some(hasText);
      return target?.value && !hasText(target.value) && !containsNode(target.value, namesText);
    },
  },
  scriptsThatCall('A13', 'ask for other versions', ['groundhog.library', 'checkpoint', 'install_version']),
  {
    number: 'A14',
    among: 'changes in place',
    counted: 'to what is no variable, member, query or `get`',
    breaks(node) {
      const query = isCallTo(node, ':=') && isCallTo(node.parent, '[') ? node.parent : undefined;
      const table = (query ?? (isCallTo(node, 'set', 'setnames', 'setcolorder') ? node : undefined))?.args[0]?.value;
      return table && table.kind !== 'name' && !isCallTo(table, '$', '[[', '[', 'get', 'copy');
    },
  },
  scriptsThatCall('A16', 'make a lazy table or a survey design', NO_FRAMES),
  {
    number: 'A17',
    among: 'bare names in `select`',
    counted: 'only another script defines, as strings',
    breaks(node, own, project) {
      const { parent } = node;
      const isSelected = isCallTo(parent, 'select') && parent.args.slice(1).some(({ value }) => value === node);
      if (node.kind !== 'name' || !isSelected) return undefined;
      const holdsNames = (value: Expr): boolean =>
        isCallTo(value, 'c') && containsNode(value, (inner) => stringOf(inner) !== '');
      const isForeign = !own.values.has(node.name) && !NAMES_OF_COLUMN_LISTS.test(node.name);
      return isForeign && project.some(({ values }) => values.get(node.name)?.some(holdsNames));
    },
  },
  {
    number: 'A18',
    among: 'variables stored with `$<-`',
    counted: 'are also given NULL in that script',
    breaks: (node, { values }) =>
      node.kind === 'assign' && isCallTo(node.target, '$') && node.value.kind === 'name'
        ? (values.get(node.value.name) ?? []).some((value) => value.kind === 'literal' && value.type === 'null')
        : undefined,
  },
  {
    number: 'A20',
    among: 'uses of `[[`',
    counted: 'with an index from `match`, which may be NA',
    breaks: (node) => (isCallTo(node, '[[') ? isCallTo(node.args[1]?.value, 'match') : undefined),
  },
  {
    number: 'A24',
    among: 'calls of `as.formula`',
    counted: 'in a script that has `cbind(` or `sw(` in a string',
    breaks: (node, { assignments }) =>
      isCallTo(node, 'as.formula')
        ? assignments.some(({ value }) => containsNode(value, (inner) => /\b(cbind|c?sw0?)\(/.test(stringOf(inner))))
        : undefined,
  },
  {
    number: 'A26',
    among: 'methods of base generics',
    counted: 'never name their first formal',
    breaks(node) {
      const [fn, name = ''] = [functionOf(node), targetOf(node)];
      if (!fn || ![...namesWith('dispatches')].some((generic) => name.startsWith(`${generic}.`))) return undefined;
      return !containsNode(fn.body, (inner) => inner.kind === 'name' && inner.name === fn.parameters[0]?.name.name);
    },
  },
];
