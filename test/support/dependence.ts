/** Holds the dependence that operations claim against a shuffle in R. README.md has the format of the samples. */
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import {
  addTo,
  allSources,
  AnyOf,
  ChosenBy,
  type Dependence,
  Holding,
  MemberOf,
  type Names,
  ROWS,
  type Source,
  stringOf,
  WHOLE,
} from '../../lattice/index.js';
import type { Expr } from '../../src/flowr/syntax.js';
import { isCallTo, walk } from '../../src/flowr/walk.js';
import type { Arg, Code, FilePart } from '../../src/models/call.js';
import { possibleNames } from '../../src/models/operations/traced.js';
import { analyseProgram } from './analyse.js';
import { distributionOf, rscriptOf } from './packages.js';

/** As shuffle.R makes them. */
const TABLES: Record<string, string[]> = { a: ['id', 'g', 'h', 'x', 'y', 'w', 'm'], b: ['key', 'g', 'x', 'z'] };

const PRELUDE = Object.entries(TABLES).map(([table, columns]) => {
  const values = columns.map((name) => `${name} = ${'gh'.includes(name) ? 'sample(letters, n, TRUE)' : 'runif(n)'}`);
  return `n <- rpois(1, 20); ${table} <- data.frame(${values.join()}); rm(n);`;
});

/** By statement, then by column of its value: the raw columns that moved it. */
async function movesInR(file: string): Promise<Map<number, Map<string, Set<string>>>> {
  const args = ['--vanilla', path.join(import.meta.dirname, 'shuffle.R'), path.resolve(file)];
  const { stdout } = await promisify(execFile)(rscriptOf(distributionOf(file)), args, { cwd: tmpdir() });
  const moves = new Map<number, Map<string, Set<string>>>();
  for (const [, at, name, raw] of stdout.matchAll(/^moved\t(\d+)\t(.*)\t(.*)$/gm)) {
    const columns = moves.get(+at - 1) ?? new Map();
    moves.set(+at - 1, columns.set(name, (columns.get(name) ?? new Set()).add(raw)));
  }
  return moves;
}

async function claimsOf(code: string) {
  const told = new Map<Expr, Dependence[]>();
  const written = new Map<string | undefined, Dependence[]>();
  const onDependence = (call: Expr, dependence: Dependence, file?: FilePart) => {
    if (file) addTo(written, stringOf(file.path), dependence);
    else addTo(told, call, dependence);
  };
  const { run, scripts } = await analyseProgram(
    { 'main.R': `${PRELUDE.join(' ')}\n${code}` },
    { traces: true, onDependence },
  );
  const statements = scripts.get('main.R')?.body.filter(({ line }) => line > 1) ?? [];
  const variables = new Map<string, Expr>();
  for (const node of statements)
    if (node.kind === 'assign' && node.target.kind === 'name') variables.set(node.target.name, node.value);

  function rawColumns(node: Expr, part: Source['part']): string[] {
    if (node.kind === 'name') {
      const value = variables.get(node.name);
      if (value) return rawColumns(value, part);
      const own = Object.hasOwn(TABLES, node.name) ? TABLES[node.name] : [];
      return own.filter((name) => part === WHOLE || part === name).map((name) => `${node.name}$${name}`);
    }
    const claims = told.get(node);
    if (!claims) return insideOf(node);
    const names = part === WHOLE ? possibleNames(run.facts.shapeOf(node)) : part === ROWS ? [] : [part];
    const inputs = claims.flatMap((claim) => [...allSources(claim, names).keys()]);
    // What the members of a list come from is for property-tests/lineage.ts to judge.
    const isListed = inputs.some(({ input }) =>
      [AnyOf, ChosenBy, Holding, MemberOf].some((kind) => input instanceof kind),
    );
    return isListed ? insideOf(node) : sourcesOf(claims, names);
  }

  function insideOf(node: Expr): string[] {
    const inner: string[] = [];
    walk(node, (child) => child === node || (inner.push(...rawColumns(child, WHOLE)), false));
    return inner;
  }

  function sourcesOf(claims: readonly Dependence[], names: Names | undefined): string[] {
    return claims
      .flatMap((claim) => [...allSources(claim, names).keys()])
      .flatMap(({ input, part }) => {
        if ('path' in input) return sourcesInFile(input as FilePart, part);
        const code = 'expr' in input ? (input as Code) : (input as Arg).code;
        return code ? rawColumns(code.expr, part) : [];
      });
  }

  function sourcesInFile({ path, renamed }: FilePart, part: Source['part']): string[] {
    const claims = written.get(stringOf(path)) ?? [];
    const isKept = typeof part === 'string' && !renamed && claims.every(({ named }) => named.has(part));
    return sourcesOf(claims, part === ROWS ? [] : isKept ? [part] : undefined);
  }
  return { statements, told, rawColumns };
}

/** What is wrong with the claims about one sample. */
export async function checkDependence(file: string): Promise<string[]> {
  const code = readFileSync(file, 'utf8');
  const lines = code.split('\n');
  const [moves, { statements, told, rawColumns }] = await Promise.all([movesInR(file), claimsOf(code)]);
  return statements.flatMap((node, at) => {
    if (node.kind === 'assign' || isCallTo(node, 'library')) return [];
    const claimed = (name: string) => [...new Set(rawColumns(node, name === '*' ? WHOLE : name))].sort();
    const faults = told.has(node) ? [] : ['no operation tells of its dependence'];
    if (!moves.has(at) && claimed('*').length > 0) faults.push('nothing moves in R, so nothing is checked');
    for (const [name, raws] of moves.get(at) ?? []) {
      const missed = [...raws].filter((raw) => !claimed(name).includes(raw));
      if (missed.length > 0) faults.push(`${name} moves with ${missed.join(' ')}`);
    }
    for (const expectation of /#> (.*)/.exec(lines[node.endLine - 2])?.[1].split('; ') ?? []) {
      const [name, , ...raws] = expectation.split(' ');
      if (claimed(name).join() !== raws.sort().join())
        faults.push(`${name} is said to come from ${claimed(name).join(' ')}`);
    }
    return faults.map((fault) => `${path.basename(file)}:${node.line - 1}: ${fault}`);
  });
}
