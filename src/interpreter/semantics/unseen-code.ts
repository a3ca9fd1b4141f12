/** What code that cannot be read may do to the session and the files, as far as its name and its arguments tell. */
import { constants, optionOf, type Shape, stringsOf, unknown, type Unknown } from '../../../lattice/index.js';
import { nameOrString, rootOfTarget } from '../../flowr/walk.js';
import { ONLY_DEFINES, UNMODELLED } from '../../models/shared/habits.js';
import { NESTED } from '../../models/shared/nested.js';
import { changeSession, type Context, packagesOf, sessionOf, stamped } from '../state/context.js';
import { ANY_FILE } from '../state/file-changes.js';
import type { Argument, Site } from '../state/scope.js';
import { isStatement } from '../state/syntax-facts.js';
import { forgetColumns } from '../state/tables.js';
import { forgetData } from './binding.js';
import { noteChange } from './files.js';
import { changeFiles } from './folders.js';
import { callUnknownFunction } from './unknown-calls.js';

const PROGRAM = /\.(py|sh|do|jl|m|pl|sas|bat|ps1|ipynb)$/i;
const COMPRESSED = /\.(gz|bz2|xz)$/;
const FILE = /^[^\n]*\w\.[A-Za-z]\w{0,7}$/;
const FOLDER_FORMAL = /dir|folder|path/i;

const REWRITTEN = unknown('a file that code which could not be followed may have replaced');

/** A script runs in this process, and cannot be read. */
export function runUnseenScript(cx: Context, path: Shape | undefined, { node, scope }: Site): Unknown {
  const lost = stamped(cx, unknown('a sourced script that could not be followed may define it'), node);
  changeSession(cx, { packages: packagesOf(cx).withUnknown, ranUnseenScript: true, directoryGuessed: true });
  cx.position.process.seedSettled = true;
  forgetData(cx, scope, lost);
  const { prefix = '', suffix = '' } = (path && optionOf(path, 'vector')?.affixes) ?? {};
  if (!ONLY_DEFINES.test(prefix) && !ONLY_DEFINES.test(suffix)) noteChange(cx, node, ANY_FILE, REWRITTEN);
  return lost;
}

/** The files that the arguments name, those that they unpack to, and all in a folder that they name. */
function rewriteNamedFiles(cx: Context, args: readonly Argument[], { node }: Site): void {
  for (const { name = '', value } of args) {
    const texts = stringsOf(value);
    const paths = texts?.flatMap((text) => {
      if (FILE.test(text)) return text.replace(COMPRESSED, '');
      return FOLDER_FORMAL.test(name) ? `${text}/*` : [];
    });
    if (paths?.length) changeFiles(cx, node, 'replaces', constants(paths));
    const ending = !texts && value?.kind === 'vector' ? value.affixes?.suffix : undefined;
    if (ending && FILE.test(ending))
      changeFiles(cx, node, 'replaces', constants([`*${ending.replace(COMPRESSED, '')}`]));
  }
}

/** Calls a function that has neither source nor model. `name` is without its package. */
export function callUnmodelled(
  cx: Context,
  name: string,
  qualified: string,
  args: readonly Argument[],
  site: Site,
): Shape {
  const { node } = site;
  const isOutput =
    UNMODELLED.rendersOutput.test(name) &&
    node.parent?.kind === 'assign' &&
    nameOrString(rootOfTarget(node.parent.target)) === 'output';
  const renderer = isOutput ? cx.models.exported('shiny', 'renderUI') : undefined;
  if (renderer) return cx.apply(renderer, args, site);
  const shown = node.kind === 'call' && node.callee.kind === 'name' && node.callee.namespace ? qualified : name;
  const value =
    UNMODELLED.readsNested.test(name) || UNMODELLED.readsNested.test(qualified)
      ? NESTED
      : unknown(`call to unmodelled function \`${shown}\``);
  const result = callUnknownFunction(cx, value, args, site, name);
  if (!cx.flow.alive) return result;
  const forEffects = isStatement(site.node);
  const first = args[0]?.value;
  const givenProgram = forEffects && stringsOf(first)?.some((text) => PROGRAM.test(text));
  if (UNMODELLED.runsScript.test(name)) runUnseenScript(cx, first, { ...site, scope: site.scope.home });
  else if (UNMODELLED.runsProgram.test(name) || UNMODELLED.runsProgram.test(qualified) || givenProgram)
    noteChange(cx, site.node, ANY_FILE, REWRITTEN);
  else if (UNMODELLED.unpacks.test(name) && !args.some((arg) => FOLDER_FORMAL.test(arg.name ?? '')))
    noteChange(cx, site.node, ANY_FILE, REWRITTEN);
  else if (UNMODELLED.writesFile.test(name)) rewriteNamedFiles(cx, args, site);
  else if (forEffects && first && UNMODELLED.changesTable.test(name)) forgetColumns(cx, first, true);
  return result;
}

/** A function of a script that could not be read is called for its effects: it may write the files that it is told of. */
export function writeAsHelperMight(cx: Context, args: readonly Argument[], site: Site): void {
  if (cx.flow.alive && sessionOf(cx).parts.ranUnseenScript && isStatement(site.node)) rewriteNamedFiles(cx, args, site);
}
