import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { analyze } from '../../src/index.js';
import { shapeflow } from '../cli/command.js';
import { layOut } from '../project/folder.js';

const PEOPLE = 'id,age,wage,hours,state,sex,w\n1,22,19,25,B,f,4\n2,29,30,30,C,m,2\n';

const auditOf = async (sources: Record<string, string>) => (await analyze({ sources })).audit();
const auditWithData = (code: string, others: Record<string, string> = {}) =>
  auditOf({ 'main.R': `d <- read.csv("people.csv"); ${code}`, 'people.csv': PEOPLE, ...others });

describe('exhibits', () => {
  it.each([
    ['tinytable::save_tt(tinytable::tt(d), "t.tex")', 'table t.tex'],
    ['gt::gtsave(gt::gt(d), "t.png", path = "out")', 'table out/t.png'],
    ['fixest::etable(fixest::feols(wage ~ age, d), file = "t.tex")', 'table t.tex'],
    ['sink("t.txt"); print(summary(d)); sink()', 'table t.txt'],
    ['cat(mean(d$age), file = "t.txt"); cat("!", file = "t.txt", append = TRUE)', 'table t.txt'],
    ['writeLines(knitr::kable(d), "t.tex")', 'table t.tex'],
    ['kableExtra::save_kable(kableExtra::kbl(d), "t.tex")', 'table t.tex'],
    ['library(xtable); print(xtable(d), file = "t.tex")', 'table t.tex'],
    ['capture.output(summary(d), file = "t.txt")', 'table t.txt'],
    ['stargazer::stargazer(d, out = c("t.tex", "t.html"))', 'table t.tex; table t.html'],
    ['library(openxlsx); b <- createWorkbook(); writeData(b, 1, d); saveWorkbook(b, "t.xlsx")', 'table t.xlsx'],
    ['write.csv(d, "t.csv")', 'table t.csv'],
    ['write.csv(d, "next.csv"); e <- read.csv("next.csv"); saveRDS(e, "e.rds"); write.csv(e, "data/clean.csv")', ''],
    ['huxtable::quick_latex(d, file = "t.tex")', 'table t.tex'],
    ['magick::image_read(d, file = "logo.png")', ''],
    ['pdf("f.pdf"); plot(d$age); plot(d$wage); dev.off()', 'figure f.pdf'],
    ['for (v in c("age", "id")) { png(paste0(v, ".png")); hist(d[[v]]); dev.off() }', 'figure age.png; figure id.png'],
    ['ragg::agg_png("f.png"); plot(d$age); dev.off()', 'figure f.png'],
    ['svglite::svglite("f.svg"); plot(d$age); dev.off()', 'figure f.svg'],
    ['tikzDevice::tikz("f.tex"); plot(d$age); dev.off()', 'figure f.tex'],
    ['plot(d$age); dev.copy(png, "f.png"); dev.off()', 'figure f.png'],
    ['plot(d$age); dev.print(device = png, filename = "f.png")', 'figure f.png'],
    ['library(ggplot2); p <- ggplot(d, aes(age)); print(p); ggsave("f.png", p)', 'figure f.png'],
    ['library(ggplot2); unseen <- ggplot(d, aes(id)); p <- ggplot(d, aes(age)); p', 'figure'],
  ])('%s', async (code, expected) => {
    const { exhibits } = await auditWithData(code);
    expect(exhibits.map(({ kind, path }) => `${kind} ${path ?? ''}`.trim()).join('; ')).toBe(expected);
    expect(exhibits.map(({ inputs }) => inputs)).toEqual(exhibits.map(() => ['people.csv']));
  });

  it('belong to the chunk that shows them', async () => {
    const chunks = ['r}\np <- ggplot2::ggplot(cars)', 'r later}\np', 'r, eval = FALSE}\nplot(1)'];
    const { exhibits } = await auditOf({ 'n.Rmd': chunks.map((chunk) => `\`\`\`{${chunk}\n\`\`\`\n`).join('') });
    expect(exhibits).toMatchObject([{ line: 2, chunk: { line: 4, label: 'later' }, inputs: ['datasets::cars'] }]);
  });

  it('have the URL for an input that is downloaded to a temporary file', async () => {
    const code = 'f <- tempfile(); download.file("https://example.org/a.csv", f); hist(read.csv(f)$x)';
    const { exhibits, data } = await auditOf({ 'main.R': code });
    expect(exhibits).toMatchObject([{ inputs: ['https://example.org/a.csv'] }]);
    expect(data).toMatchObject([{ status: 'url', columnsUsed: ['x'] }]);
  });

  it('leave the shipped outputs that nothing writes', async () => {
    const shipped = ['figures/made.png', 'figures/old.png', 'tables/stata.tex', 'figures/README.txt', 'paper.pdf'];
    const { unwrittenOutputs } = await auditWithData('png("figures/made.png"); hist(d$age); dev.off()', {
      ...Object.fromEntries(shipped.map((path) => [path, ''])),
      'a.do': 'esttab using "$out/stata.tex"',
    });
    expect(unwrittenOutputs).toEqual([
      { path: 'figures/old.png', namedBy: [] },
      { path: 'tables/stata.tex', namedBy: [{ file: 'a.do', line: 1 }] },
    ]);
  });
});

