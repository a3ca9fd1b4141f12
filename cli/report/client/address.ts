/** All that the page shows follows from the fragment of its address. */

/** What the details are about. `result` and `trace` also choose the part of the graph. */
const SUBJECT = ['result', 'trace', 'step', 'file', 'column', 'finding'] as const;
/** The lines in the code pane, where they are not the subject's own. */
const LINES = ['code', 'line'] as const;
/** These last from one subject to the next. */
const SETTINGS = ['pane', 'list', 'q', 'theme'] as const;
const KEYS = [...SUBJECT, ...LINES, ...SETTINGS];

type Key = (typeof KEYS)[number];
export type Address = Readonly<Partial<Record<Key, string>>>;

const only = (address: Address, keys: readonly Key[]): Record<string, string> =>
  Object.fromEntries(keys.flatMap((key) => (address[key] ? [[key, address[key]]] : [])));

export const parseAddress = (fragment: string): Address =>
  only(Object.fromEntries(new URLSearchParams(fragment.slice(1))), KEYS);

export const formatAddress = (address: Address): string =>
  `#${new URLSearchParams(only(address, KEYS)).toString().replaceAll('%2F', '/')}`;

export const subjectOf = (address: Address): string => formatAddress(only(address, SUBJECT));

/** Where a link leads from here. One to lines of code keeps the subject; one to nothing leads to the audit. */
export function follow(from: Address, link: Address): Address {
  const keepsSubject = link.code !== undefined && subjectOf(link) === subjectOf({});
  return { ...only(from, keepsSubject ? [...SUBJECT, ...SETTINGS] : SETTINGS), ...only(link, KEYS) };
}

/** Several steps or files as one value. */
export const joined = (items: readonly string[]): string => items.join('\n');
export const itemsOf = (value: string | undefined): string[] => value?.split('\n') ?? [];
