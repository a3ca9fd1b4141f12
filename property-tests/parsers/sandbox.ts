/** Reads inputs in a process of its own, which is replaced when one of them breaks it. */
import { type ChildProcess, fork } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { build, type Plugin } from 'esbuild';
import type { Input } from './readings.js';

/** For one input: seconds of processor time, and resident memory. */
export interface Caps {
  readonly seconds: number;
  readonly megabytes: number;
}

export interface Outcome {
  /** What the user is told. */
  readonly messages: readonly string[];
  readonly failure?: string;
  readonly seconds: number;
}

/** Several times what 256 KiB of sound R code take. */
export const CAPS: Caps = { seconds: 15, megabytes: 1024 };
/** A process that waits for ever uses no processor time. */
const STALL_MS = 240_000;

export class Sandbox {
  private child?: ChildProcess;
  private variables: NodeJS.ProcessEnv = {};

  private constructor(private readonly folder: string) {}

  /** Bundles the sources, from the root of the repository. */
  static async create(plugins: Plugin[] = []): Promise<Sandbox> {
    // Inside the project, the bundle finds its packages.
    mkdirSync('.cache', { recursive: true });
    const folder = mkdtempSync(path.resolve('.cache/parsers-'));
    await build({
      entryPoints: ['property-tests/parsers/worker.ts'],
      bundle: true,
      splitting: true,
      platform: 'node',
      format: 'esm',
      packages: 'external',
      logLevel: 'error',
      outdir: folder,
      plugins,
    });
    symlinkSync(path.resolve('src/models/generated'), `${folder}/generated`, 'junction');
    copyFileSync('src/project/formats/decoders.mjs', `${folder}/decoders.mjs`);
    return new Sandbox(folder);
  }

  read(input: Input, caps = CAPS): Promise<Outcome> {
    const child = (this.child ??= fork(`${this.folder}/worker.js`, [this.folder], {
      env: { ...process.env, ...this.variables },
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    }));
    return new Promise((resolve) => {
      const end = ({ outcome, isSpent }: { outcome: Outcome; isSpent: boolean }): void => {
        clearTimeout(timer);
        child.removeAllListeners('message').removeAllListeners('exit');
        if (isSpent) this.restart();
        resolve(outcome);
      };
      const fail = (failure: string): void => end({ outcome: { messages: [], failure, seconds: 0 }, isSpent: true });
      const timer = setTimeout(fail, STALL_MS, 'hang: no answer');
      child.on('message', end).on('exit', (code, signal) => fail(`crash: the process ended with ${signal ?? code}`));
      child.send({ input, caps });
    });
  }

  /** The next input gets a new process, with these environment variables. */
  restart(variables = this.variables): void {
    this.variables = variables;
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }

  close(): void {
    this.restart();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
