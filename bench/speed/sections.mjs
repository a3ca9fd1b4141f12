// One function per table of the speed benchmark.
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { here, scriptsIn, startTable } from '../common.mjs';
import { timeEditing } from './editing.mjs';
import { timeFloor } from './floor.mjs';
import { timeLookups } from './lookups.mjs';
import {
  compare,
  floor,
  median,
  ours,
  peer,
  PHASES,
  runOnce,
  showPhases,
  showRatio,
  showTimeRatio,
  showUse,
} from './measure.mjs';
import { PROGRAMS } from './programs/index.mjs';

const ORDINARY = { shortest: 200, longest: 2000 };
const LONG_FILE = 10_000;
const ANALYSES = 1000;
const SCALES = [1, 10];
const TARGET = { growth: 13, overFloor: 3, largestOverFloor: 1.5, seconds: 3 };

const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .trimEnd()
    .split(/\r\n?|\n/);
const label = (file) => file.split(path.sep).slice(-2).join('/');

function write(folder, name, lines) {
  const file = path.join(folder, name);
  writeFileSync(file, `${lines.join('\n')}\n`);
  return file;
}

/** `count` items, evenly spaced from the first to the last. */
const spread = (items, count) =>
  items.length <= count
    ? items
    : Array.from({ length: count }, (_, i) => items[Math.round((i * (items.length - 1)) / Math.max(1, count - 1))]);

/** Scripts of ordinary length, the shortest first; all of them if there is no such one. */
function ordinaryScripts(corpus) {
  const all = corpus.flatMap(scriptsIn).map((file) => ({ file, lines: linesOf(file).length }));
  if (all.length === 0) throw new Error(`there is no R script in ${corpus.join(', ')}`);
  const ordinary = all.filter(({ lines }) => lines >= ORDINARY.shortest && lines <= ORDINARY.longest);
  return (ordinary.length > 0 ? ordinary : all).sort((a, b) => a.lines - b.lines);
}

const COMPARISON = ['lines', 'ours', 'peer', 'floor', 'ours / peer', 'ours / floor', PHASES];

function besidePeers(row, name, file, settings) {
  const [own, other, least] = compare([ours('shapes', file), peer(file), floor([file])], settings);
  const ratios = [showTimeRatio(own, other), showTimeRatio(own, least)];
  row([name, linesOf(file).length, ...[own, other, least].map(showUse), ...ratios, showPhases(own)]);
  return own.failure || other.failure ? [] : [own[settings.clock] / other[settings.clock]];
}

function scripts(settings) {
  const row = startTable('`shapes` on real scripts', ['script', ...COMPARISON]);
  const chosen = spread(ordinaryScripts(settings.corpus), settings.scripts);
  const ratios = chosen.flatMap(({ file }) => besidePeers(row, label(file), file, settings));
  if (ratios.length === 0) return;
  const [middle, worst] = [median(ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2));
  console.log(`\nours / peer on the ${ratios.length} scripts that both finished: median ${middle}, worst ${worst}`);
}

function longFile({ corpus, scratch, limit }) {
  const pool = spread(ordinaryScripts(corpus), 30).filter(
    ({ file }) => runOnce(ours('shapes', file), limit).status === 0,
  );
  if (pool.length === 0) throw new Error('no script of the corpus parses');
  const lines = [];
  // As the bodies of branches, so that one script's `stop()` or `quit()` does not end the others.
  for (let i = 0; lines.length < LONG_FILE; i++)
    lines.push('if (runif(1) > 0.5) {', ...linesOf(pool[i % pool.length].file), '}');
  return write(scratch, 'long.R', lines);
}

function long(settings) {
  const row = startTable('`shapes` on one long file', ['file', ...COMPARISON]);
  besidePeers(row, 'real scripts, joined', longFile(settings), settings);
}

function floorSteps(settings) {
  const all = ordinaryScripts(settings.corpus);
  timeFloor(
    Object.fromEntries(
      [median(all, ({ lines }) => lines), all.at(-1)].map(({ file, lines }) => [`${lines} lines`, file]),
    ),
    settings,
  );
}

const verdict = (misses, total, target) =>
  console.log(
    `\n${total - misses.length} of ${total} ${target}${misses.length > 0 ? `. Not: ${misses.join('; ')}` : ''}`,
  );

function writeProgram(files, scratch) {
  const folder = mkdtempSync(path.join(scratch, 'program-'));
  for (const [name, text] of Object.entries(files)) write(folder, name, [text]);
  return folder;
}

function scaling(settings) {
  const { scratch, match, commands } = settings;
  const header = ['program', 'command', ...SCALES.map((scale) => `scale ${scale}`), 'time', 'memory'];
  const row = startTable('Hard programs at two sizes', [...header, `${PHASES} at ${SCALES[1]}`]);
  const chosen = Object.entries(PROGRAMS).filter(([name]) => match.test(name));
  const misses = [];
  for (const [name, generate] of chosen) {
    const folders = SCALES.map((scale) => writeProgram(generate(scale), scratch));
    for (const command of commands) {
      const [small, large] = compare(
        folders.map((folder) => ours(command, folder)),
        settings,
      );
      const growth = [showTimeRatio(large, small), showRatio(large, small, 'megabytes')];
      const status = large.status === 3 ? ' (status 3)' : '';
      row([name, command, showUse(small), showUse(large) + status, ...growth, showPhases(large)]);
      const within = (key) => large[key] <= TARGET.growth * small[key];
      if (small.failure || large.failure || status || !within(settings.clock) || !within('megabytes'))
        misses.push(`${name} (${command})`);
    }
  }
  verdict(misses, chosen.length * commands.length, `take at most ${TARGET.growth} times the time and memory`);
}

