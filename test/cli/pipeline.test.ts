import { describe, expect, it } from 'vitest';
import { layOut } from '../project/folder.js';
import type { CompactPipeline } from '../../cli/report/compact-pipeline.js';
import { unpack } from '../../cli/report/pack.js';
import { shapeflow } from './command.js';

const PROJECT = {
  'people.csv': 'id,age,wage\n1,30,10\n',
  'main.R': `source("clean.R")
n <- nrow(adults)
m <- lm(wage ~ age, adults)
saveRDS(m, "m.rds")
other <- mystery(adults)
other$z <- n`,
  'clean.R': `people <- read.csv("people.csv")
adults <- people |>
  subset(age >= 18) |>
  transform(log_wage = log(wage))`,
};

const pipeline = (files: Record<string, string>, ...args: string[]) => {
  const { stdout, status } = shapeflow(['pipeline', 'main.R', ...args], { cwd: layOut(files) });
  expect(status).toBe(0);
  return stdout;
};

describe('shapeflow pipeline', () => {
  it('tells the story of the data', () => {
    expect(pipeline(PROJECT)).toMatchInlineSnapshot(`
      "2 scripts. Reads 1 file. Fits models in 1 place. Makes 1 file.

      Reads
        shipped  people.csv  clean.R:1

      Makes
        m.rds  main.R:4

      Run order
        1. main.R
        2. clean.R  from main.R:1

      clean.R
        1  load    → people    people.csv
        3  filter  people      age >= 18
        4  mutate  … → adults  log_wage = log(wage)

      main.R
        3  fit     adults → m  lm: wage ~ age  [adults from clean.R:4]
        4  write   m           m.rds
        6  mutate  other       z = n  [assumed; other from mystery() at line 5]

      6 steps, 1 of them assumed; 3 opaque steps folded away (see --all).
      4 of 6 definitions resolved (66%). Unknown: call to unmodelled function \`mystery\` (2).
      "
    `);
  });

  it('leads with what is missing, and never folds that away', () => {
    const shipped = Object.fromEntries([1, 2, 3, 4].map((n) => [`in${n}.csv`, 'a\n1\n']));
    const code = `for (i in 1:4) d <- read.csv(paste0("in", i, ".csv"))
for (i in 1:4) d <- read.csv(paste0("gone", i, ".csv"))
e <- read.csv(mystery())
source("lost.R")`;
    const files = { ...shipped, 'main.R': code };
    expect(pipeline(files).split('\n').slice(0, 11)).toEqual([
      '1 script (and 1 missing). Reads 8 or more files (4 missing).',
      '',
      'Reads',
      '  missing  lost.R             main.R:4 (a script)',
      ...[1, 2, 3, 4].map((n) => `  missing  gone${n}.csv          main.R:2`),
      '  unknown  (a computed path)  main.R:3',
      '  shipped  in1.csv            main.R:1',
      '             and 3 more (see --all)',
    ]);
    expect(pipeline(files, '--all')).toMatch(/shipped +in4.csv/);
  });

  it('lists results by name, apart from the files that are read again', () => {
    const text = pipeline({
      'main.R': 'source("a/run.R")\nsource("b/run.R")\nwrite.csv(d, "t10.csv")\nwrite.csv(d, "t2.csv")',
      'a/run.R': 'saveRDS(cars, "d.rds")\nwrite.csv(cars, tempfile())',
      'b/run.R': 'd <- readRDS("d.rds")',
    });
    expect(text).toContain(`Makes
  t2.csv   main.R:4
  t10.csv  main.R:3

Makes and reads again
  d.rds  a/run.R:1 → b/run.R:1
`);
  });

  it('fits the width, and ends a long text with its headline', () => {
    const fit = 'm <- lm(dist ~ speed + I(speed^2) + I(speed^3) + log(speed) + sqrt(speed), cars, weights = speed)\n';
    const cwd = layOut({ 'main.R': fit.repeat(30) });
    const lines = shapeflow(['pipeline', '.'], { cwd, columns: '60' }).stdout.trimEnd().split('\n');
    expect(lines.filter((line) => line.length > 60)).toEqual([]);
    expect(lines.join(' ').replace(/ +/g, ' ')).toContain('I(speed^3) + log(speed) + sqrt(speed); weights speed');
    expect([lines[0], lines.at(-1)]).toEqual(Array(2).fill('1 script. Fits models in 30 places.'));
  });

  it('counts the notices and warnings that would push the answer away', () => {
    const sources = [1, 2, 3, 4, 5].map((n) => `source("gone${n}.R")`).join('\n');
    const cwd = layOut({ 'main.R': sources, 'a.Rmd': '```{python}\n1\n```\n', 'b.R': 'f(' });
    const problems = (...args: string[]) =>
      shapeflow(['pipeline', '.', ...args], { cwd })
        .stderr.trimEnd()
        .split('\n');
    expect(problems()).toEqual([
      ...[1, 2, 3].map((n): unknown => expect.stringContaining(`warning: cannot find \`gone${n}.R\``)),
      '2 more warnings and 1 notice not shown; --verbose lists all',
      expect.stringContaining('b.R:1:2: error'),
    ]);
    expect([problems('--verbose').length, problems('--quiet').length]).toEqual([7, 1]);
    expect(JSON.parse(shapeflow(['pipeline', '.', '-f', 'json'], { cwd }).stdout).problems).toHaveLength(7);
  });

  it('shows opaque steps with --all', () => {
    expect(pipeline(PROJECT, '--all')).toMatch(/ 2 +opaque +adults → n +n <- nrow\(adults\)/);
  });

  it('folds away what only decorates a plot', () => {
    const files = { 'main.R': 'd <- cars\nplot(d$speed)\ntitle("Speed")\nlines(d$dist)' };
    const story = pipeline(files);
    expect(story).toContain('lines(d$dist)');
    expect(story).not.toContain('title(');
    expect(story).toContain('1 plot decoration folded away');
    expect(pipeline(files, '--all')).toContain('title("Speed")');
  });

  it('writes JSON with every step', () => {
    const document = JSON.parse(pipeline(PROJECT, '--format', 'json'));
    expect(document).toMatchObject({ schemaVersion: 1, problems: [], loopEdges: [] });
    expect(document.steps).toHaveLength(9);
    const [load, filter] = document.steps.filter(({ file }) => file === 'clean.R');
    expect(filter).toMatchObject({
      kind: 'data-filter',
      line: 3,
      endLine: 3,
      inputs: ['people'],
      output: null,
      evidence: 'proved',
    });
    expect(document.edges).toContainEqual({ from: load.id, to: filter.id, binding: 'people' });
  });

  it("takes the configuration's consumers of parameter bags", () => {
    const files = {
      'main.R': 'm <- list()\nm$a <- 1\nsolver(m)',
      'shapeflow.config.json': '{"paramBagConsumers": ["solver"]}',
    };
    expect(pipeline(files)).toMatch(/ 2 +mutate.*\[assumed/);
  });

  it('writes Mermaid, with arrows that pass over opaque steps', () => {
    expect(pipeline(PROJECT, '--format', 'mermaid')).toMatchInlineSnapshot(`
      "flowchart TD
        subgraph script1["clean.R"]
          s2["load → people<br/>people.csv<br/>clean.R:1"]
          s3["filter<br/>age #62;= 18<br/>clean.R:3"]
          s4["mutate → adults<br/>log_wage = log(wage)<br/>clean.R:4"]
        end
        subgraph script2["main.R"]
          s6["fit → m<br/>lm: wage ~ age<br/>main.R:3"]
          s7["opaque<br/>saveRDS(m, #34;m.rds#34;)<br/>main.R:4"]
          s9["mutate → other (assumed)<br/>z = n<br/>main.R:6"]:::assumed
        end
        f1[("people.csv<br/>shipped")]
        f2[("m.rds<br/>generated")]
        s2 -->|"people"| s3
        s3 --> s4
        s4 -->|"adults"| s6
        s6 -->|"m"| s7
        s4 -->|"n"| s9
        f1 --> s2
        s7 --> f2
        classDef assumed stroke-dasharray: 5 4
      "
    `);
  });

  it('writes DOT', () => {
    expect(pipeline(PROJECT, '--format', 'dot')).toMatchInlineSnapshot(`
      "digraph pipeline {
        node [shape=box, style=rounded];
        subgraph cluster_script1 { label="clean.R";
          s2 [label="load → people\\npeople.csv\\nclean.R:1"];
          s3 [label="filter\\nage >= 18\\nclean.R:3"];
          s4 [label="mutate → adults\\nlog_wage = log(wage)\\nclean.R:4"];
        }
        subgraph cluster_script2 { label="main.R";
          s6 [label="fit → m\\nlm: wage ~ age\\nmain.R:3"];
          s7 [label="opaque\\nsaveRDS(m, \\"m.rds\\")\\nmain.R:4"];
          s9 [label="mutate → other (assumed)\\nz = n\\nmain.R:6", style="rounded,dashed"];
        }
        f1 [label="people.csv\\nshipped", shape=cylinder];
        f2 [label="m.rds\\ngenerated", shape=cylinder];
        s2 -> s3 [label="people"];
        s3 -> s4;
        s4 -> s6 [label="adults"];
        s6 -> s7 [label="m"];
        s4 -> s9 [label="n"];
        f1 -> s2;
        s7 -> f2;
      }
      "
    `);
  });
});

describe('hostile names', () => {
  const name = '"]; </script><b>%%{x}%% $$a$$ &lt; \u001b[31m';
  const files = { 'main.R': `\`${name}\` <- read.csv("a\\\\")\nlm(y ~ x, \`${name}\`)` };

  it('cannot drive a terminal', () => {
    const text = pipeline(files);
    expect(text).toContain('\\u001b[31m');
    expect(text).not.toContain('\u001b');
  });

  it('are entities in Mermaid', () => {
    const labels = pipeline(files, '--format', 'mermaid').replaceAll('<br/>', ' ').match(/".*"/g);
    expect(labels.join()).toContain('#34;#93;#59; #60;/script#62;');
    expect(labels.join()).toContain('#36;#8203;#36;a');
    for (const label of labels) expect(label.slice(1, -1)).not.toMatch(/["<>[\]{}%$&`\\]/);
  });

  it('stay inside their strings in DOT', () => {
    const dot = pipeline(files, '--format', 'dot');
    expect(dot).toContain('\\"]; </script><b>%%{x}%% $$a$$ &amp;lt;');
    expect(dot.replace(/"(?:[^"\\]|\\.)*"/g, '')).not.toMatch(/["<%$\\]/);
  });

  it('cannot end a script in HTML', () => {
    const page = pipeline(files, '--format', 'html');
    expect(page.match(/<\/script/gi)).toHaveLength(page.match(/^<script/gm).length);
    const data = unpack(JSON.parse(/id="part-pipeline-0">(.*?)<\/script>/.exec(page)[1])) as CompactPipeline;
    expect(data.steps[0].output).toBe(name);
  });
});
