/** Real R, in three forms. Each evaluates one call of observe.R's function and gives back its JSON. */
import { execFile, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { rString } from './instrument.js';

export interface Runner {
  /** `args` is R code: a program's files and its number of sites. */
  run(args: string): Promise<string>;
  close(): Promise<void>;
}

// The path also holds from the fuzzer's bundle, which lies as deep as this file.
const OBSERVER = readFileSync(new URL('../../test/support/observe.R', import.meta.url), 'utf8');

export const DEFAULT_RSCRIPT = process.env.RSCRIPT ?? 'Rscript';
// Compiling functions that run once costs more than it saves.
const R_ENVIRONMENT = { ...process.env, LC_ALL: 'C.UTF-8', TZ: 'UTC', R_ENABLE_JIT: '0' };

/** A running R, which has observe.R's function as the option `shapeflow.run`. */
interface Session {
  /** Gives the string that the code computes. */
  evaluate(code: string): Promise<string>;
  close(): void;
}

async function startWebR(): Promise<Session> {
  const { WebR } = await import('webr');
  // From its small default heap, R collects garbage several times per program.
  const webR = new WebR({ interactive: false, REnv: { R_NSIZE: '3000000', R_VSIZE: '64M' } });
  await webR.init();
  await webR.evalRVoid(`compiler::enableJIT(0); options(shapeflow.run = ${OBSERVER})`);
  return {
    evaluate: (code) => webR.evalRString(code, { captureConditions: false, captureGraphics: false }),
    close: () => webR.close(),
  };
}

const ANSWERED = 'shapeflow has an answer';

/** Code and answers travel in files, since programs print what they like. A line on stdin asks for the next answer. */
function startRscript(command: string, packages: readonly string[], attached: readonly string[]): Session {
  const folder = mkdtempSync(path.join(tmpdir(), 'shapeflow-r-'));
  const inFolder = (name: string): string => path.join(folder, name);
  writeFileSync(
    inFolder('driver.R'),
    `options(shapeflow.run = ${OBSERVER})
     for (name in c(${packages.map(rString).join()})) loadNamespace(name)
     for (name in c(${attached.map(rString).join()})) library(name, character.only = TRUE)
     # A backtrace costs more than the program that failed.
     options("rlang:::disable_trace_capture" = TRUE, readr.num_threads = 1L, readr.show_col_types = FALSE)
     local({
       requests <- file("stdin", "r")
       while (length(readLines(requests, 1L))) {
         writeLines(eval(parse("request.R", encoding = "UTF-8")), "answer.json", sep = "", useBytes = TRUE)
         cat("\\n${ANSWERED}\\n")
       }
     })`,
  );
  // R's own temporary folder lies in ours, and so goes with it even if R is killed.
  const env = { ...R_ENVIRONMENT, TMPDIR: folder, R_NSIZE: '3000000', R_VSIZE: '64M', R_DATATABLE_NUM_THREADS: '1' };
  const child = spawn(command, ['--vanilla', 'driver.R'], { cwd: folder, env });
  const close = (): void => {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  let complaints = '';
  child.stderr.on('data', (text: Buffer) => (complaints = (complaints + text.toString()).slice(-500)));
  // If R has died, the end of its output says so.
  child.stdin.on('error', () => undefined);
  const output = createInterface(child.stdout)[Symbol.asyncIterator]();
  const closed = new Promise((resolve) => child.on('close', resolve));
  child.on('error', ({ message }) => (complaints = message));
  return {
    close,
    async evaluate(code) {
      writeFileSync(inFolder('request.R'), code);
      child.stdin.write('\n');
      for (let line = await output.next(); !line.done; line = await output.next()) {
        if (line.value === ANSWERED) return readFileSync(inFolder('answer.json'), 'utf8');
      }
      await closed;
      throw new Error(`R ended: ${complaints.trim()}`);
    },
  };
}

interface Job {
  readonly args: string;
  readonly resolve: (json: string) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * An R that starts on first use and serves any number of programs, one after another. Those that are asked for
 * together share one call into R, which costs more than a small program does.
 */
function sessionRunner(start: () => Session | Promise<Session>, timeoutMs: number): Runner {
  let session: Promise<Session> | undefined;
  let turn = Promise.resolve();
  const waiting: Job[] = [];
  const close = async (): Promise<void> => {
    const closing = session;
    session = undefined;
    (await closing?.catch(() => undefined))?.close();
  };
  const evaluate = async (code: string): Promise<string> => {
    const r = await (session ??= Promise.resolve(start()));
    let timer: NodeJS.Timeout | undefined;
    const timeout = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`R did not finish within ${timeoutMs} ms`)), timeoutMs);
    });
    try {
      return await Promise.race([r.evaluate(code), timeout]);
    } catch (error) {
      // Whatever stopped the observer may have left the session unusable.
      await close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  };
  const serve = async (jobs: readonly Job[]): Promise<void> => {
    try {
      const answers = await evaluate(`getOption("shapeflow.run")(${jobs.map(({ args }) => `list(${args})`).join()})`);
      answers.split('\n').forEach((answer, i) => jobs[i]?.resolve(answer));
    } catch (error) {
      if (jobs.length === 1) return jobs[0]?.reject(error);
      // Halving finds the program that is to blame.
      const half = jobs.length >> 1;
      await serve(jobs.slice(0, half));
      await serve(jobs.slice(half));
    }
  };
  return {
    close,
    run: (args) =>
      new Promise((resolve, reject) => {
        if (waiting.push({ args, resolve, reject }) > 1) return;
        turn = turn.then(() => setImmediate()).then(() => serve(waiting.splice(0)));
      }),
  };
}

/** Starting takes seconds, so the test files of one worker share it, and it ends with the worker. */
const SHARED_WEBR: Runner = { ...sessionRunner(startWebR, 600_000), close: () => Promise.resolve() };

/** R with its base packages, inside Node. */
export const webRRunner = (timeoutMs?: number): Runner =>
  process.env.VITEST && timeoutMs === undefined ? SHARED_WEBR : sessionRunner(startWebR, timeoutMs ?? 120_000);

/**
 * An installed R, in one process for all programs. Their packages must be named, and are loaded first: the options
 * that a package sets when it loads would be cleared with those of the program that loaded it. Those that every
 * program attaches may stay `attached`, which saves a third of a small program's time.
 */
export const nativeRunner = (command: string, packages: readonly string[], attached: readonly string[] = []): Runner =>
  sessionRunner(() => startRscript(command, packages, attached), 300_000);

/** An installed R, in a new process for each program. */
export function rscriptRunner(command = DEFAULT_RSCRIPT): Runner {
  return {
    close: () => Promise.resolve(),
    async run(args) {
      const folder = mkdtempSync(path.join(tmpdir(), 'shapeflow-r-'));
      const [driver, answer] = [path.join(folder, 'driver.R'), path.join(folder, 'answer.json')];
      try {
        writeFileSync(driver, `writeLines((${OBSERVER})(list(${args})), ${rString(answer)}, useBytes = TRUE)\n`);
        const options = { cwd: folder, env: R_ENVIRONMENT, timeout: 600_000, maxBuffer: 2 ** 26 };
        await promisify(execFile)(command, ['--vanilla', '-e', `source(${rString(driver)})`], options);
        return readFileSync(answer, 'utf8');
      } finally {
        rmSync(folder, { recursive: true, force: true });
      }
    },
  };
}
