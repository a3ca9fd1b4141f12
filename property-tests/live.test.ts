import { writeFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Snapshot } from '../src/interpreter/resume/snapshot.js';
import { LiveProject } from '../src/program/live/live-project.js';
import { Questions, Reads } from '../src/program/live/reads.js';
import { digestOf } from './live/digest.js';
import { type Session, sessions } from './live/edits.js';
import { freshAnalysis, inFolder, play } from './live/session.js';

const SEED = Number(process.env.LIVE_SEED ?? 2026);
const SESSIONS = Number(process.env.LIVE_RUNS ?? 6);
const STEPS = 12;
const SLOW = { timeout: 900_000 };

afterEach(() => vi.restoreAllMocks());

describe('after random edits', () => {
  it('the answers are those of a fresh analysis', SLOW, async () => {
    const restore = vi.spyOn(Snapshot.prototype, 'restore');
    for (const session of sessions(SEED, SESSIONS, STEPS)) expect(await play(session)).toBeUndefined();
    expect(restore.mock.calls.length).toBeGreaterThan(SESSIONS * 2);
  });

  it.each([
    ['a run resumes from its last state', () => vi.spyOn(Snapshot.prototype, 'restore').mockReturnValue()],
    ['what earlier runs leave is not compared', () => vi.spyOn(Reads.prototype, 'checkInherited').mockReturnValue()],
    ['a changed file spoils no run', () => vi.spyOn(Questions.prototype, 'askAgain').mockReturnValue()],
  ])('a planted fault is found: %s', SLOW, async (_title, plant) => {
    plant();
    let difference: string | undefined;
    for (const session of sessions(SEED, 30, STEPS)) difference ??= await play(session);
    expect(difference).toMatch(/instead of/);
  });
});

describe('a last statement that changes what an earlier one gives', () => {
  const withLast = (before: string, last: string): Session => {
    const step = { via: 'buffer', cancelAfter: undefined, cursor: undefined } as const;
    const edits = ['1', last, '2'].map((text) => ({ script: '1-make.R', place: 1, kind: 'replace', text }) as const);
    return {
      files: { '1-make.R': `${before}\n0\n0\n`, '0-first.R': 'm <- mean(1:3)\n' },
      steps: edits.map((edit) => ({ ...step, edit })),
    };
  };

  it.each([
    ['library(ggplot2); p <- ggplot(cars, aes(speed, later)) + geom_point(); print(p)', 'later <- 1'],
    [
      'library(ggplot2); library(data.table); d <- data.table(a = 1); p <- ggplot(d, aes(a, b)) + geom_point(); print(p)',
      'd[, b := a]',
    ],
    ['library(data.table); d <- cars; setkey(d, speed)', 'setDT(d)'],
    ['n <- 1; f <- readRDS("f.rds"); f(); m <- n', 'f <- function() n <<- "many"'],
    ['l <- list(); for (i in seq_len(nrow(unknown))) l[[i]] <- i', 'f <- function() other <<- 1'],
    ['library(unheardof); d <- arrange(cars, speed)', 'library(dplyr)'],
    ['NULL', 'mean <- function(x) "mine"'],
    ['d <- cars; u <- d[speed > 1, 1]', 'data.table::setDT(d)'],
  ])('%s, then %s', SLOW, async (before, last) => {
    const session = withLast(before, last);
    expect(await play(session)).toBeUndefined();
    vi.spyOn(Questions.prototype, 'askAgain').mockReturnValue();
    expect(await play(session)).toMatch(/instead of/);
  });

  it('shows that an earlier string is a secret', SLOW, async () => {
    expect(await play(withLast('word <- "hunter2hunter2"', 'connect(password = word)'))).toBeUndefined();
  });
});

