/** Between the protocol's URIs and the analysis's paths, which have `/` and a capital drive letter on every system. */
import { posix } from 'node:path';
import { URI } from 'vscode-uri';
import { attempt } from '../../src/project/file-tree.js';

const DRIVE = /^\/([a-z]):(?=\/|$)/i;

/** `undefined` for anything but a file. Editors differ in the case of a drive and in whether they escape its colon. */
export function pathOfUri(uri: string, onWindows = process.platform === 'win32'): string | undefined {
  const parsed = attempt(() => URI.parse(uri, true));
  if (parsed?.scheme !== 'file') return undefined;
  const path = posix
    .normalize(parsed.path)
    .replace(/(?<=[^:])\/$/, '')
    .replace(DRIVE, (whole, letter: string) => (onWindows ? `${letter.toUpperCase()}:` : whole));
  return onWindows && !/^(?:localhost)?$/.test(parsed.authority) ? `//${parsed.authority}${path}` : path;
}

export const uriOfPath = (path: string): string => URI.file(path).toString();
