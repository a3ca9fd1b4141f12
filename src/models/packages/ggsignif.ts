export default defineStatistics({ rows: { 'geom_signif stat_signif': LAYER } });