describe('models', () => {
  it.each([
    'lm(reformulate("age", y), d)',
    'glm(paste(y, "~ age"), data = d)',
    'lm(get(y) ~ age, d)',
    'lm(d[[y]] ~ age, d)',
    'fixest::feols(.[y] ~ age, d)',
    'unheard::estimate(as.formula(paste(y, "~ age")), data = d)',
  ])('each run of a helper has its own outcome and formula: %s', async (fit) => {
    const code = `fit <- function(y) ${fit}; idle <- function() lm(id ~ w, d); all <- lapply(c("wage", "hours", "id"), fit)`;
    const { models } = await auditWithData(code);
    expect(models.map(({ outcome, formula }) => [outcome, formula])).toEqual(
      ['wage', 'hours', 'id'].map((outcome) => [outcome, `${outcome} ~ age`]),
    );
  });

  it('have their own weights, clusters and restrictions', async () => {
    const { models } = await auditWithData(
      [
        'fit <- function(t, w, by) fixest::feols(wage ~ age, t, weights = w, cluster = by)',
        'a <- fit(d, NULL, "state")',
        'b <- fit(d[d$age > 1, ], ~w, ~id)',
        'm <- lm(wage ~ age, d) |>\n summary()',
        'update(lm(wage ~ age, d), . ~ . + id)',
      ].join('\n'),
    );
    expect(models.map((one) => [one.line, one.weights, one.cluster, one.restrictions.map(({ line }) => line)])).toEqual(
      [
        [1, undefined, 'state', []],
        [1, 'w', 'id', [3]],
        [4, undefined, undefined, []],
        [6, undefined, undefined, []],
        [6, undefined, undefined, []],
      ],
    );
  });
});

describe('randomness', () => {
  it.each([
    ['rnorm(1)\nset.seed(1)\nrunif(1)', ['1 none', '3 main.R:2']],
    ['draw <- function() sample(3)\nset.seed(1)\ndraw()\nidle <- function() rnorm(1)', ['1 main.R:2']],
    ['set.seed(1)\nsource("other.R")\nrunif(1)', ['1 main.R:1', '3 other.R:2']],
    ['draw <- function() sample(3)\ndraw()\nset.seed(1)\ndraw()', ['1 none ?']],
    ['if (runs_alone()) set.seed(1)\nrnorm(1)', ['2 none ?']],
    ['set.seed(1)\nset.seed(NULL)\nrnorm(1)', ['3 none ?']],
    ['source("gone.R")\nrnorm(1)', ['2 none ?']],
    ['withr::with_seed(1,\nrnorm(1))\nrnorm(1)', ['2 main.R:1', '3 none']],
    ['x <- unheard::boot(1, seed = 2)', ['1 main.R:1']],
    ['set.seed(1)\nparallel::mclapply(1:2, function(i) rnorm(1))', ['2 main.R:1 ?']],
  ])('%j', async (code, expected) => {
    const other = code.includes('other.R') && { 'other.R': 'rnorm(1)\nset.seed(2)' };
    const { randomness } = await auditOf({ 'main.R': code, ...other });
    const shown = randomness.map(
      ({ line, seed, doubt }) => `${line} ${seed ? `${seed.file}:${seed.line}` : 'none'}${doubt ? ' ?' : ''}`,
    );
    expect(shown).toEqual(expected);
  });

  it('a seed does not reach a script that is run by itself', async () => {
    const { randomness } = await auditOf({ '1.R': 'set.seed(1)', '2.R': 'rnorm(1)' });
    expect(randomness).toEqual([{ file: '2.R', line: 1, call: 'rnorm', seed: null }]);
  });
});

