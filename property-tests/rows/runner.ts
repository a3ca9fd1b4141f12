/** An R for calls of any package, with any arguments. */
import type { Runner } from '../../test/support/runners.js';

/** R stops a call that takes more, as with an error. */
const CPU_SECONDS = 5;
const MEGABYTES = 1500;

/**
 * Loads packages as programs first name them, which is far cheaper than all at the start. The options that they set are
 * cleared after each program, so they are kept where that does not reach. Laying out the text of errors and
 * warnings, which nothing here reads, would take over a quarter of the time.
 */
const preparation = (packages: readonly string[]): string => `
  setTimeLimit()
  mem.maxVSize(${MEGABYTES})
  options(get0("kept options", .AutoloadEnv, ifnotfound = list()))
  local({
    before <- names(options())
    for (name in c(${packages.map((name) => `"${name}"`).join()})) try(loadNamespace(name), silent = TRUE)
    added <- options()[setdiff(names(options()), before)]
    assign("kept options", c(get0("kept options", .AutoloadEnv), added), .AutoloadEnv)
    if (isNamespaceLoaded("rlang")) try(utils::assignInNamespace("cnd_message_format", function(...) "unread", "rlang"))
    if (isNamespaceLoaded("cli")) try(utils::assignInNamespace("format_warning", function(...) "unread", "cli"))
  })
  setTimeLimit(cpu = ${CPU_SECONDS})`;

/**
 * Runs programs one at a time. A package's compiled code may crash on an odd argument, which contradicts no claim: that
 * program then has no observations, and R starts again.
 */
export function survivingCrashes(runner: Runner): Runner {
  let turn: Promise<unknown> = Promise.resolve();
  const run = (args: string): Promise<string> => {
    const packages = [...new Set(args.match(/[A-Za-z][\w.]*(?=::)/g))];
    // The arguments start with a call of `list`, which R evaluates just before it runs the program.
    const prepared = args.replace(/^list/, () => `({ ${preparation(packages)}; list })`);
    return runner.run(prepared).catch((error: unknown) => {
      if (!/^Error: R (ended|did not finish)/.test(String(error))) throw error;
      console.error(`${String(error).split('\n', 1)[0]} (in calls of ${packages.join(', ')})`);
      return '{"observations":[],"failures":[]}';
    });
  };
  return {
    close: () => runner.close(),
    run(args) {
      const answer = turn.then(() => run(args));
      turn = answer.catch(() => undefined);
      return answer;
    },
  };
}
