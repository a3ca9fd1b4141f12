export default defineStatistics({
  attaches: ['ggplot2'],
  rows: { 'geom_beeswarm geom_quasirandom': LAYER, 'position_beeswarm position_quasirandom': SETTING },
});
