/** Starting, extending and drawing a plot. It is a step where it is started or saved; what is added to it is none. */
import {
  constants,
  inheriting,
  type Names,
  NULL,
  orNull,
  type Shape,
  stringOf,
  stringsOf,
} from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { defineStatistics } from '../../dialects/fits/callbacks.js';
import { OBJECT, returns, someFrame } from '../../dialects/fits/results.js';
import {
  type Aesthetic,
  aestheticOf,
  ANY_AESTHETIC,
  standardName,
  together,
} from '../../dialects/output/aesthetics.js';
import {
  asAttribute,
  faceting,
  facetsWith,
  heldData,
  inherits,
  type Mapping,
  mappingIn,
  mappingOf,
  part,
  partWith,
  PATCHWORK,
  plotting,
  plotWith,
  rendering,
  savingPlot,
  THEME,
  warnOfLack,
} from '../../dialects/output/ggplot.js';
import { quosuresOf } from '../../dialects/tidy/eval/capturing.js';
import { dynamicDots, type Operand, plainValue } from '../../dialects/tidy/eval/injection.js';
import type { Model } from '../../model.js';
import {
  type Appetite,
  appetiteOf,
  assemble,
  type Assembly,
  attributeOf,
  draw,
  keeping,
  lackIn,
  viewOf,
} from '../../operations/draw.js';
import { compound, row } from '../../operations/operation.js';
import { argument } from '../../operations/traced.js';
import { itemsOf } from '../../shared/items.js';
import { allKnown } from '../../shared/text.js';
import type { StepRule } from '../../step.js';

/** What is known of a plot so far. */
interface Recipe extends Appetite {
  readonly data?: Shape;
  readonly mapping?: Mapping;
  /** The columns that its panels need of its data. Absent once a layer may have data of its own, which can supply them. */
  readonly facets?: Names;
}

const recipeOf = (plot: Shape): Recipe => ({
  ...appetiteOf(plot),
  data: attributeOf(plot, 'data'),
  mapping: mappingOf(plot),
  facets: stringsOf(attributeOf(plot, 'facets')),
});

const plotOf = ({ data, mapping, facets, ...appetite }: Recipe): Shape =>
  plotWith({
    ...keeping(appetite),
    ...(data && { data }),
    ...(mapping && { mapping: asAttribute(mapping) }),
    ...(facets && { facets: constants(facets, 'string') }),
  });

function withLayer(recipe: Recipe, layer: Shape): Recipe {
  const [own, ownData] = [mappingOf(layer), attributeOf(layer, 'data')];
  const inherited = own && attributeOf(layer, 'takesMapping') ? (recipe.mapping ?? []) : [];
  const needs = [...new Map([...inherited, ...(own ?? [])]).values()].flat();
  if (ownData?.kind === 'null') return { ...recipe, lack: recipe.lack ?? lackIn(recipe.data, needs) };
  const savesFacets = recipe.lack && recipe.facets?.includes(recipe.lack.name);
  return { ...recipe, facets: undefined, lack: (savesFacets ? undefined : recipe.lack) ?? lackIn(ownData, needs) };
}

function withFacets(recipe: Recipe, part: Shape): Recipe {
  if (!recipe.facets) return recipe;
  const facets = stringsOf(attributeOf(part, 'facets')) ?? [];
  const wasReplaced = recipe.lack && recipe.facets.includes(recipe.lack.name);
  return { ...recipe, facets, lack: (wasReplaced ? undefined : recipe.lack) ?? lackIn(recipe.data, facets) };
}

function withPart(before: Recipe, part: Shape): Recipe {
  if (part.kind === 'null') return before;
  const items = part.kind === 'list' ? itemsOf(part) : undefined;
  if (items) return items.reduce(withPart, before);
  const recipe = { ...before, reads: allKnown([before.reads, appetiteOf(part).reads])?.flat() };
  switch (stringOf(attributeOf(part, 'role'))) {
    case 'decoration':
      return recipe;
    case 'layer':
      return withLayer(recipe, part);
    case 'facets':
      return withFacets(recipe, part);
    case 'mapping': {
      // It may replace the aesthetic that an earlier layer could not find.
      const added = mappingOf(part);
      return { ...recipe, lack: undefined, mapping: added && new Map([...(recipe.mapping ?? []), ...added]) };
    }
    default:
      return { reads: undefined };
  }
}

/** With patchwork, the sum of two plots is their arrangement. */
function sum(call: Call): Shape {
  const [left, right] = [call.shape('e1'), call.shape('e2', OBJECT)];
  if (inherits(left, 'theme')) return THEME;
  // survminer's results are lists that hand a part on to their plots.
  if (!inherits(left, 'ggplot'))
    return inherits(left, 'gg') || !call.isLoaded('survminer') ? inheriting(['gg']) : OBJECT;
  if (inherits(right, 'ggplot')) for (const arg of call.args) warnOfLack(call, arg);
  if (inherits(left, 'patchwork') || inherits(right, 'ggplot')) return PATCHWORK;
  return plotOf(withPart(recipeOf(left), right));
}

