// Hard programs: on each, a naive analysis is quadratic or worse, or overflows its stack.
// Each takes a scale and gives the texts of its files by name. Its size is proportional to the scale.
import { CODE } from './code.mjs';
import { DOUBLING } from './doubling.mjs';
import { PROJECTS } from './projects.mjs';
import { REPORTS } from './reports.mjs';
import { WIDTHS } from './widths.mjs';

export const PROGRAMS = { ...WIDTHS, ...DOUBLING, ...CODE, ...PROJECTS, ...REPORTS };
