/** Rows for functions that end a pipeline in a table or a plot. */
import { type Names, NULL, type Shape, stringOf, truthOf, unknown } from '../../../../lattice/index.js';
import type { Arg, Call } from '../../call.js';
import { type Model, resultOf } from '../../model.js';
import { draw, type View, viewOf } from '../../operations/draw.js';
import { row } from '../../operations/operation.js';
import { given } from '../../operations/traced.js';
import { mayBeGiven } from '../../shared/cells.js';
import { words } from '../../shared/text.js';
import type { StepSite } from '../../step.js';
import type { Result } from '../fits/results.js';

export const RENDERED = unknown('a table or plot that the script wrote');

/** `hist(x, plot = FALSE)` and its like. */
const onlyComputes = (site: StepSite): boolean =>
  site.dots.some(
    ({ name, value }) => /^plot(\.?it)?$/.test(name ?? '') && value && truthOf(site.shape(value)) === false,
  );

/** An argument is not evaluated just to be shown, since it may be meant for the columns of another. */
const UNSEEN = unknown('an argument of a plot or table');

/** The only columns of `data` that a call shows, if that is known. */
export type Shown = (call: Call) => Names | undefined;

/** A row that may show all of each argument. */
function showing(traits: Pick<Model, 'signature' | 'effects' | 'step'>, result?: Result, shown?: Shown): Model {
  return row(draw, { ...traits, wholeUnions: typeof result !== 'function' }, (call) => {
    const view = (arg: Arg): View => {
      const value = given(call, arg, UNSEEN);
      return shown && arg === call.arg('data') ? { of: value, reads: shown(call) } : viewOf(value);
    };
    return { views: call.traces ? call.args.map(view) : [], result: resultOf(result, call) };
  });
}

export const NEW_PLOT = {
  effects: ['draws-graphics'],
  step: { kind: (site) => (onlyComputes(site) ? undefined : 'plot') },
} as const satisfies Partial<Model>;

/** What adds to the current plot is no step of its own. */
export const ADDITION = {
  effects: ['draws-graphics', 'invisible'],
  step: { kind: 'plot', figure: 'adds' },
} as const satisfies Partial<Model>;

export const drawing = (signature: string, result?: Result): Model => showing({ signature, ...NEW_PLOT }, result);

export const annotating = (signature: string, result?: Result): Model => showing({ signature, ...ADDITION }, result);

/** A function that acts on the graphics device and draws nothing. */
export const onDevice = (signature: string, result?: Result, figure?: 'opens' | 'closes'): Model => ({
  ...annotating(signature, result),
  step: figure && { kind: 'webr-opaque', figure },
});

export const tabulating = (signature: string, result?: Result, shown?: Shown): Model =>
  showing({ signature, step: { kind: 'table' } }, result, shown);

/** The files that an argument stands for, if any. */
type PathRule = (given: Shape, call: Call) => Shape | readonly Shape[] | undefined;

const pathUnlessEmpty: PathRule = (given) => (stringOf(given) === '' ? undefined : given);

/** The same function, writing to the file that its formal with the role `written` names. */
export function saving(model: Model, pathOf = pathUnlessEmpty): Model {
  const formal = /([\w.]+):[\w+]*written/.exec(model.signature)?.[1] ?? '';
  return {
    ...model,
    effects: [...(model.effects ?? []), 'file', 'writes'],
    step: model.step && { ...model.step, params: { path: formal } },
    result(call) {
      const path = mayBeGiven(call, formal) ? pathOf(call.shape(formal), call) : undefined;
      for (const one of [path ?? []].flat()) call.writeFile(one, RENDERED);
      return resultOf(model.result, call);
    },
  };
}

/** A function that opens a graphics device on the file of that formal. */
export const device = (formal: string, result: Shape = NULL): Model =>
  saving(onDevice(`${formal}:resource+written, ...`, result, 'opens'));

/** For a function that takes a folder in `path`. */
export const inFolder = (file: Shape, call: Call): Shape =>
  mayBeGiven(call, 'path') ? call.delegate('base::file.path', [{ shape: call.shape('path') }, { shape: file }]) : file;

/** The names that join each prefix with each suffix. */
export const combine = (prefixes: string, suffixes: string): string =>
  words(prefixes)
    .flatMap((prefix) => words(suffixes).map((suffix) => `${prefix}_${suffix}`))
    .join(' ');
