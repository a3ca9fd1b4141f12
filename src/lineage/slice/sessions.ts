/** The code that lets scripts of separate R processes run in one, without seeing one another. */
import { hasEffect, isIntrinsic } from './code.js';
import { rString } from './folders.js';
import { entryOf, type Part, type Session } from './parts.js';
import type { Plan } from './plan.js';

const SAVED = '.slice_session';

/** The entry scripts that the slice has code of, each after those that it inherits from, and the result's last. */
export function entriesInOrder({ timeline, kept, inheritance, results }: Plan): Part[] {
  const entries = new Map(timeline.entries.filter((entry) => kept.has(entry)).map((entry) => [entry.session, entry]));
  const last = entryOf(results[0].session);
  const [seen, order] = [new Set([last]), [] as Session[]];
  const visit = (session: Session): void => {
    if (seen.has(session)) return;
    seen.add(session);
    inheritance.givers.get(session)?.forEach(visit);
    order.push(session);
  };
  for (const session of entries.keys()) visit(session);
  return [...order, last].flatMap((session) => entries.get(session) ?? []);
}

/** Whether later code must not see what the session leaves behind. */
export function isSetApart({ inheritance, results }: Plan, session: Session): boolean {
  for (let own: Session | undefined = results[0].session; own; own = own.outer) if (own === session) return false;
  return ![...inheritance.givers.values()].some((givers) => givers.has(session));
}

/** The lines before and after a session's code. Only what it may change is saved and put back. */
export function isolation(plan: Plan, session: Session): readonly [before: string[], after: string[]] {
  const { packages, settings, files, kept } = plan;
  const parts = [...kept].filter((part) => part.session === session);
  const calls = parts.flatMap((part) => settings.settingsOf(part));
  const optionCalls = calls.filter((call) => isIntrinsic(call, 'options'));
  const names = [...new Set(optionCalls.flatMap(({ node }) => node.args.flatMap(({ name }) => name ?? [])))];
  const attaches =
    packages.unattached.has(session) ||
    parts.some((part) => packages.attachedBy(part).length + settings.attachesOf(part).length > 0);
  const states = [
    attaches && [
      'search = search()',
      `for (.name in setdiff(search(), ${SAVED}$search)) detach(.name, character.only = TRUE)`,
    ],
    names.length > 0 && [
      `options = sapply(c(${names.map(rString).join(', ')}), getOption, simplify = FALSE)`,
      `options(${SAVED}$options)`,
    ],
    calls.some((call) => hasEffect(call, 'seeds')) && [
      'generator = RNGkind()',
      `do.call(RNGkind, as.list(${SAVED}$generator))`,
    ],
    parts.some((part) => files.folderChangesOf(part).length > 0) && ['folder = getwd()', `setwd(${SAVED}$folder)`],
  ].filter((state) => state !== false) as [string, string][];
  const saved = ['variables = as.list(globalenv(), all.names = TRUE)', ...states.map(([save]) => save)];
  return [
    [`${SAVED} <- list(${saved.join(', ')})`, ...(plan.inheritance.givers.has(session) ? [] : ['rm(list = ls())'])],
    [
      ...states.map(([, restore]) => restore),
      'rm(list = ls())',
      `invisible(list2env(${SAVED}$variables, globalenv()))`,
    ],
  ];
}