describe('data', () => {
  it('has every input and shipped file, the worst first', async () => {
    const { data } = await auditWithData(
      [
        'mean_age <- mean(d$age); saveRDS(d[d$sex == "f", ], "women.rds")',
        'x <- k <- 2; p <- haven::read_dta("panel.dta"); lm(y ~ I(k * x), p[p$x > 0, ])',
        'for (f in list.files("waves", full.names = TRUE)) print(sum(read.csv(f)$u))',
        'if (FALSE) read.csv("old.csv")',
        'unheard::slurp("odd.csv")',
      ].join('\n'),
      { 'waves/1.csv': 'u,v\n1,2\n', 'old.csv': 'a\n', 'odd.csv': 'a\n', 'prepare.do': '* panel\nsave "$dir/panel"' },
    );
    expect(data.map(({ path, status, used, columnsUsed }) => [path, status, used, columnsUsed.join()])).toEqual([
      ['panel.dta', 'missing', true, 'x,y'],
      ['people.csv', 'shipped', true, 'age,sex'],
      ['waves/1.csv', 'shipped', true, 'u'],
      ['odd.csv', 'shipped', true, ''],
      ['old.csv', 'shipped', false, ''],
    ]);
    expect(data[0].namedBy).toEqual([{ file: 'prepare.do', line: 2 }]);
  });
});

describe('packages', () => {
  it('are held against renv.lock', async () => {
    const Packages = {
      dplyr: { Version: '1.1.4', Source: 'Repository', Requirements: ['rlang'] },
      rlang: { Version: '1.1.0', Source: 'Repository' },
      idle: { Version: '2.0', Source: 'Repository' },
      did: { Version: '2.3.0', Source: 'GitHub', RemoteUsername: 'me', RemoteRepo: 'did' },
    };
    const { packages, software } = await auditOf({
      'main.R': 'lapply(c("dplyr", "did"), library, character.only = TRUE)\nstats::sd(haven::zap_labels(1))',
      'renv.lock': JSON.stringify({ R: { Version: '4.4.1' }, Packages }),
    });
    expect(software).toEqual({ rVersion: '4.4.1', manifests: ['renv.lock'], indirectPackages: 1 });
    expect(packages).toMatchObject([
      { name: 'did', version: '2.3.0', declared: true, source: 'GitHub', github: 'me/did' },
      { name: 'dplyr', version: '1.1.4', declared: true, usedAt: [{ file: 'main.R', line: 1 }] },
      { name: 'haven', declared: false, usedAt: [{ line: 2 }] },
      { name: 'idle', declared: true, used: false, usedAt: [] },
    ]);
  });

  it('are held against DESCRIPTION and the calls that install them', async () => {
    const { packages } = await auditOf({
      'main.R': 'remotes::install_github("me/tool@v1"); library(tool); library(sf)',
      DESCRIPTION: 'Package: own\nImports: sf (>= 1.0),\n  far\nRemotes: you/far\n',
      'renv.lock': '[1, {',
    });
    expect(packages.map(({ name, version, declared, github }) => [name, version, declared, github])).toEqual([
      ['far', undefined, true, 'you/far'],
      ['remotes', undefined, false, undefined],
      ['sf', '>= 1.0', true, undefined],
      ['tool', undefined, false, 'me/tool'],
    ]);
  });
});

describe('programs', () => {
  const STAGES = { 'b.R': 'write.csv(cars, "x.csv")', 'a.R': 'plot(read.csv("x.csv"))' };

  it.each([
    [
      { 'go.R': 'source("b.R"); source("a.R")', 'old.R': 'plot(1)' },
      'go.R master; b.R started; a.R started; old.R not-run',
    ],
    [{ Makefile: 'all:\n\tRscript b.R\n\tRscript a.R\n' }, 'b.R started; a.R started; Makefile master'],
    [{ 'run.R': 'source("c.R")', 'c.R': 'plot(1)' }, 'b.R entry; a.R entry; run.R entry; c.R started'],
    [{ 'idle.R': 'f <- function() 1' }, 'b.R entry; a.R entry; idle.R not-run'],
    [{ 'c.R': 'source("f.R"); plot(f())', 'f.R': 'f <- function() 1' }, 'b.R entry; a.R entry; c.R entry; f.R started'],
    [
      { 'p.do': '', 'q.py': '', 'r.m': '', 's.jl': '' },
      'b.R entry; a.R entry; p.do stata; q.py python; r.m matlab; s.jl julia',
    ],
  ])('%j', async (others, expected) => {
    const { programs } = await auditOf({ ...STAGES, ...others });
    expect(programs.map((one) => `${one.file} ${one.analysed ? one.role : one.language}`).join('; ')).toBe(expected);
  });
});

