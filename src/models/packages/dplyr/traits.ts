import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'named like data': 'count n id groups',
    'takes only data': 'arrange desc group_by count',
  },
});
