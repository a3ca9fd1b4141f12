/** Building elements. Text only ever enters the page as text nodes and attribute values. */
import { type Address, formatAddress } from './address.js';

export type Child = Node | string | undefined | false;
type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

function filled<E extends Element>(element: E, attributes: Attributes, children: readonly (Child | Child[])[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

export const html = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Tag] => filled(document.createElement(tag), attributes, children);

export const svg = <Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): SVGElementTagNameMap[Tag] =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export function button(attributes: Attributes, act: () => void, ...children: Child[]): HTMLButtonElement {
  const element = html('button', { type: 'button', ...attributes }, children);
  element.addEventListener('click', act);
  return element;
}

export const span = (className: string, ...children: Child[]): HTMLElement =>
  html('span', { class: className }, children);

export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(' ');

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const code = (text: string): HTMLElement => html('code', {}, text);

export const paragraph = (...children: (Child | Child[])[]): HTMLElement => html('p', {}, ...children);

export const chip = (look: string, text = look): HTMLElement => span(`chip ${look}`, text);

export const link = (address: Address, ...children: Child[]): HTMLAnchorElement =>
  html('a', { href: formatAddress(address) }, children);

export const separated = (items: readonly Child[], separator = ', '): Child[] =>
  items.filter(Boolean).flatMap((item, at) => (at > 0 ? [separator, item] : [item]));

/** A message whose names stand between backticks. */
export const message = (text: string): Child[] =>
  text.split(/`([^`]+)`/).map((piece, at) => (at % 2 === 1 ? code(piece) : piece));
