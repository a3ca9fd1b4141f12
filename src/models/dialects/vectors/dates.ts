/** Vectors of dates and times. */
import { ANY_COUNT, type Interval, vector, type Vector } from '../../../../lattice/index.js';

const DATE_CLASSES = ['Date'];
const TIME_CLASSES = ['POSIXct', 'POSIXt'];

export const dates = (length: Interval = ANY_COUNT): Vector => vector('date', length, { classes: DATE_CLASSES });
export const times = (length: Interval = ANY_COUNT): Vector => vector('date', length, { classes: TIME_CLASSES });
