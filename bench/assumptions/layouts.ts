/** Breaches of the assumptions on plans, packages, start-up files and lineage, as far as syntax shows them. */
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Expr } from '../../src/flowr/syntax.js';
import { calleeName, containsNode, isCallTo, nameOrString, walk } from '../../src/flowr/walk.js';
import { UNMODELLED } from '../../src/models/shared/habits.js';
import { functionOf, isFirst, stringOf, type Surroundings, type SyntaxProbe } from './syntax.js';

const foldersAbove = (file: string): string[] =>
  file === path.dirname(file) ? [] : [path.dirname(file), ...foldersAbove(path.dirname(file))];

/** The text of the nearest file of that name, from the script's folder upward. */
function nearestText({ script }: Expr, name: string): string | undefined {
  const file = foldersAbove(script.path)
    .map((folder) => path.join(folder, name))
    .find(existsSync);
  return file && readFileSync(file, 'utf8');
}

const firstArgument = (node: Expr): Expr | undefined => (node.kind === 'call' ? node.args[0]?.value : undefined);
const folderName = ({ script }: Surroundings): string => path.basename(path.dirname(script.path));

function definedAtTop({ script }: Surroundings): string[] {
  return [...new Set(script.body.flatMap((node) => (node.kind === 'assign' ? (nameOrString(node.target) ?? []) : [])))];
}

/** The first arguments and the labels in the calls of targets, tarchetypes and drake that declare something. */
function declaredTargets({ script }: Surroundings): string[] {
  const names: string[] = [];
  walk(script.body, (node) => {
    if (node.kind !== 'call' || !/^tar_(?!read|load)|^drake_plan$/.test(calleeName(node) ?? '')) return;
    names.push(nameOrString(firstArgument(node)) ?? '', ...node.args.map(({ name = '' }) => name));
  });
  return names;
}

export const LAYOUT_PROBES: readonly SyntaxProbe[] = [
  {
    number: 'A28',
    among: 'targets that are read by name',
    counted: 'no plan of the project declares',
    breaks(node, _, project) {
      const name = isCallTo(node, 'tar_read', 'tar_load', 'readd', 'loadd') && nameOrString(firstArgument(node));
      return name ? !project.some((other) => declaredTargets(other).includes(name)) : undefined;
    },
  },
  {
    number: 'A29',
    among: "scripts that attach their project's package",
    counted: 'also install it from elsewhere',
    breaks(node, { script }) {
      const own = isFirst(node) && /^Package:\s*(\S+)/m.exec(nearestText(node, 'DESCRIPTION') ?? '')?.[1];
      const calls = (callee: RegExp): boolean =>
        script.body.some((statement) =>
          containsNode(
            statement,
            (call) =>
              callee.test(calleeName(call) ?? '') && nameOrString(firstArgument(call))?.split('/').at(-1) === own,
          ),
        );
      return own && calls(/^(library|require)$/) ? calls(/^install[._]/) : undefined;
    },
  },
  {
    number: 'A30',
    among: "scripts that load nothing and call a function of their package's R/",
    counted: 'call one that a script outside R/ defines too',
    breaks(node, own, project) {
      const loads = ['library', 'require', 'load_all', 'source'].some((name) => own.called.has(name));
      if (!isFirst(node) || loads || folderName(own) === 'R' || !nearestText(node, 'DESCRIPTION')) return undefined;
      const calledFrom = (inPackage: boolean): string[] =>
        project
          .filter((other) => other !== own && (folderName(other) === 'R') === inPackage)
          .flatMap(definedAtTop)
          .filter((name) => own.called.has(name) && !own.values.has(name));
      const provided = calledFrom(true);
      return provided.length > 0 ? calledFrom(false).some((name) => provided.includes(name)) : undefined;
    },
  },
  {
    number: 'A31',
    among: "projects with renv's or packrat's start-up script",
    counted: 'it assigns at the start of a line',
    breaks(node, own, project) {
      if (!isFirst(node) || own !== project.find(({ script }) => script.body.length > 0)) return undefined;
      const text = nearestText(node, 'renv/activate.R') ?? nearestText(node, 'packrat/init.R');
      return text === undefined ? undefined : /^[\w.]+ *(<<?-|=)/m.test(text);
    },
  },
  {
    number: 'A32',
    among: 'listings of a folder of scripts, in scripts that call `source`',
    counted: 'the folder has two scripts that define one name, and that locales sort differently',
    breaks(node, own, project) {
      if (!isCallTo(node, 'list.files', 'dir') || !/\bsource\b/.test(own.script.text)) return undefined;
      const isNamed = (other: Surroundings): boolean =>
        containsNode(node, (inner) => stringOf(inner) !== '' && path.basename(stringOf(inner)) === folderName(other));
      const listed = project.filter(isNamed);
      const clash = (a: Surroundings, b: Surroundings): boolean =>
        a.script.path < b.script.path &&
        a.script.path.localeCompare(b.script.path, 'en') > 0 &&
        definedAtTop(a).some((name) => definedAtTop(b).includes(name));
      return listed.length > 0 ? listed.some((a) => listed.some((b) => clash(a, b))) : undefined;
    },
  },
  {
    number: 'A33',
    among: 'top-level functions',
    counted: 'read or fetch data, though neither their name nor a formal tells of it',
    breaks(node) {
      const fn = node.parent ? undefined : functionOf(node);
      if (!fn || node.kind !== 'assign') return undefined;
      const tells =
        UNMODELLED.fetchesData.test(nameOrString(node.target) ?? '') ||
        fn.parameters.some(({ name }) => /file|path|dir|folder|url|con/i.test(name.name));
      return (
        !tells && containsNode(fn, (inner) => /^(f?read|load$|download|GET$|db[A-Z])/.test(calleeName(inner) ?? ''))
      );
    },
  },
  {
    number: 'A34',
    among: 'formulas written beside `data =`',
    counted: 'take a variable from elsewhere with `$`',
    breaks(node) {
      const hasData = node.parent?.kind === 'call' && node.parent.args.some(({ name }) => name === 'data');
      return hasData && isCallTo(node, '~') ? containsNode(node, (inner) => isCallTo(inner, '$')) : undefined;
    },
  },
  {
    number: 'A35',
    among: 'calls of `try` and `tryCatch`',
    counted: "assign what an error's handler gives",
    breaks: (node) =>
      isCallTo(node, 'try', 'tryCatch')
        ? node.parent?.kind === 'assign' && node.args.some(({ name }) => name === 'error')
        : undefined,
  },
];
