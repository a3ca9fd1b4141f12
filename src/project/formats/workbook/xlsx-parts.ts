/** The XML parts of an .xlsx workbook, and the texts in them. */
import { posix } from 'node:path';
import type { DataFile } from '../../data-file.js';
import { saxes } from '../../libraries.js';
import { zipMember } from '../archive.js';
import { corrupt, decoding } from '../problem.js';
import { UNDECODABLE } from '../text.js';
import type { Cell } from './sheet.js';

export type Attributes = Readonly<Record<string, string | undefined>>;

interface XmlHandlers {
  readonly open: (name: string, attributes: Attributes) => void;
  readonly close?: (name: string, text: string) => void;
}

/** The parser keeps every tag that is open. */
const MAX_DEPTH = 100;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

const asEscape = (unit: string): string => `_x${unit.charCodeAt(0).toString(16).padStart(4, '0')}_`;

/**
 * R's readers keep a carriage return, which an XML parser drops, and treat a numbered entity otherwise than the
 * character itself. So that both still show after parsing, the one becomes an entity and the other Excel's own escape.
 */
function keepSpelling(xml: string): string {
  if (!xml.includes('&#') && !xml.includes('\r', xml.indexOf('<', 1))) return xml;
  return xml.replace(/>[^<>]*<\/(?:\w+:)?[tv]>/g, (content) =>
    content
      .replace(/&#(x[\da-f]+|\d+);/gi, (_, code: string) =>
        String.fromCodePoint(Number(`0${code}`)).replace(/[^]/g, asEscape),
      )
      .replaceAll('\r', '&#13;'),
  );
}

/** `undefined` if there is no such part, or else whether its tags have a prefix. */
export function scanPart(
  file: DataFile,
  part: string | undefined,
  handlers: XmlHandlers,
): { prefixed: boolean } | undefined {
  const bytes = part === undefined ? undefined : zipMember(file, part);
  if (!bytes) return undefined;
  const parser = new (saxes().SaxesParser)({ position: false, xmlns: false } as const);
  let [text, depth] = ['', 0];
  let prefixed: boolean | undefined;
  parser.on('opentag', (tag) => {
    if (++depth > MAX_DEPTH) throw corrupt(`${part ?? ''} nests deeper than ${MAX_DEPTH} levels`);
    text = '';
    prefixed ??= tag.name.includes(':');
    handlers.open(localName(tag.name), tag.attributes);
  });
  parser.on('text', (piece) => (text += piece));
  // Each of R's readers misreads such a section in its own way.
  parser.on('cdata', () => (text += UNDECODABLE));
  parser.on('closetag', (tag) => {
    depth--;
    handlers.close?.(localName(tag.name), text);
  });
  decoding(part ?? '', () => parser.write(keepSpelling(bytes.toString())).close());
  return { prefixed: prefixed ?? false };
}

/** The parts that a part refers to, by their id and by the last word of their type. The package itself is `''`. */
export function relatedParts(file: DataFile, part: string): Map<string, string> {
  const { dir, base } = posix.parse(part);
  const parts = new Map<string, string>();
  scanPart(file, posix.join(dir, '_rels', `${base}.rels`), {
    open(_, { Id, Type = '', Target }) {
      if (Id === undefined || Target === undefined) return;
      const target = posix.resolve('/', dir, Target).slice(1);
      parts.set(`#${Id}`, target).set(posix.basename(Type), target);
    },
  });
  return parts;
}

export type Spelling = Pick<Cell, 'text' | 'rawText'>;

const ESCAPE = /_x([\dA-Fa-f]{4})_/g;
export const hasEscape = (text: string): boolean => text.includes('_x') && text.search(ESCAPE) >= 0;

/** readxl's parser drops an element's text if that is all white space. */
export const unlessBlank = (text: string): string => (/^[ \t\r\n]*$/.test(text) ? '' : text);

/** Gathers the runs of one string, from the tags inside its `<si>` or `<is>`. */
export class StringItem {
  readonly runs: string[] = [];
  /** It has more than a bare `<t>`. */
  isRich = false;
  private formatted = false;
  private phonetics = 0;
  private inPhonetic = false;

  open(tag: string): void {
    this.isRich ||= tag !== 't';
    this.formatted ||= tag === 'rPr';
    if (tag === 'rPh') [this.inPhonetic, this.phonetics] = [true, this.phonetics + 1];
  }

  close(tag: string, text: string): void {
    if (tag === 'rPh') this.inPhonetic = false;
    if (tag === 't' && !this.inPhonetic) this.runs.push(text);
  }

  spelling(): Spelling {
    const { runs } = this;
    const unescaped = (run: string): string =>
      unlessBlank(run).replace(ESCAPE, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
    const joined = runs.join('');
    const isGarbled = this.phonetics > 1 || runs.includes('') || (runs.length !== 1 && !this.formatted);
    return { text: runs.map(unescaped).join(''), rawText: isGarbled || hasEscape(joined) ? undefined : joined };
  }
}
