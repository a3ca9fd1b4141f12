/** A script's text as one element for each line, with its names marked. */
import type { ScriptText } from '../../data.js';
import { html, span } from '../dom.js';

const TOKEN =
  /(#.*)|("(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*')|`[^`]*`|(?<![\w.])(function|if|else|for|while|repeat|in)(?![\w.])/g;

interface Piece {
  readonly start: number;
  readonly end: number;
  readonly look: string;
  readonly shape?: number;
}

function piecesOf(text: string, names: ScriptText['names']): Piece[] {
  const tokens = [...text.matchAll(TOKEN)].flatMap(({ index, 0: token, 1: comment, 2: string, 3: keyword }) => {
    const look = comment ? 'comment' : string ? 'string' : keyword && 'keyword';
    return look ? [{ start: index, end: index + token.length, look }] : [];
  });
  const shaped: Piece[] = [];
  for (let at = 0; at < names.length; at += 3) {
    const [gap = 0, length = 0, shape] = names.slice(at, at + 3);
    const start = (shaped.at(-1)?.end ?? 0) + gap;
    shaped.push({ start, end: start + length, shape, look: 'shaped' });
  }
  return [...shaped, ...tokens].sort((a, b) => a.start - b.start);
}

export function linesOf(script: ScriptText): HTMLElement[] {
  const whole = script.lines.join('\n');
  let line = html('div', { class: 'line' });
  const lines = [line];
  const write = (text: string, piece?: Piece): void => {
    text.split('\n').forEach((part, index) => {
      if (index > 0) lines.push((line = html('div', { class: 'line' })));
      const indent = line.hasChildNodes() || piece ? '' : (/^\s*/.exec(part)?.[0] ?? '');
      if (indent) line.append(span('indent', indent));
      const rest = part.slice(indent.length);
      if (rest) line.append(piece ? html('span', { class: piece.look, 'data-shape': piece.shape }, rest) : rest);
    });
  };
  let position = 0;
  for (const piece of piecesOf(whole, script.names)) {
    if (piece.start < position) continue;
    write(whole.slice(position, piece.start));
    write(whole.slice(piece.start, piece.end), piece);
    position = piece.end;
  }
  write(whole.slice(position).trimEnd());
  return lines;
}
