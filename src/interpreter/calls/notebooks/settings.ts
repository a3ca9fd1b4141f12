/** Reading and changing knitr's settings. */
import { NULL, scalar, type Shape, truthOf } from '../../../../lattice/index.js';
import type { Expr } from '../../../flowr/syntax.js';
import { changeDirectory, keepingDirectory, whereabouts } from '../../semantics/directory.js';
import { changeSession, type Context, sessionOf } from '../../state/context.js';
import type { KnitSetting, Knitting } from '../../state/knitting.js';
import type { Cell } from '../../state/scope.js';
import type { Session, Whereabouts } from '../../state/session.js';

export const OPEN = scalar('bool');

export const inFolder = (folder: string): Whereabouts => ({
  directories: [folder],
  directoryLost: false,
  directoryGuessed: false,
});

export const settingCell = ({ flow }: Context, { settings }: Knitting, name: KnitSetting): Cell | undefined =>
  flow.read(settings, name);

export const settingOf = (cx: Context, knitting: Knitting, name: KnitSetting): Shape =>
  settingCell(cx, knitting, name)?.shape ?? OPEN;

export function setSetting({ flow }: Context, { settings }: Knitting, name: KnitSetting, value: Shape): void {
  const variable = settings.variable(name);
  flow.write(variable, flow.cell(variable, value));
}

export const hasExited = (cx: Context, knitting: Knitting): boolean | undefined =>
  truthOf(settingOf(cx, knitting, 'exited'));

/** Runs `body` in that directory, and comes back. */
export const within = (cx: Context, place: Whereabouts, body: () => Shape): Shape =>
  keepingDirectory(cx, () => {
    changeSession(cx, place);
    return body();
  });

/** `root.dir` is kept as the session that stands there, so that branches join it as they do the working directory. */
export function setRoot(cx: Context, knitting: Knitting, place: Whereabouts | undefined): void {
  const variable = knitting.settings.variable('root');
  cx.flow.write(variable, place && { ...cx.flow.cell(variable, NULL), setting: sessionOf(cx).with(place) });
}

/** The directory that a path leads to from another. */
export function placeOf(cx: Context, from: Whereabouts, node: Expr, path: Shape): Whereabouts {
  let place = from;
  within(cx, from, () => {
    changeDirectory(cx, node, path);
    place = whereabouts(cx);
    return NULL;
  });
  return place;
}

/** Where a chunk runs, and where the files that it names are looked for. */
export function inputDirectory(cx: Context, knitting: Knitting): Whereabouts {
  const cell = settingCell(cx, knitting, 'root');
  const root = cell?.setting as Session | undefined;
  if (!root) return knitting.folder;
  const { directories, directoryLost, directoryGuessed } = (
    cell?.partial ? root.join(root.with(knitting.folder)) : root
  ).parts;
  return { directories, directoryLost, directoryGuessed };
}
