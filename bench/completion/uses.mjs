// The uses of columns in a script, found from its text and R's records alone, without any part of shapeflow.
import { readFileSync } from 'node:fs';
import path from 'node:path';

const TOKEN =
  /#.*|"(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\])*'|`[^`]*`|[\p{L}\d._]+|%[^%\n]*%|<<?-|:=|[=!<>]=|\|>|:::?|\n|\S/gu;
const isWord = (text) => /^[\p{L}.`]/u.test(text);
const isString = (text) => /^["']/.test(text);
const goesOn = (text) => !/^[\p{L}\d."'`)\]{};]/u.test(text);

/** The tokens of each statement, also of those inside braces. A token knows the brackets around it. */
function statementsOf(text) {
  const statements = [[]];
  const open = [];
  let [line, lineStart] = [0, 0];
  for (const { 0: lexeme, index } of text.matchAll(TOKEN)) {
    const tokens = statements.at(-1);
    const isOutside = open.length === 0 || open.at(-1).bracket === '{';
    if (/^[{};]$/.test(lexeme) || (lexeme === '\n' && isOutside && tokens.length > 0 && !goesOn(tokens.at(-1).text)))
      statements.push([]);
    else if (!/^[#\n]/.test(lexeme))
      tokens.push({ text: lexeme, index, line, character: index - lineStart, open: [...open] });
    if (/^[([{]$/.test(lexeme)) open.push({ bracket: lexeme, callee: tokens.at(-2)?.text });
    if (/^[)\]}]$/.test(lexeme)) open.pop();
    for (const { index: at } of lexeme.matchAll(/\n/g)) [line, lineStart] = [line + 1, index + at + 1];
  }
  return statements.filter(({ length }) => length > 0);
}

const nameOf = ({ text }) => (/^["'`]/.test(text) ? text.slice(1, -1) : text);

/** What R recorded of each variable when the statement on that line began: its columns, or null for another value. */
function variablesBefore(sites, line) {
  const earlier = sites.filter((site) => site.line < line || (site.line === line && site.site !== 'definition'));
  const whole = earlier.filter(({ name }) => /^[\p{L}\d._]+$/u.test(name ?? '')).sort((a, b) => a.line - b.line);
  return new Map(
    whole.map(({ name, values: [value] }) => [name, value?.kind === 'dataset' ? [value.names ?? []].flat() : null]),
  );
}

function kindOfUse(tokens, at, variables, columns) {
  const [token, before, after] = [tokens[at], tokens[at - 1]?.text, tokens[at + 1]?.text];
  const name = nameOf(token);
  if (before === '$') return variables.get(tokens[at - 2]?.text)?.includes(name) ? 'after `$`' : undefined;
  if (!columns.has(name) || token.open.every(({ bracket }) => bracket === '{')) return undefined;
  if (isString(token.text)) {
    const inner = token.open.findLast(({ callee }) => callee !== 'c');
    const start = tokens.findLastIndex((one, i) => i < at && one.open.at(-1) === inner && /^[,=]$/.test(one.text));
    const isKey = /^(?:by|on|keyby)(?:\.[xy])?$/.test(tokens[start - 1]?.text ?? '');
    const isIndex = inner?.bracket === '[' && (inner.callee === '[' || variables.get(inner.callee)?.includes(name));
    return (isKey || isIndex) && /^[,=([]$/.test(before) ? 'as a string' : undefined;
  }
  if (!isWord(token.text) || variables.has(name) || ['(', '=', '<-', '::'].includes(after)) return undefined;
  return tokens.some(({ text }) => text === '~') ? 'in a call with a formula' : 'as a name';
}

/**
 * A use is a word that spells a column which R recorded for a table that the same statement names. Each comes with the
 * script's text without the rest of its line.
 */
export function usesIn({ file, sites }) {
  const text = readFileSync(file, 'utf8')
    .replace(/\r\n?/g, '\n')
    .replace(/^\ufeff/, '');
  const own = sites.filter((site) => site.file === path.basename(file));
  return statementsOf(text).flatMap((tokens) => {
    const variables = variablesBefore(own, tokens[0].line + 1);
    const read = tokens.filter((_, at) => !['<-', '='].includes(tokens[at + 1]?.text));
    const columns = new Set(read.flatMap((token) => variables.get(token.text) ?? []));
    return tokens.flatMap((token, at) => {
      const kind = kindOfUse(tokens, at, variables, columns);
      if (!kind) return [];
      const quote = Number(isString(token.text));
      const cut = () => text.slice(0, token.index + quote) + text.slice(token.index).replace(/^.*/, '');
      return { kind, name: nameOf(token), position: { line: token.line, character: token.character + quote }, cut };
    });
  });
}
