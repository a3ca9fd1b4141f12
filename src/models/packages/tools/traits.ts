import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    catches: 'assertError assertCondition',
  },
});
