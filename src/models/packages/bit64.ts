import { definePackage } from '../model.js';
import { words } from '../shared/text.js';

export default definePackage({
  reexports: { base: words('factor as.factor ordered as.ordered table union intersect setdiff setequal is.element') },
});
