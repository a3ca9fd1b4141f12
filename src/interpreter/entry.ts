/** What the project's layout runs before and after an entry script, or in its place. */
import type { Shape } from '../../lattice/index.js';
import { lookAhead } from '../flowr/look-ahead.js';
import type { Expr, Script } from '../flowr/syntax.js';
import { isCallTo } from '../flowr/walk.js';
import { DEFAULT_PACKAGES } from '../models/table.js';
import { type App, appOf } from '../project/layouts/app.js';
import { filesIn } from '../project/layouts/folder.js';
import { isCodeFile, type OwnPackage, packageAround, packageOfCode } from '../project/layouts/package.js';
import { profileFor } from '../project/layouts/profile.js';
import { parentOf } from '../project/paths.js';
import { renderEntry } from './calls/notebooks/rendering.js';
import { runScript } from './calls/scripts.js';
import { attachNamed } from './intrinsics/imports.js';
import { attachOwnPackage, namespaceOf, ownPackage } from './intrinsics/namespaces.js';
import { buildPendingPlan } from './intrinsics/plans/build.js';
import { runApps, serve } from './intrinsics/reactives.js';
import { inDirectory } from './semantics/directory.js';
import { changeSession, type Context, packagesOf } from './state/context.js';
import { assignedIn, namesIn, namesUsedIn } from './state/syntax-facts.js';

function runGlobally(cx: Context, script: Script): Shape {
  const { global } = cx.position.process;
  return cx.workspace.notebooks.of(script) ? renderEntry(cx, script, global) : runScript(cx, script, global, true);
}

/** R attaches its default packages after the profile, so that they mask those which the profile attaches. */
function runProfile(cx: Context, entry: Script): void {
  const profile = profileFor(cx.workspace, cx.workspace.startDirectory(entry));
  if (!profile || profile === entry) return;
  const later = DEFAULT_PACKAGES.filter((name) => name !== 'base' && name !== 'methods');
  const before = packagesOf(cx);
  inDirectory(cx, parentOf(profile.path), () => runGlobally(cx, profile));
  if (packagesOf(cx) === before) return;
  const named = later.filter((name) => !profile.body.some((statement) => namesIn(statement).has(name)));
  changeSession(cx, {
    packages: named.reduceRight((path, name) => path.detaching(name).attaching(name), packagesOf(cx)),
  });
}

function runApp(cx: Context, { folder, scripts, server }: App): void {
  changeSession(cx, { directories: [folder], inherits: false });
  attachNamed(cx, ['shiny']);
  for (const path of scripts) {
    const script = cx.workspace.script(path);
    const [value, node] = [script && runGlobally(cx, script), script?.body.at(-1)];
    const isHandedOver = isCallTo(node, 'shinyServer');
    if (path === server && value && node && !isHandedOver)
      serve(cx, value, { node, scope: cx.position.process.global, direct: false });
  }
}

/** testthat runs a test with the whole package in reach, after the helpers beside it. */
function prepareTest(cx: Context, own: OwnPackage, entry: Script, node: Expr): void {
  const folder = parentOf(entry.path);
  attachNamed(cx, ['testthat']);
  attachOwnPackage(cx, own, node, true);
  for (const name of filesIn(cx.workspace, entry, folder).filter((file) => /^(helper|setup).*\.[rR]$/.test(file))) {
    const helper = cx.workspace.script(`${folder}/${name}`);
    if (helper && helper !== entry) runGlobally(cx, helper);
  }
}

/** It calls a function that only the package has, and loads nothing itself: a master script does that (assumption A7). */
function countsOnPackage(
  { workspace, models }: Pick<Context, 'workspace' | 'models'>,
  own: OwnPackage,
  entry: Script,
): boolean {
  const called = namesUsedIn(entry);
  if (!own.namespace || entry.text.includes(own.name) || [...called].some((name) => /source$|^load_all$/.test(name)))
    return false;
  const [file] = filesIn(workspace, entry, `${own.folder}/R`).filter(isCodeFile);
  const code = file === undefined ? undefined : workspace.script(`${own.folder}/R/${file}`);
  const assigned = new Set(entry.body.flatMap(assignedIn));
  const isOwn = (name: string): boolean =>
    code !== undefined && workspace.assignmentsBeside(code, name).some(({ isFunction }) => isFunction);
  return [...called].some((name) => !assigned.has(name) && isOwn(name) && !models.resolve(name));
}

/** Gives whether that has run the entry too. */
function loadPackageFor(cx: Context, entry: Script): boolean {
  const own = packageAround(cx.workspace, parentOf(entry.path));
  if (!own) return false;
  const isTest = parentOf(entry.path) === `${own.folder}/tests/testthat`;
  const { workspace, models } = cx;
  const isAttached =
    packageOfCode(workspace, entry.path) !== undefined ||
    (!isTest && lookAhead(entry, 'counts on its package', (now) => countsOnPackage({ workspace, models }, own, now)));
  // Loaded at its first `::`, it might be loaded on some paths only, and so again and again.
  const isNamed =
    lookAhead(entry, 'names its package', ({ text }) => text.includes(`${own.name}::`) && !text.includes('load_all')) &&
    ownPackage(cx, own.name, entry) === own;
  const node = isAttached || isTest || isNamed ? cx.workspace.parseComputed('loadNamespace()')?.body[0] : undefined;
  if (!node) return false;
  if (isAttached) attachOwnPackage(cx, own, node, true);
  else if (isTest) prepareTest(cx, own, entry, node);
  else namespaceOf(cx, own, node);
  return cx.seen.scripts.has(entry);
}

/** Runs the code that has waited for the script's end. */
export function endEntry(cx: Context): void {
  buildPendingPlan(cx);
  runApps(cx);
}

/** `runPlainly` is for an entry that is just its statements, one after another. */
export function runEntry(cx: Context, entry: Script, runPlainly?: () => void): void {
  runProfile(cx, entry);
  const app = appOf(cx.workspace, entry);
  if (app) runApp(cx, app);
  else if (!loadPackageFor(cx, entry)) {
    if (runPlainly && !cx.workspace.notebooks.of(entry) && !cx.seen.scripts.has(entry)) runPlainly();
    else runGlobally(cx, entry);
  }
  endEntry(cx);
}