describe('the command', () => {
  it('leads with the failure, and keeps text as text', () => {
    const cwd = layOut({
      'p/main.R': 'cars[, "nope"]\nd <- read.csv("a|<img src=x>[b](c).csv")\nlm(y ~ (1 | g), d)\nrnorm(1)',
    });
    const { stdout, status } = shapeflow(['audit', 'p'], { cwd });
    expect(status).toBe(0);
    expect(stdout).toMatch(/\*\*No\.\*\*.*\n\n1\. `main.R:1`.*nope.*\n2\. .*missing input.*\n3\. .*set a seed/);
    expect(stdout).toContain('| a\\|&lt;img src=x&gt;\\[b\\](c).csv | **missing** |');
    expect(stdout).toContain('| `y ~ (1 \\| g)` |');
    expect(stdout).not.toContain('<img');
  });

  it('shortens long lists unless told not to', () => {
    const figures = Array.from({ length: 60 }, (_, at) => `png("f${at}.png"); plot(cars); dev.off()`);
    const cwd = layOut({ 'main.R': figures.join('\n') });
    const [short, whole] = [[], ['--all']].map((flags) => shapeflow(['audit', '.', ...flags], { cwd }).stdout);
    expect(short).toMatch(/and \d+ more rows/);
    expect([short.includes('f59.png'), whole.includes('f59.png')]).toEqual([false, true]);
  });
});

describe('batch', () => {
  const tableIn = (cwd: string, name: string) => parse(readFileSync(`${cwd}/out/${name}.csv`), { columns: true });

  it('resumes lines without an audit, and writes tables in which text stays text', () => {
    const cwd = layOut({ '=a/x.R': 'lm(-dist ~ I(speed > "a,\\"b"), cars)\ncars[, "nope"]', 'old/x.R': '1' });
    shapeflow(['batch', 'old', '-o', 'all.jsonl'], { cwd });
    const { stderr } = shapeflow(['batch', 'old', '=a', 'gone', '-o', 'all.jsonl', '--resume', '--tables', 'out'], {
      cwd,
    });
    expect(stderr).toContain('lack the audit of 1 project');
    expect(tableIn(cwd, 'projects')).toMatchObject([
      { project: "'=a", status: 'done', verdict: 'will-fail', errors: '1', models: '1', has_master: 'FALSE' },
      { project: 'gone', status: 'failed', problem: expect.stringContaining('gone') },
      { project: 'old', status: 'done', errors: '', models: '' },
    ]);
    expect(tableIn(cwd, 'models')).toMatchObject([{ line: '1', formula: '\'-dist ~ I(speed > "a,\\"b")' }]);
    expect(tableIn(cwd, 'findings')).toMatchObject([{ rule: 'undefined-column', line: '2' }]);
    const lines = readFileSync(`${cwd}/all.jsonl`, 'utf8').trim().split('\n');
    expect(lines.map((line) => JSON.parse(line)).find(({ project }) => project === '=a')).toMatchObject({
      schemaVersion: 1,
      diagnostics: [{ line: 2 }],
      audit: { models: [{ estimator: 'lm' }] },
    });
  });

  it('replaces its own tables, and no others', () => {
    const cwd = layOut({ 'a/x.R': '1' });
    const run = () => shapeflow(['batch', 'a', '--tables', 'out'], { cwd });
    expect([run().status, run().status]).toEqual([0, 0]);
    writeFileSync(`${cwd}/out/models.csv`, 'mine\n');
    expect(run()).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('--force') });
    expect(readFileSync(`${cwd}/out/models.csv`, 'utf8')).toBe('mine\n');
  });
});
