/** Runs a project and its slice in webR, each on a fresh copy of the files. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { WebR } from 'webr';
import { type Analysis, analyze } from '../../src/index.js';
import { rString } from '../support/instrument.js';

export type Files = Readonly<Record<string, string>>;

/** Each of `sessions` starts afresh. Gives the value of `probe`, or `failed: ` and R's message. */
const OUTCOME = `function(files, sessions, probe) {
  folder <- tempfile()
  for (name in names(files)) {
    dir.create(dirname(file.path(folder, name)), recursive = TRUE, showWarnings = FALSE)
    writeLines(files[[name]], file.path(folder, name))
  }
  attached <- search()
  settings <- options()
  reset <- function() {
    rm(list = ls(globalenv(), all.names = TRUE), envir = globalenv())
    for (name in setdiff(search(), attached)) detach(name, character.only = TRUE)
    options(settings)
    setwd(folder)
  }
  depth <- sink.number()
  on.exit({ while (sink.number() > depth) sink(); setwd(tempdir()); unlink(folder, recursive = TRUE) })
  sink(nullfile())
  # A slice that lacks a loop's exit must fail, not hang.
  setTimeLimit(elapsed = 60, transient = TRUE)
  tryCatch(suppressWarnings(suppressMessages({
    for (code in sessions) {
      reset()
      for (statement in parse(text = code, keep.source = FALSE)) {
        result <- withVisible(eval(statement, globalenv()))
        if (result$visible) print(result$value)
      }
    }
    setwd(folder)
    paste(deparse(eval(str2lang(probe), globalenv())), collapse = "")
  })), error = function(e) paste("failed:", conditionMessage(e)))
}`;

export interface Judge {
  outcome(files: Files, sessions: readonly string[], probe: string): Promise<string>;
  close(): void;
}

export async function startJudge(): Promise<Judge> {
  const webR = new WebR({ interactive: false, REnv: { R_NSIZE: '3000000', R_VSIZE: '64M' } });
  await webR.init();
  await webR.evalRVoid(`compiler::enableJIT(0); options(slice.outcome = ${OUTCOME})`);
  return {
    close: () => webR.close(),
    outcome(files, sessions, probe) {
      const listed = Object.entries(files).map(([name, text]) => `${rString(name)} = ${rString(text)}`);
      const code = `getOption("slice.outcome")(list(${listed.join()}), c(${sessions.map(rString).join()}), ${rString(probe)})`;
      return webR.evalRString(code, { captureConditions: false, captureGraphics: false });
    },
  };
}

export async function analyseFiles(files: Files, paths: readonly string[] = ['.']): Promise<Analysis> {
  const cwd = mkdtempSync(path.join(tmpdir(), 'shapeflow-slice-'));
  try {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
      writeFileSync(path.join(cwd, name), `${text}\n`);
    }
    return await analyze({ paths: [...paths] }, { cwd, root: cwd });
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** Without the scripts, so that a slice cannot lean on them. */
export const dataFiles = (files: Files): Files =>
  Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, /\.R(md)?$/.test(name) ? 'stop("sourced")' : text]),
  );