function start(call: Call): Assembly {
  const [data, mapping] = [argument(call, 'data'), argument(call, 'mapping')];
  const aesthetics = mappingIn(call);
  const recipe = { ...heldData(call, call.shape('data', NULL)), reads: appetiteOf(aesthetics).reads, facets: [] };
  return { parts: [data, mapping], result: plotOf({ ...recipe, mapping: mappingOf(aesthetics) }) };
}

interface Mapped extends Aesthetic {
  /** `undefined` when it is not known. */
  readonly name: string | undefined;
}

/** The first two without a name take those of `x` and `y` that are left. */
function mappingFrom(call: Call, decode: (operand: Operand) => Aesthetic): Shape {
  const dots = dynamicDots(call);
  const positional = ['x', 'y'].filter((axis) => !dots.some(({ name }) => name === axis));
  const mapped = dots.map(({ name, operand, open }): Mapped => {
    const aesthetic = open === 'count' ? ANY_AESTHETIC : decode(operand);
    return { ...aesthetic, name: open ? undefined : name ? standardName(name) : positional.shift() };
  });
  const entries = allKnown(
    mapped.map(({ name, needs }) => (name === undefined ? undefined : ([name, needs] as const))),
  );
  return partWith('mapping', [], {
    ...keeping(together(mapped)),
    ...(entries && { mapping: asAttribute(new Map(entries)) }),
  });
}

/** The code is not run here, so what it takes from its scope must be told. */
const quoting = (result: (call: Call) => Shape): Model =>
  row(draw, { signature: '...:quoted', step: false }, (call) => ({
    views: [],
    code: call.dots.flatMap(({ code }) => code ?? []),
    result: result(call),
  }));

function parsedAesthetic(call: Call, operand: Operand): Aesthetic {
  const value = plainValue(call, operand);
  const text = stringOf(value);
  const code = text === undefined ? undefined : call.parse(text);
  if (code) return aestheticOf(call, { code });
  return value.kind === 'null' ? together([]) : ANY_AESTHETIC;
}

const variablesOf = (call: Call): Aesthetic =>
  together(
    dynamicDots(call).map(({ operand, open }) => (open === 'count' ? ANY_AESTHETIC : aestheticOf(call, operand))),
  );

const PLOT_STEP: StepRule = { kind: (site) => (inherits(site.result, 'ggplot') ? 'plot' : undefined) };

const extending = (result: (call: Call) => Shape): Model =>
  row(assemble, { signature: 'e1:object, e2', step: PLOT_STEP }, (call) => ({
    parts: [argument(call, 'e1'), argument(call, 'e2')],
    result: result(call),
  }));

export default defineStatistics({
  rows: {
    ggplot: row(
      assemble,
      { signature: 'data:data, mapping, ...', step: { kind: 'plot', params: { mapping: 'mapping' } } },
      start,
    ),
    'qplot quickplot': plotting('x:quoted, y:quoted, ...:quoted, data:data'),
    '+.gg': extending(sum),
    '%+%': extending(sum),
    '%+replace%': returns('e1, e2', THEME),
    aes: quoting((call) => mappingFrom(call, (operand) => aestheticOf(call, operand))),
    aes_string: returns('...', (call) => mappingFrom(call, (operand) => parsedAesthetic(call, operand))),
    'aes_ aes_q': part(),
    vars: quoting((call) => facetsWith([], variablesOf(call), { quosures: quosuresOf(call) })),
    facet_wrap: faceting('facets'),
    facet_grid: faceting('rows', 'cols'),
    facet_null: faceting(),
    'plot.ggplot': rendering('x, ...', 'x', undefined, { effects: ['draws-graphics', 'invisible'], step: false }),
    'print.ggplot': compound({ signature: 'x, ...', effects: ['draws-graphics', 'prints', 'invisible'] }, (call) => {
      const plot = argument(call, 'x');
      draw(call, { views: [viewOf(plot)], result: NULL });
      return plot;
    }),
    ggsave: savingPlot('plot, device, path, ...'),
    ggplot_build: rendering('plot, ...', 'plot', OBJECT),
    ggplotGrob: rendering('x', 'x', OBJECT),
    'layer_data get_layer_data': rendering('plot, ...', 'plot', someFrame()),
    ggplot_gtable: part(),
    'last_plot get_last_plot': returns('', orNull(OBJECT)),
  },
  reexports: { grid: ['unit', 'arrow'], scales: ['alpha'] },
});
