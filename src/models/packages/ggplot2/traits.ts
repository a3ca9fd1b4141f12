import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'maps aesthetics': 'aes qplot',
    'shows its text': 'labs xlab ylab ggtitle',
    'takes data first': 'ggplot',
    'gives the last plot': 'last_plot get_last_plot',
    'draws when shown': 'geom_jitter position_jitter position_jitterdodge',
    'named like data': 'margin theme labs',
  },
});
