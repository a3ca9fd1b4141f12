import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { describe, expect, it } from 'vitest';
import { readBaseline } from '../../cli/check/baseline.js';
import { diagnose, newFindings } from '../../src/checks/index.js';
import { runAnalysis } from '../../src/program/index.js';
import { layOut } from '../project/folder.js';
import { shapeflow } from './command.js';

describe('the text', () => {
  it('has the worst first, and ends with the verdicts', () => {
    const cwd = layOut({ 'a.R': 'x <- rnorm(1)\nread.csv("absent.csv")\nx$a', 'b.R': 'print(1 + 1)' });
    const { stdout } = shapeflow(['check', '.'], { cwd });
    expect(stdout.match(/\[[a-z-]+\]$/gm)).toEqual(['[dollar-on-atomic]', '[missing-input]', '[unseeded-random]']);
    expect(stdout).toMatch(
      / {2}a\.R: will fail at line 3: .*\n {4}and may fail before that, at line 2: .*\n {2}b\.R: no failure found; all 2 calls checked\n$/,
    );
  });
});

describe('a new finding', () => {
  const found = async (code: string) => diagnose(await runAnalysis('main.R', { cwd: layOut({ 'main.R': code }) }));
  const old = 'd <- cars\nslow <- d[, "sped"]';

  it.each([
    ['moved lines', `# Notes\n\n${old}`, []],
    ['a new layout', "d <- cars\nslow = d[ ,\n  'sped'] # mph", []],
    ['other columns', 'd <- cars\nd$kmh <- 1\nslow <- d[, "sped"]', []],
    ['another slip', `${old}\nd[, "dits"]`, [3]],
    ['a copy of the slip above it', 'd <- cars\nfast <- d[, "sped"]\nslow <- d[, "sped"]', [2]],
  ])('after %s', async (_, code, lines) => {
    expect(newFindings(await found(old), await found(code)).map(({ line }) => line)).toEqual(lines);
  });

  it('is no other for another password', async () => {
    const withPassword = (text: string) => found(`f <- function(a) a\nf(1, password = "${text}")`);
    const [one, other] = [await withPassword('hunter2-Xy9'), await withPassword('a-much-longer-0ne-Qz')];
    expect(one).not.toEqual([]);
    expect(one.map(({ fingerprint }) => fingerprint)).toEqual(other.map(({ fingerprint }) => fingerprint));
  });
});

describe('a baseline', () => {
  it('lets only new errors fail, from any folder', () => {
    const cwd = layOut({ '.here': '', 'code/a.R': 'cars[, "sped"]', 'code/b.R': 'x <- )' });
    expect(shapeflow(['check', '.', '--write-baseline', 'known.json'], { cwd }).status).toBe(0);
    expect(readFileSync(path.join(cwd, 'known.json'), 'utf8')).not.toContain('sped');
    const again = () => shapeflow(['check', '.', '--baseline', '../known.json', '-f', 'json'], { cwd: `${cwd}/code` });
    expect(again().status).toBe(0);
    writeFileSync(path.join(cwd, 'code/a.R'), 'trees[, "girth"]\ncars[, "sped"]');
    const { status, stdout } = again();
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({ diagnostics: [{ line: 1 }], baseline: { known: 2, gone: 0 } });
  });

  it('replaces no other file', () => {
    const cwd = layOut({ 'a.R': '1', 'notes.json': '{"mine": 1}' });
    const { status, stderr } = shapeflow(['check', 'a.R', '--write-baseline', 'notes.json'], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining('it is no baseline')]);
    expect(readFileSync(path.join(cwd, 'notes.json'), 'utf8')).toBe('{"mine": 1}');
  });

  it.each([
    [undefined, 'cannot read the baseline'],
    ['', 'b.json:1: the baseline is not valid JSON'],
    ['{"shapeflowBaseline": 1,\n"findings": [}', 'b.json:2: the baseline is not valid JSON'],
    ['{\n<<<<<<< HEAD\n', 'b.json:2: the baseline has a merge conflict'],
    ['null', 'no baseline of'],
    ['{"shapeflowBaseline": 2}', 'has version 2'],
    ['{"shapeflowBaseline": 1}', 'no list of `findings`'],
    ['{"shapeflowBaseline": 1, "findings": [null]}', 'finding 1 has no valid'],
  ])('%j is refused', (text, message) => {
    const folder = layOut(text === undefined ? {} : { 'b.json': text });
    expect(() => readBaseline(path.join(folder, 'b.json'))).toThrow(message);
  });
});

describe('SARIF', () => {
  const ajv = new Ajv({ strict: false, unicodeRegExp: false });
  addFormats(ajv);
  const valid = ajv.compile(createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'));
  function validRun(file: string, cwd: string) {
    const log = JSON.parse(shapeflow(['check', file, '-f', 'sarif'], { cwd }).stdout);
    valid(log);
    expect(valid.errors).toBeNull();
    expect(valid({ ...log, runs: [{ results: [] }] })).toBe(false);
    return log.runs[0];
  }

  it('has paths from the root, help, related places, and text that stays text', () => {
    const code = 'd <- cars\nd[, "{0}"]\nd[, "[a](1)"]\nf <- function(v) v$a\nf(1)';
    const { results, tool } = validRun('a b.R', `${layOut({ '.here': '', 'code/a b.R': code })}/code`);
    const artifactLocation = { uri: 'code/a%20b.R', uriBaseId: '%SRCROOT%' };
    expect(results[0]).toMatchObject({
      message: { text: expect.stringContaining('`{{0}}`') },
      locations: [{ physicalLocation: { artifactLocation, region: { startLine: 2 } } }],
      relatedLocations: [{ id: 0, physicalLocation: { artifactLocation, region: { startLine: 1 } } }],
      partialFingerprints: { 'shapeflow/v1': expect.stringMatching(/^\w{16}:1$/) },
    });
    expect(results[1].message.text).toContain('\\[a\\](1)');
    for (const { ruleId, ruleIndex } of results) expect(tool.driver.rules[ruleIndex].id).toBe(ruleId);
    for (const { help } of tool.driver.rules) expect(help.text).toContain('For example');
  });

  it('has a syntax error as a result', () => {
    expect(validRun('a.R', layOut({ 'a.R': 'f <- function() {' }))).toMatchObject({
      invocations: [{ executionSuccessful: true, toolExecutionNotifications: [] }],
      results: [{ ruleId: 'syntax-error', level: 'error', message: { text: expect.stringContaining('`{{`') } }],
    });
  });

  it('is written when the only script cannot be read', () => {
    expect(validRun('a.R', layOut({ 'a.R': 'x\0 \0<\0-\0 \x001\0' }))).toMatchObject({
      invocations: [{ executionSuccessful: false, toolExecutionNotifications: [{ level: 'error' }] }],
      results: [],
    });
  });
});
