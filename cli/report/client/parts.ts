/** Reads the parts of the report's data from their elements. */
import { COMPRESSED, elementOf, type Parts } from '../data.js';
import { type Packed, unpack } from '../pack.js';

function inflate(base64: string): Promise<string> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
}

async function read(id: string): Promise<unknown> {
  const element = document.getElementById(id);
  if (!(element instanceof HTMLScriptElement)) throw new Error(`the page lacks its ${id}`);
  return unpack(JSON.parse(element.type === COMPRESSED ? await inflate(element.text) : element.text) as Packed);
}

const opened = new Map<string, Promise<unknown>>();

export function openPart<Name extends keyof Parts>(name: Name, number = 0): Promise<Parts[Name]> {
  const id = elementOf(name, number);
  if (!opened.has(id)) opened.set(id, read(id));
  return opened.get(id) as Promise<Parts[Name]>;
}
