/** glue's templates, whose `{}` parts are R code. */
import { ANY_COUNT, constant, type Shape, stringOf, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { cellCount, recycled, STRING, STRINGS } from '../../shared/cells.js';
import { allKnown } from '../../shared/text.js';
import { concatenate } from './paste.js';
import type { Rule } from './rules.js';

const GLUE_CLASSES = ['glue', 'character'];

/** Literal text and code in turn; `undefined` for braces that do not pair up. */
function splitTemplate(template: string): string[] | undefined {
  const parts = [''];
  let depth = 0;
  const append = (text: string): void => void parts.push((parts.pop() ?? '') + text);
  const token = /\{\{|\}\}|[^]/y;
  const codeToken = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|[^]/y;
  for (let at = 0; at < template.length;) {
    const scanner = depth === 0 ? token : codeToken;
    scanner.lastIndex = at;
    const text = scanner.exec(template)?.[0] ?? '';
    at += text.length;
    const before = depth;
    if (text === '{') depth++;
    else if (text === '}' && depth > 0) depth--;
    if ((before === 0) !== (depth === 0)) parts.push('');
    else append(depth === 0 ? text.charAt(0) : text);
  }
  return depth === 0 ? parts : undefined;
}

export function interpolate(call: Call, data?: Shape): Shape {
  const anyText = vector('string', ANY_COUNT, { classes: GLUE_CLASSES });
  const pieces = allKnown(call.dots.filter(({ name }) => !name).map(({ shape }) => stringOf(shape)));
  const separator = call.string('.sep', '');
  const customised = ['.open', '.close', '.envir', '.transformer', '.literal'].some((formal) => call.has(formal));
  const template = separator === undefined || customised ? undefined : pieces?.join(separator);
  const parts = template === undefined ? undefined : splitTemplate(template);
  if (!parts || pieces?.length === 0) return anyText;
  const variables = Object.fromEntries(call.dots.flatMap(({ name, shape }) => (name ? [[name, shape] as const] : [])));
  const values = parts.map((part, i): Shape => {
    // Templates of several lines are trimmed.
    if (i % 2 === 0) return template?.includes('\n') || /^\s|\s$/.test(template ?? '') ? STRING : constant(part);
    const code = call.parse(part);
    return code ? call.evaluate(code, { data, variables }) : STRINGS;
  });
  const text = concatenate(values, recycled(values.map(cellCount)));
  const mayBeMissing = call.has('.na') || call.has('.null');
  return mayBeMissing ? anyText : { ...text, classes: GLUE_CLASSES };
}

export const roles = { '...': 'value+injectable' };
export const TEMPLATE: Rule = { roles, effects: ['eval'], result: (_, call) => interpolate(call) };
export const DATA_TEMPLATE: Rule = { roles, effects: ['eval'], result: (data, call) => interpolate(call, data) };
