// Knits each document with the real tool, and holds the variables that R ends with against those of the analysis.
import { afterAll, describe, expect, test } from 'vitest';
import { toPublic } from '../../lattice/index.js';
import type { Script } from '../../src/flowr/syntax.js';
import { run } from '../../src/interpreter/run.js';
import { runAnalysis } from '../../src/program/index.js';
import { ProjectLegacy } from '../../src/program/legacy.js';
import { notebookCases } from '../notebooks/support.js';
import { layOut } from '../project/folder.js';
import type { Program } from '../support/cases.js';
import { rString } from '../support/instrument.js';
import type { Observed } from '../support/observed.js';
import { CONDA_PREFIX, rscriptOf } from '../support/packages.js';
import { nativeRunner, type Runner, rscriptRunner } from '../support/runners.js';
import { violation } from '../support/violation.js';

/** Quarto knits in a process of its own, which has to hand its variables over. */
const LAST_CHUNK = '\n```{r}\n#| eval: true\nsave(list = ls(), file = Sys.getenv("ENDING"))\n```\n';

/** conda's Quarto finds its parts through the variables that activating the environment sets. */
const FIND_QUARTO = `local({
  settings <- system2("bash", c("-c", shQuote('export CONDA_PREFIX="$0"; for f in "$0"/etc/conda/activate.d/{deno,quarto}*.sh; do . "$f"; done; env'), shQuote(${rString(CONDA_PREFIX)})), stdout = TRUE)
  settings <- grep("^(QUARTO|DENO)_", settings, value = TRUE)
  do.call(Sys.setenv, as.list(setNames(sub("^[^=]*=", "", settings), sub("=.*", "", settings))))
  Sys.setenv(PATH = paste0(${rString(CONDA_PREFIX)}, "/bin:", Sys.getenv("PATH")), ENDING = tempfile())
})`;

function commandFor(entry: string): string {
  const file = rString(entry);
  if (entry.endsWith('.R')) return `source(${file})`;
  if (entry.endsWith('.Rnw')) return `knitr::knit(${file}, quiet = TRUE)`;
  if (entry === 'index.Rmd') return 'bookdown::render_book(".", "bookdown::markdown_document2", quiet = TRUE)';
  if (entry.endsWith('.qmd'))
    return `quarto::quarto_render(${file}, "markdown", quiet = TRUE); load(Sys.getenv("ENDING"))`;
  return `rmarkdown::render(${file}, "md_document", run_pandoc = FALSE, quiet = TRUE, envir = globalenv())`;
}

interface Ending {
  readonly observations: readonly { site: number; value: Observed }[];
  readonly failures: readonly { message: string }[];
}

async function wrongClaims(program: Program, runner: Runner, preamble: string): Promise<string[]> {
  const [entry = ''] = Object.keys(program);
  const cwd = layOut(program);
  const { workspace, models, entries } = await runAnalysis(entry, { cwd, root: cwd });
  const { left, names } = run(entries[0] as Script, { workspace, models, earlier: new ProjectLegacy() });
  // rmarkdown removes `params` at the end.
  const claims = [...left.variables].filter(([name]) => name !== 'params');
  const observe = 'getOption("shapeflow.observe")';
  const driver = [
    'rm(list = ls())',
    preamble,
    commandFor(entry),
    ...claims.map(([name], i) => `if (exists(${rString(name)}, inherits = FALSE)) ${observe}(${i + 1}L, \`${name}\`)`),
    `${observe}(${claims.length + 1}L, setdiff(ls(), "params"))`,
  ];
  const files = Object.entries({ 'driver.R': driver.join('\n'), ...program }).map(
    ([name, text]) =>
      `${rString(name)} = ${rString(name === entry && name.endsWith('.qmd') ? text + LAST_CHUNK : text)}`,
  );
  const ending = JSON.parse(await runner.run(`list(${files.join()}), ${claims.length + 1}L`)) as Ending;
  const valueAt = (site: number): Observed | undefined => ending.observations.find((one) => one.site === site)?.value;
  const defined = (valueAt(claims.length)?.values ?? []).map(String);
  return [
    ...ending.failures.map(({ message }) => `fails in R: ${message}`),
    ...(defined.length === 0 && claims.length > 0 ? ['R has defined nothing'] : []),
    ...defined.filter((name) => !names.open && !left.variables.has(name)).map((name) => `${name} is missed`),
    ...claims.flatMap(([name, { shape, partial }], site) => {
      const value = valueAt(site);
      const verdict = value ? violation(toPublic(shape), value) : !partial && 'R has not defined it';
      return verdict ? `${name}: ${verdict}` : [];
    }),
  ];
}

describe.each([
  ['knitted.cases', nativeRunner(rscriptOf('debian'), ['knitr', 'rmarkdown']), ''],
  ['projects.cases', rscriptRunner(rscriptOf('conda')), FIND_QUARTO],
])('%s', (file, runner, preamble) => {
  afterAll(() => runner.close());
  test.each(notebookCases(file))('$title', { timeout: 600_000 }, async ({ program }) => {
    expect(await wrongClaims(program, runner, preamble)).toEqual([]);
  });
});
