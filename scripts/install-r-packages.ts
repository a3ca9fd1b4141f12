/** Installs R and the packages that the samples and the fuzzer use: from Debian with apt, from conda-forge with micromamba. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { fuzzedPackages } from '../property-tests/dialects.js';
import { CONDA_PREFIX, type Distribution, packagesFor } from '../test/support/packages.js';

function run(command: string, ...args: string[]): void {
  execFileSync(command, args, { stdio: 'inherit' });
}

function apt(...args: string[]): void {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  if (process.getuid?.() === 0) run('env', ...command);
  else run('sudo', 'env', ...command);
}

const needed = (distribution: Distribution): string[] => [
  ...new Set([...packagesFor(distribution), ...fuzzedPackages(distribution)]),
];

const debian = needed('debian').map((name) => `r-cran-${name.toLowerCase()}`);
apt('update');
apt('install', '-y', '--no-install-recommends', 'r-base-core', 'r-recommended', ...debian);

const conda = needed('conda').map((name) => `r-${name.toLowerCase()}`);
const action = existsSync(path.join(CONDA_PREFIX, 'conda-meta')) ? 'install' : 'create';
// An old sqlite, which the solver would pick, overwrites the library that sf needs.
run('micromamba', action, '-y', '-q', '-p', CONDA_PREFIX, '-c', 'conda-forge', 'r-base', 'sqlite>=3.45', ...conda);
