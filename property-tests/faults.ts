/**
 * Faults that the fuzzer must find, which shows that its programs reach them and that its checks can fail. Each is a
 * replacement in the source. When that code is rewritten, the test names the fault that has lost its target.
 */
import type { DialectName } from './dialects.js';
import type { Replacement } from './planting.js';

export interface Fault extends Replacement {
  /** Programs without this cannot show the fault, and are not run. */
  readonly reachedBy: RegExp;
  /** What the fuzzer must say. */
  readonly report: RegExp;
}

type Faults = Readonly<Record<string, Fault>>;

const inFolder =
  (folder: string) =>
  (find: string, put: string, reachedBy: RegExp, report: RegExp): Fault => ({ folder, find, put, reachedBy, report });
const lattice = inFolder('lattice');
const interpreter = inFolder('src/interpreter');
const model = inFolder('src/models');

const BRANCH = /if \(runif/;
const LOOP = /while|repeat/;
const WRONG_KIND = /wrong claim .*: said [a-z -]+, was /;
const WRONG_NAMES = /wrong claim .*: names: said /;
const WRONG_ROWS = /wrong claim .*: rows: said /;
const WRONG_LENGTH = /wrong claim .*: length: said /;
const WRONG_COUNT = /wrong claim .*: (length|rows|dimension \d): said /;

const LATTICE: Faults = {
  'a join of counts keeps the first upper end': lattice('Math.max(a[1], b[1])]),', 'a[1]]),', BRANCH, WRONG_LENGTH),
  'a join of counts keeps the first lower end': lattice(
    'a : [Math.min(a[0], b[0]),',
    'a : [a[0],',
    BRANCH,
    WRONG_LENGTH,
  ),
  'a join of two constants is the first': lattice(
    'same(a, b) ? a : undefined;',
    'true ? a : undefined;',
    BRANCH,
    /: values: said /,
  ),
  'a join of two element types is the first': lattice('(tops[0] as T));', 'a);', BRANCH, /: element: said /),
  'a union takes no further kind': lattice(
    'if (at < 0) (options ??= [...before]).push(united);',
    'if (at < 0) continue;',
    BRANCH,
    WRONG_KIND,
  ),
  'a member of one side of a join is certain': lattice(
    'entry.optional === true || !other || other.optional === true',
    'entry.optional === true',
    BRANCH,
    /`\w+` is not among /,
  ),
  'widening raises no upper end': lattice('b[1] > a[1] ? Infinity : a[1]', 'a[1]', LOOP, WRONG_COUNT),
  'a removed member stays': lattice('fields.entries.toSpliced(at, 1)', 'fields.entries', /\$k <- NULL/, WRONG_NAMES),
};

const INTERPRETER: Faults = {
  'branches that meet keep the first state': interpreter(
    'a && b ? joinStores(a, b) : (a ?? b)',
    'a ?? b',
    BRANCH,
    WRONG_KIND,
  ),
  'an `if` without `else` never gives NULL': interpreter(
    'whenFalse, before) : NULL',
    'whenFalse, before) : UNREACHABLE',
    /\(if /,
    /: said [a-z -]+, was null/,
  ),
  '`!` does not swap the outcomes': interpreter(
    '{ whenTrue: whenFalse, whenFalse: whenTrue }',
    '{ whenTrue, whenFalse }',
    /if \(!/,
    /: said unreachable, was /,
  ),
  'a type test narrows the wrong way': interpreter(
    '=== !outcome ? UNREACHABLE : option',
    '=== outcome ? UNREACHABLE : option',
    /if \(is\./,
    WRONG_KIND,
  ),
  '`<<-` skips the enclosing function': interpreter(
    'if (cell && !cell.partial) return homes;',
    'if (cell && !cell.partial) return [global];',
    /q <<- p/,
    /wrong claim on r /,
  ),
  'a loop ends after its second turn': interpreter('if (!grew) return;', 'return;', LOOP, WRONG_COUNT),
  'a `for` always has a turn': interpreter('length[0] === 0 || empty', 'empty', /for \(i in seq_len/, WRONG_KIND),
  '`break` goes round again': interpreter(
    "=== 'break' ? loop.breaks : loop.nexts",
    "=== 'break' ? loop.nexts : loop.nexts",
    /repeat/,
    /: said unreachable, was /,
  ),
  'an error undoes what `try` has written': interpreter(
    'afterError: () => afterSome(start, log.writes())',
    'afterError: () => start',
    /stop\("no"\)/,
    WRONG_KIND,
  ),
  '`try` never gives an error object': interpreter(
    '() => TRY_ERROR',
    '() => UNREACHABLE',
    /<- try\(/,
    /wrong claim .*(of class try-error|was \["try-error"\])/,
  ),
  '`switch` always finds an arm': interpreter(
    'arm?.shape ?? NULL',
    'arm?.shape ?? UNREACHABLE',
    /switch/,
    /: said [a-z -]+, was null/,
  ),
  'an empty argument takes no position': interpreter(
    'args.push(emptyArgument(name));',
    '',
    /\)\)\(, /,
    /\[\[1\]\]: said [a-z -]+, was null/,
  ),
};

const BASE_MODELS: Faults = {
  'arguments are not matched by a prefix': model(
    'formal.startsWith(name) && free(formal)',
    'false',
    /sec = /,
    /\[\[2\]\]: /,
  ),
  'a position takes a formal that a name has filled': model(
    'while (position < leading.length && named.has(leading[position] as string)) position++;',
    'if (left.indexOf(arg) > 0) position++;',
    /, fi = /,
    /\[\[[12]\]\]: /,
  ),
  '`rev` keeps the order': model(
    'positions(upTo(count).toReversed())',
    'positions(upTo(count))',
    /rev\(/,
    /: values: said /,
  ),
  '`unique` drops no row': model(
    'rows: distinctCount(table.shape.rows)',
    'rows: table.shape.rows',
    /unique\(/,
    WRONG_ROWS,
  ),
  '`tail` takes from the front': model(
    "call.name === 'head' ? at : at + size - taken",
    'at',
    /tail\(/,
    /: values: said /,
  ),
  '`rep` ignores `each`': model(
    "multiplyCounts(size, countArgument(call, 'each', 1))",
    'size',
    /each = /,
    WRONG_LENGTH,
  ),
  'one column of a data frame does not drop': model(
    "data.flavor && data.flavor === 'data.frame';",
    'false;',
    /\[, 1\]/,
    /: said dataset, was /,
  ),
  'a column that is there is reported as missing': model(
    'hasField(data.fields, name) === false && !mayBeSpreadOut',
    'hasField(data.fields, name) !== undefined && !mayBeSpreadOut',
    /\[(, )?"[ab]"\]/,
    /false alarm: the data has no column/,
  ),
};

const TIDYVERSE: Faults = {
  '`filter` drops no row': model('rows = atMost(shape.rows),', 'rows = shape.rows,', /filter\(/, WRONG_ROWS),
  '`summarise` keeps every group': model('groups?.slice(0, -1)', 'groups', /summarise\(/, /: groups: said /),
  '`group_by` keeps a data frame one': model(
    "groupRows(call, { table, groups, flavor: 'tibble',",
    'groupRows(call, { table, groups, flavor: table.shape.flavor,',
    /group_by\(/,
    /: flavor: said /,
  ),
  'a join swaps its suffixes': model(
    "['.x', '.y']), typed",
    "['.y', '.x']), typed",
    /_join\(/,
    /: names: said .*\.y.*\.x.*, was /,
  ),
  'NULL in `mutate` removes nothing': model(
    'return removeField(fields, name); const assigned',
    'return fields; const assigned',
    /mutate\(\w = NULL/,
    WRONG_NAMES,
  ),
  '`pivot_longer` adds no row': model(
    'spreads ? undefined : selectedNames(selection)?.length',
    'spreads ? undefined : 1',
    /pivot_longer/,
    WRONG_ROWS,
  ),
  '`separate` keeps its column': model('added, removes ? [column] : [])', 'added, [])', /separate\(/, WRONG_NAMES),
};

const DATA_TABLE: Faults = {
  'an alias misses a change by reference': interpreter(
    'if (!other.identities?.some((identity) => identities.includes(identity))) return other;',
    'return other;',
    /t2 <- t1/,
    /wrong claim on last .*: names: said /,
  ),
  '`copy` shares its argument': model(
    "copy: row(recast, { signature: 'x', wholeUnions: true,",
    "copy: row(recast, { signature: 'x', sharesArgument: true,",
    /copy\(/,
    /wrong claim on last .*: names: said /,
  ),
  '`by` adds no column': model(
    'summarised(call, computed, keys, lone',
    'summarised(call, computed, NO_KEYS, lone',
    /by = /,
    WRONG_NAMES,
  ),
  'a join does not mark the columns of `i`': model(
    '? `i.${name}` : name',
    '? name : name',
    /on = /,
    /: names: said .*, was .*"i\./,
  ),
  '`setcolorder` moves nothing': model(
    'exactFields([...others.slice(0, at), ...middle, ...others.slice(at)])',
    'data.fields',
    /setcolorder/,
    WRONG_NAMES,
  ),
};

const PROJECTS: Faults = {
  'a write does not replace a shipped file': interpreter(
    'const variable = disk.variable(written);',
    'if (cx.workspace.holds(written)) continue; const variable = disk.variable(written);',
    /, "data\/raw.csv"/,
    WRONG_NAMES,
  ),
  '`setwd` moves nowhere': interpreter(
    '({ directory, script, line })',
    '({ directory: cx.workspace.root, script, line })',
    /setwd|chdir/,
    WRONG_NAMES,
  ),
};

export const FAULTS: Partial<Record<DialectName, Faults>> = {
  base: { ...LATTICE, ...INTERPRETER, ...BASE_MODELS },
  tidyverse: TIDYVERSE,
  'data.table': DATA_TABLE,
  projects: PROJECTS,
};

const MOVES = /which its complete lineage lacks/;

const LINEAGE_FAULTS: Faults = {
  'a condition does not count for what is assigned under it': interpreter(
    'if (scopeId < at.boundary) conditions.push(at.by);',
    ';',
    /^if \(raw/m,
    MOVES,
  ),
  'new names leave the members under their old ones': model(
    '(items && inOrder(result, items)) ?? new Holding([], [itemAt(list)])',
    'list.from',
    /^names\(l1\) <-/m,
    MOVES,
  ),
  'a file that is appended to forgets what it held': interpreter(
    'this.files.appends || this.call.args.some(',
    'false && this.call.args.some(',
    /append = TRUE/,
    MOVES,
  ),
  'what chooses a value does not count for it': inFolder('src/lineage')(
    '[direct(trace.value, part), indirect(trace.by, whole)]',
    '[direct(trace.value, part)]',
    /^t. <- .*\[\[1 \+ \(raw.*\]\]$/m,
    MOVES,
  ),
};

/** Those that the programs of `travels` show, by the property that must report them. */
export const RESULT_FAULTS = {
  lineage: LINEAGE_FAULTS,
  slices: {
    'the writer of a file that is read is dropped': inFolder('src/lineage/slice')(
      'random, files, devices, packages,',
      'random, devices, packages,',
      /readRDS\("t.rds"\)/,
      /cannot open/,
    ),
  },
  changes: {
    'a difference does not reach the steps that come after it': inFolder('src/changes')(
      'for (const outer of pair.waiting ?? []) failed.add(outer);',
      '',
      /./,
      /is called unchanged/,
    ),
  },
} satisfies Record<string, Faults>;
