import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'takes data first': 'ggplot',
    'named like data': 'margin theme labs',
  },
});
