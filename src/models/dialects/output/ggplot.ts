/** A ggplot and its parts. Each remembers the columns that it names, and `+` gathers them for when the plot is drawn. */
import {
  cached,
  constant,
  constants,
  inheriting,
  list,
  listedNames,
  mayBeKind,
  type Names,
  NULL,
  type Shape,
  stringsOf,
  sureClasses,
} from '../../../../lattice/index.js';
import { lookAhead } from '../../../flowr/look-ahead.js';
import type { Expr, Script } from '../../../flowr/syntax.js';
import {
  argumentValues,
  enclosingFunction,
  isCallTo,
  nameOrString,
  topLevelAround,
  walk,
} from '../../../flowr/walk.js';
import type { Arg, Call } from '../../call.js';
import type { Model } from '../../model.js';
import { UnmetDemand } from '../../operations/demands.js';
import { appetiteOf, assemble, attributeOf, draw, keeping, viewOf } from '../../operations/draw.js';
import { row, type RowTraits } from '../../operations/operation.js';
import { argument, given } from '../../operations/traced.js';
import { allKnown } from '../../shared/text.js';
import { type Members, OBJECT, type Result, returns } from '../fits/results.js';
import { type Aesthetic, aestheticOf, ANY_AESTHETIC, standardName, together } from './aesthetics.js';
import { inFolder, saving, type Shown, tabulating } from './rows.js';

/** ggplot2 4 gave every class vector further entries. */
export const plotWith = (attributes: Members = {}): Shape => inheriting(['ggplot', 'gg'], attributes);
export const PLOT = plotWith();
export const PATCHWORK = inheriting(['patchwork', 'ggplot', 'gg']);

export const inherits = (shape: Shape, name: string): boolean =>
  shape.kind === 'object' && sureClasses(shape).includes(name);

/** What adding the part does to a plot. Any part without a role may do anything. */
export type PartRole = 'decoration' | 'mapping' | 'layer' | 'facets';

export const partWith = (role: PartRole, classes: Names, attributes: Members): Shape =>
  inheriting(classes, { role: constant(role), ...attributes });

const READS_NOTHING = keeping({ reads: [] });
export const THEME = partWith('decoration', ['theme', 'gg'], READS_NOTHING);
export const DECORATION = partWith('decoration', [], READS_NOTHING);

export const COLOURED = 'scale_color scale_colour scale_fill';

/** A scale, a coordinate system, a position or a guide. */
export const SETTING = returns('...', partWith('decoration', ['gg'], READS_NOTHING));
export const THEMED = returns('...', THEME);
export const decorating = (signature = '...'): Model => returns(signature, DECORATION);
export const part = (signature = '...'): Model => returns(signature, OBJECT);

/** The columns that each aesthetic needs. */
export type Mapping = ReadonlyMap<string, Names>;

export const asAttribute = (mapping: Mapping): Shape =>
  list([...mapping].map(([name, needs]) => ({ name, shape: constants(needs, 'string') })));

/** `undefined` unless all of its aesthetics are known. */
export function mappingOf(holder: Shape): Mapping | undefined {
  const mapping = attributeOf(holder, 'mapping');
  if (mapping?.kind !== 'list' || !mapping.fields.exact) return undefined;
  return new Map(mapping.fields.entries.map(({ name, shape }) => [name, stringsOf(shape) ?? []]));
}

const NO_MAPPING = partWith('mapping', [], { ...READS_NOTHING, mapping: list([]) });

export function mappingIn(call: Call): Shape {
  const mapping = call.shape('mapping', NULL);
  return mapping.kind === 'null' ? NO_MAPPING : mapping;
}

const lastChangeIn = cached(({ body }: Script): number => {
  let last = -1;
  walk(body, (node) => {
    if (isCallTo(node, ':=', 'let', 'set', 'setnames')) last = Math.max(last, node.start);
  });
  return last;
});

const changesAfter = (script: Script, offset: number): boolean =>
  lookAhead(script, `changes a table after ${offset}`, (now) => lastChangeIn(now) > offset);

/** A plot that a statement of its own shows is drawn at once. */
function mayChangeBeforeDrawn(node: Expr): boolean {
  const statement = topLevelAround(node);
  return (
    statement.kind !== 'call' && (enclosingFunction(node) !== undefined || changesAfter(node.script, statement.start))
  );
}

/**
 * The table that a plot or layer can count on. A data.table may get columns by reference before the plot is drawn, and
 * groups add one.
 */
export function heldData(call: Call, data: Shape): Members {
  if (data.kind === 'null') return { data };
  const isFixed =
    data.kind === 'dataset' &&
    (data.flavor === 'data.frame' || data.flavor === 'tibble' || (data.flavor && !mayChangeBeforeDrawn(call.node)));
  return isFixed ? { data: { ...data, identities: undefined } } : {};
}

interface LayerTraits {
  readonly signature?: string;
  /** It takes the plot's mapping unless told otherwise; absent where that is not known. */
  readonly inherits?: boolean;
  /** It reads columns that no mapping names, such as the geometry. */
  readonly readsOthers?: boolean;
  /** With one of these arguments, it makes data of its own and ignores a mapping. */
  readonly unless?: Names;
}

const PIPED = 'a plot is given as the `mapping` of a layer; layers are added with `+`, not with a pipe';

