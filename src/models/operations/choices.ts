/** Strings that must be one of a fixed set: an option that no `match.arg` shows, a colour, a type of line. */
import type { Names } from '../../../lattice/index.js';
import type { Expr } from '../../flowr/syntax.js';
import { isCallTo } from '../../flowr/walk.js';
import type { Arg } from '../call.js';
import type { Requirement } from '../model.js';
import { COLOUR_NAMES } from '../shared/colours.js';
import { words } from '../shared/text.js';
import { UnmetDemand } from './demands.js';

const textOf = (expr: Expr | undefined): string | undefined =>
  expr?.kind === 'literal' && typeof expr.value === 'string' ? expr.value : undefined;

/** Only what is spelt out: the argument may be meant for the columns of a table, and so is not evaluated. */
function literalsIn({ code }: Arg): string[] {
  const parts = isCallTo(code?.expr, 'c') ? code.expr.args.map(({ value }) => value) : [code?.expr];
  return parts.flatMap((part) => textOf(part) ?? []);
}

export const chooses =
  (formal: string, choices: Names): Requirement =>
  (call) => {
    const subject = call.arg(formal) ?? call.dots.find(({ name }) => name === formal);
    const name = textOf(subject?.code?.expr);
    if (name === undefined || choices.some((choice) => choice.startsWith(name))) return undefined;
    const message = `\`${formal}\` must be one of ${choices.map((choice) => `"${choice}"`).join(', ')}`;
    return new UnmetDemand('invalid-value', message, { name, available: choices, subject });
  };

const COLOURS = [...COLOUR_NAMES, 'transparent', 'na'];
const LINE_TYPES = words('blank solid dashed dotted dotdash longdash twodash');
const isColour = (text: string): boolean =>
  !/^[a-z][a-z ]+\d*$/i.test(text) || COLOURS.includes(text.toLowerCase().replaceAll(' ', ''));
const isLineType = (text: string): boolean => /^[\da-f]*$/i.test(text) || LINE_TYPES.includes(text);

/** R looks at them only when it draws something with them, so these are warnings. */
export const drawsWith =
  (colourFormals: string, lineFormals = ''): Requirement =>
  (call) => {
    const check = (formals: string, isValid: (text: string) => boolean, noun: string, available: Names): void => {
      for (const subject of call.args) {
        const name =
          subject.name && words(formals).includes(subject.name)
            ? literalsIn(subject).find((text) => !isValid(text))
            : undefined;
        if (name !== undefined)
          call.warn('invalid-value', `R knows no ${noun} "${name}", and stops when it draws with it`, {
            subject,
            name,
            available,
          });
      }
    };
    check(colourFormals, isColour, 'colour', COLOURS);
    check(lineFormals, isLineType, 'type of line', LINE_TYPES);
    return undefined;
  };

/** The graphical parameters of base R. */
export const namesColours = drawsWith('col border bg fg fill', 'lty');
