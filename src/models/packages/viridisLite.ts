import { defineStatistics } from '../dialects/fits/callbacks.js';
import { COLOURS } from '../dialects/output/graphics.js';

export default defineStatistics({ rows: { 'viridis magma plasma inferno cividis rocket mako turbo': COLOURS } });