describe('the work for an edit', () => {
  const numbered = (count: number): string => Array.from({ length: count }, (_, i) => `v${i} <- ${i}\n`).join('');
  const FILES = {
    'a.R': `d <- read.csv("data.csv")\n${numbered(20)}saveRDS(d, "d.rds")\nlast <- 1\n`,
    'b.R': 'one <- 1\ntwo <- readRDS("d.rds")\n',
    'c.R': 'apart <- 1\n',
    'data.csv': 'x\n1\n',
  };

  /** `ran` gives the statements that have run since it was last asked. */
  const withProject = (
    files: Session['files'],
    work: (project: LiveProject, root: string, ran: () => string[]) => Promise<void>,
  ): Promise<void> =>
    inFolder(files, (root) => {
      const places: string[] = [];
      const project = new LiveProject({
        root,
        keepMasks: true,
        onStatement: ({ script, line }) => places.push(`${script.path.slice(root.length + 1)}:${line}`),
      });
      return work(project, root, () => places.splice(0));
    });

  it('keeps the statements before it, and runs only those from it on', SLOW, () =>
    withProject(FILES, async (project, root, ran) => {
      project.setBuffer(`${root}/a.R`, FILES['a.R']);
      const [before] = (await project.whole()).entries;
      ran();
      project.setBuffer(`${root}/a.R`, FILES['a.R'].replace('last <- 1', 'last <- 2'));
      const [after] = (await project.whole()).entries;
      expect(ran()).toEqual(['a.R:23']);
      expect(after?.body.filter((statement) => !before?.body.includes(statement))).toHaveLength(1);
    }),
  );

  it('repeats the runs that a data file reaches, and no other', SLOW, () =>
    withProject(FILES, async (project, root, ran) => {
      await project.whole();
      ran();
      writeFileSync(`${root}/data.csv`, 'y\n1\n');
      project.changedOnDisk(`${root}/data.csv`);
      project.changedOnDisk(`${root}/.git/index`);
      await project.whole();
      expect(new Set(ran().map((place) => place.split(':')[0]))).toEqual(new Set(['a.R', 'b.R']));
    }),
  );

  it('stops after the statement at the cursor, also in a sourced script', SLOW, () =>
    withProject({ ...FILES, 'main.R': 'source("a.R")\nsource("b.R")\nsource("c.R")\n' }, async (project, root, ran) => {
      await project.upTo(`${root}/b.R`, FILES['b.R'], 0);
      expect(ran().slice(-3)).toEqual(['main.R:2', 'b.R:1', 'b.R:2']);
      await project.upTo(`${root}/b.R`, `${FILES['b.R']}two$x`, FILES['b.R'].length + 1);
      expect(ran()).toEqual(['main.R:2', 'b.R:1', 'b.R:2', 'b.R:3']);
    }),
  );

  it('does not wait for later statements and scripts', SLOW, () =>
    withProject(FILES, async (project, root, ran) => {
      await project.upTo(`${root}/a.R`, FILES['a.R'], FILES['a.R'].indexOf('v0'));
      expect(ran()).toEqual(['a.R:1', 'a.R:2']);
    }),
  );

  it('traces again only the runs that a value can come from', SLOW, () =>
    withProject({ ...FILES, '0.R': 'first <- 1\n' }, async (project, root, ran) => {
      const run = await project.upTo(`${root}/b.R`, FILES['b.R'], FILES['b.R'].length);
      ran();
      expect(run.makingsAt(run.workspace.script(`${root}/b.R`)?.body.slice(1) ?? [])).toHaveLength(1);
      expect(new Set(ran().map((place) => place.split(':')[0]))).toEqual(new Set(['a.R', 'b.R']));
    }),
  );

  it('keeps the runs that ended before a cancellation', SLOW, () =>
    withProject(FILES, async (project, root, ran) => {
      const stop = new AbortController();
      const throwIfAborted = (): void => {
        if (ran().includes('b.R:1')) stop.abort();
        stop.signal.throwIfAborted();
      };
      await expect(project.whole({ throwIfAborted })).rejects.toThrow('aborted');
      await project.whole();
      expect(ran()).toEqual(['b.R:1', 'b.R:2', 'c.R:1']);
    }),
  );

  it.each([
    ['a new script', 'aa.R', 'saveRDS(cars, "d.rds")\n'],
    ['the configuration', 'shapeflow.config.json', '{"data": {"data.csv": {"columns": {"z": "number"}}}}'],
    ['what Git ignores', '.gitignore', 'c.R\n'],
  ])('takes in %s', SLOW, (_title, name, text) =>
    withProject(FILES, async (project, root) => {
      const before = digestOf(await project.whole());
      writeFileSync(`${root}/${name}`, text);
      project.changedOnDisk(`${root}/${name}`);
      const after = digestOf(await project.whole());
      expect(after).toEqual(digestOf(await freshAnalysis(root, new Map())));
      expect(after).not.toEqual(before);
    }),
  );
});
