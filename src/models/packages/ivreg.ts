import { defineStatistics } from '../dialects/fits/callbacks.js';
import { IVREG } from '../dialects/fits/instrumental.js';

export default defineStatistics({ secondary: true, rows: { ivreg: IVREG } });
