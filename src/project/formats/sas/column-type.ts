/** SAS has numbers and strings. Only its format makes a number a date. */
import type { StoredType } from '../table.js';

const DATE = /^(DATE|DATETIME|MMDDYY|DDMMYY|YYMMDD)[\d.]*$/;
/** How the names of the formats for dates and times start. Each version of haven knows more of them. */
const ANY_TIME =
  /^(DATE|DT|DAY|DOW|WEEK|MON|QTR|YEAR|YY|MM|DD|MDY|NL(DAT|TIM)|(IS|B|E)8601|WORDDAT|NENGO|(PD)?JUL|TIME|TOD|HOUR|HHMM|EUR?DF)/i;

export function sasType(isString: boolean, format: string): StoredType {
  if (isString) return ANY_TIME.test(format) ? 'atomic' : 'string';
  return DATE.test(format) ? 'date' : ANY_TIME.test(format) ? 'time' : 'number';
}
