/** The drivers' cases against GNU make and bash, with a stand-in for Rscript that only prints its start. */
import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAKEFILES, SHELL_SCRIPTS } from '../project/driver-cases.js';
import { layOut } from '../project/folder.js';

const STAND_IN =
  '#!/bin/sh\n[ "$1" = --vanilla ] && shift\n[ "$PWD" = "$TOP" ] || at="${PWD#$TOP/}: "\necho "> $at$*"\n';

function outputOf(files: Record<string, string>, program: string, ...args: string[]): string {
  const cwd = layOut({ ...files, 'bin/Rscript': STAND_IN });
  chmodSync(`${cwd}/bin/Rscript`, 0o755);
  return execFileSync(program, args, {
    cwd,
    env: { PATH: `${cwd}/bin:${process.env.PATH}`, TOP: cwd },
    encoding: 'utf8',
  });
}

const found = (pattern: RegExp, text: string) => [...text.matchAll(pattern)].map(([, start]) => start);

test.each(MAKEFILES)('make agrees on $title', ({ files, starts }) => {
  const planned = outputOf(files, 'make', '-n').replace(/ *\\\n\s*/g, ' ');
  expect(found(/Rscript (?:--vanilla )?(.*)/g, planned)).toEqual(starts.map((start) => start.replace(/^\w+: /, '')));
  expect(found(/^> (.*)/gm, outputOf(files, 'make'))).toEqual(starts);
});

test.each(SHELL_SCRIPTS)('bash agrees on $title', ({ files, starts }) => {
  expect(found(/^> (.*)/gm, outputOf(files, 'bash', 'run.sh'))).toEqual(starts);
});
