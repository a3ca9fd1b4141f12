/**
 * Keeps two batches off one file. Each puts a claim with a name of its own beside the file and then looks for others', so
 * that clearing away the claim of a killed batch can never hit a live one.
 */
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../../src/project/errors.js';
import { destinationOf, mayWrite, writing } from '../target/write.js';

const RENEW_MS = 2000;
/** Only its age tells of a claim from another machine, or one whose process id has been given out again. */
const EXPIRY_MS = 30_000;
const RETRY_MS = 200;
const CLAIM = /^\.(.+)\.(\d+)@([^@]*)\.lock$/;

const HOST = encodeURIComponent(hostname());

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed process answers until its parent has collected it. Linux shows it in the state Z.
    const status = `/proc/${pid}/status`;
    return !existsSync(status) || !/^State:\s+Z/m.test(readFileSync(status, 'utf8'));
  } catch (error) {
    return errorCode(error) !== 'ESRCH';
  }
}

/** Who else holds the file, if anyone does. Removes the claims that have lapsed. */
function rivalOf(file: string, ownClaim: string): string | undefined {
  // The clock of the file system, which all machines share.
  const now = statSync(ownClaim).mtimeMs;
  for (const name of readdirSync(dirname(file))) {
    const [, claimed, pid, host] = CLAIM.exec(name) ?? [];
    const claim = join(dirname(file), name);
    if (claimed !== basename(file) || claim === ownClaim) continue;
    const renewed = statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (now - renewed < EXPIRY_MS && (host !== HOST || isRunning(Number(pid)))) return `process ${pid} on ${host}`;
    rmSync(claim, { force: true });
  }
  return undefined;
}

/** Holds the file until the process ends. `onRival` hears once that another batch has it, and may throw instead of waiting. */
export async function lock(path: string, onRival: (rival: string) => void): Promise<void> {
  const file = writing(path, () => destinationOf(path));
  if (!mayWrite(dirname(file))) return;
  const claim = join(dirname(file), `.${basename(file)}.${process.pid}@${HOST}.lock`);
  const renew = (): void => writeFileSync(claim, 'shapeflow batch\n');
  const release = (): void => rmSync(claim, { force: true });
  process.on('exit', release);
  for (let tries = 1; ; tries++) {
    const rival = writing(path, () => (renew(), rivalOf(file, claim)));
    if (rival === undefined) break;
    release();
    // At the first try, two that start together may both step back.
    if (tries === 2) onRival(rival);
    await sleep(RETRY_MS * (0.5 + Math.random()));
  }
  setInterval(() => {
    try {
      renew();
    } catch {
      // If the claim lapses, the journal still notices another writer.
    }
  }, RENEW_MS).unref();
}