function sizeOf(folder) {
  const files = scriptsIn(folder);
  return { folder, files, lines: files.reduce((sum, file) => sum + linesOf(file).length, 0) };
}

/** A folder with scripts at its top is one project; any other holds one in each of its folders. */
function projectsIn(folder) {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));
  if (entries.some((entry) => entry.isFile() && /\.r(proj)?$/i.test(entry.name))) return [folder];
  return entries.filter((entry) => !entry.isFile()).map(({ name }) => path.join(folder, name));
}

/** Times each command on each folder, and gives those that take longer than is `allowed` for the floor's time. */
function besideFloor(title, folders, settings, allowed) {
  const { commands, clock } = settings;
  const row = startTable(title, ['project', 'files', 'lines', 'command', 'ours', 'floor', 'ours / floor', PHASES]);
  return folders.flatMap(({ folder, files, lines }) => {
    const name = path.basename(folder);
    const programs = [floor(files), ...commands.map((command) => ours(command, folder))];
    const [least, ...runs] = compare(programs, { ...settings, limit: 10 * settings.limit });
    return runs.flatMap((own, i) => {
      const times = [showUse(own), showUse(least), showTimeRatio(own, least), showPhases(own)];
      row([name, files.length, lines, commands[i], ...times]);
      return own.failure || own[clock] > allowed(least.failure ? 0 : least[clock]) ? `${name} (${commands[i]})` : [];
    });
  });
}

function projects(settings) {
  const all = settings.corpus.flatMap(projectsIn).filter((folder) => settings.match.test(path.basename(folder)));
  const sized = all
    .map(sizeOf)
    .filter(({ files }) => files.length > 0)
    .sort((a, b) => a.lines - b.lines);
  const allowed = (least) => Math.max(TARGET.seconds, TARGET.overFloor * least);
  const misses = besideFloor('Each project, as a folder', sized, settings, allowed);
  const target = `take at most ${TARGET.overFloor} times the floor, or ${TARGET.seconds} s`;
  verdict(misses, sized.length * settings.commands.length, target);
}

function lineage(settings) {
  const row = startTable('Tracing columns, on whole projects', [
    'project',
    'pipeline',
    'lineage',
    'lineage / pipeline',
  ]);
  for (const folder of settings.corpus.flatMap(projectsIn).filter((one) => settings.match.test(path.basename(one)))) {
    const programs = [ours('pipeline', folder), ours('lineage', folder)];
    const [plain, traced] = compare(programs, { ...settings, limit: 10 * settings.limit });
    row([path.basename(folder), showUse(plain), showUse(traced), showTimeRatio(traced, plain)]);
  }
}

function largestFolder(settings) {
  const sized = (settings.project ? [settings.project] : settings.corpus.flatMap(projectsIn)).map(sizeOf);
  return sized.sort((a, b) => b.lines - a.lines)[0];
}

function project(settings) {
  const allowed = (least) => TARGET.largestOverFloor * least;
  const misses = besideFloor('The largest project', [largestFolder(settings)], settings, allowed);
  verdict(misses, settings.commands.length, `take at most ${TARGET.largestOverFloor} times the floor`);
}

function memory({ corpus, scratch, limit }) {
  const [{ file, lines }] = ordinaryScripts(corpus);
  const title = `${ANALYSES} analyses of ${label(file)} (${lines} lines) in one process`;
  const row = startTable(title, ['after', 'heap (MB)', 'WebAssembly and buffers (MB)', 'resident (MB)']);
  const copy = write(scratch, 'repeated.R', linesOf(file));
  const run = runOnce(['--expose-gc', here('children/repeat.mjs'), copy, String(ANALYSES)], 10 * limit);
  for (const { done, heap, external, resident } of run.failure ? [] : JSON.parse(run.stdout)) {
    row([done, ...[heap, external, resident].map((megabytes) => megabytes.toFixed(1))]);
  }
  console.log(`\nThe whole process: ${showUse(run)}`);
}

function lookups(settings) {
  const [script, folder] = [ordinaryScripts(settings.corpus).at(-1), largestFolder(settings)];
  const targets = {
    [`${label(script.file)}, ${script.lines} lines`]: script.file,
    [`${label(folder.folder)}, ${folder.lines} lines`]: folder.folder,
  };
  timeLookups(targets, settings);
}

function editing(settings) {
  const { file } = ordinaryScripts(settings.corpus).at(-1);
  const { folder, lines } = largestFolder(settings);
  const alone = write(mkdtempSync(path.join(settings.scratch, 'edited-')), 'edited.R', linesOf(file));
  const script = { file: alone, label: `${label(file)}, ${linesOf(file).length} lines` };
  timeEditing(script, { folder, label: `${label(folder)}, ${lines} lines` }, settings);
}

export const SECTIONS = {
  scripts,
  long,
  floor: floorSteps,
  scaling,
  projects,
  lineage,
  project,
  memory,
  lookups,
  editing,
};
