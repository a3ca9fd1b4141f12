export const code = (text: string): string => `\`${text}\``;

export const codeList = (items: readonly string[]): string => items.map(code).join(', ');

const row = (cells: readonly string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

/** Prettier would pad every cell to the longest, so that one new row changed them all. */
export const table = (head: readonly string[], rows: readonly (readonly string[])[]): string =>
  ['<!-- prettier-ignore -->', ...[head, head.map(() => '---'), ...rows].map(row)].join('\n');