/** For a part that has no use for a plot as its first argument. */
export function takesNoPlot({ name, args: [first], node }: Call): UnmetDemand | undefined {
  const isPiped = node.kind === 'call' && node.pipe !== undefined && node.pipe.input === first?.code?.expr;
  return isPiped && inherits(first.shape, 'gg')
    ? new UnmetDemand('incompatible-types', `a plot or a layer is piped into \`${name}\`; parts are added with \`+\``)
    : undefined;
}

export function layer({ signature = 'mapping, data:data, ..., inherit.aes:flag', ...traits }: LayerTraits = {}): Model {
  return row(assemble, { signature, wholeUnions: true }, (call) => {
    const [mapping, data] = [mappingIn(call), call.shape('data', NULL)];
    // A function is called on the plot's data.
    const readsAny = traits.readsOthers === true || mayBeKind(data, 'function', 'formula');
    const makesData = call.dots.some(({ name }) => !name || traits.unless?.includes(name)) && traits.unless;
    const own = traits.inherits === undefined || makesData ? undefined : mappingOf(mapping);
    // An aesthetic that is set to a value is not mapped.
    const fixed = call.dots.map(({ name }): [string, Names] => [standardName(name ?? ''), []]);
    const takesMapping = traits.inherits === true && call.flag('inherit.aes', true) === true;
    return {
      parts: [argument(call, 'data'), argument(call, 'mapping')],
      unmet: traits.inherits && inherits(mapping, 'ggplot') ? new UnmetDemand('incompatible-types', PIPED) : undefined,
      result: partWith('layer', ['gg'], {
        ...keeping({ reads: readsAny ? undefined : appetiteOf(mapping).reads }),
        ...heldData(call, data),
        ...(own && { mapping: asAttribute(new Map([...own, ...fixed.filter(([name]) => name)])) }),
        ...(takesMapping && { takesMapping: NULL }),
      }),
    };
  });
}

/** A layer of an extension, whose statistic may supply or ignore any aesthetic. */
export const LAYER = layer();

/** Variables as a formula, as `vars()`, or as strings. */
function facetVariables(call: Call, facets: Shape): Aesthetic {
  if (facets.kind === 'null') return together([]);
  if (attributeOf(facets, 'facets'))
    return { reads: appetiteOf(facets).reads, needs: stringsOf(attributeOf(facets, 'facets')) ?? [] };
  const pieces = facets.kind === 'formula' ? [call.codeOf(facets)] : stringsOf(facets)?.map((text) => call.parse(text));
  const code = pieces && allKnown(pieces);
  if (!code) return ANY_AESTHETIC;
  // A dot stands for an empty side.
  const sides = code.flatMap(({ expr, scope }) =>
    (isCallTo(expr, '~') ? argumentValues(expr) : [expr])
      .filter((side) => nameOrString(side) !== '.')
      .map((side) => ({ expr: side, scope })),
  );
  return together(sides.map((side) => aestheticOf(call, { code: side })));
}

export const facetsWith = (classes: Names, { reads, needs }: Aesthetic, further: Members = {}): Shape =>
  partWith('facets', classes, { ...keeping({ reads }), facets: constants(needs, 'string'), ...further });

/** The row of a function whose leading formals name the variables of the panels. */
export const faceting = (...formals: string[]): Model =>
  returns([...formals, '...'].join(', '), (call) => {
    const given = [
      ...formals.flatMap((formal) => call.arg(formal) ?? []),
      ...call.dots.filter(({ name }) => name === 'facets'),
    ];
    return facetsWith(['gg'], together(given.map(({ shape }) => facetVariables(call, shape))));
  });

/** The row of a function that draws the plot in one formal. */
export const rendering = (
  signature: string,
  formal: string,
  result?: Shape,
  traits: Omit<RowTraits, 'signature'> = { step: false },
): Model =>
  row(draw, { signature, wholeUnions: true, ...traits }, (call) => ({
    views: [viewOf(argument(call, formal))],
    result: result ?? call.unknown(),
  }));

export const savingPlot = (formals: string): Model =>
  saving(
    rendering(`filename:resource+written, ${formals}`, 'plot', undefined, {
      effects: ['draws-graphics'],
      step: { figure: 'saves', subject: 'plot' },
    }),
    inFolder,
  );

/** For a plot that is kept to be drawn later, if at all. */
export function warnOfLack(call: Call, subject: Arg | undefined): void {
  const lack = subject && appetiteOf(subject.shape).lack;
  if (!lack) return;
  const message = `column \`${lack.name}\` does not exist in the data of a plot, which fails when it is drawn`;
  call.warn('undefined-column', message, { subject, name: lack.name, available: listedNames(lack.data.fields) });
}

/** Some arrangements build their plots `atOnce`; others do so only later, or catch the errors. */
export const arranging = (signature: string, result: Shape, { atOnce = false } = {}): Model =>
  row(draw, { signature, wholeUnions: true, step: { subject: '...' } }, (call) => {
    const views = call.dots.map((arg) => viewOf(given(call, arg, arg.shape)));
    if (!atOnce) for (const arg of call.dots) warnOfLack(call, arg);
    return { views: atOnce ? views : views.map((view) => ({ ...view, lack: undefined })), result };
  });

/** The row of a function that makes a whole ggplot. Without `shown`, it may show any column. */
export const plotting = (signature: string, result: Result = PLOT, shown?: Shown): Model => ({
  ...tabulating(signature, result, shown),
  step: { kind: 'plot' },
});
