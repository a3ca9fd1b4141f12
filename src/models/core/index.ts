import type { PackageModel } from '../model.js';
import { classModels } from './classes.js';
import { controlModels } from './control.js';
import { foreachModels } from './foreach.js';
import { reflectionModels } from './reflection.js';
import { typeTestModels } from './type-tests.js';
import { unpackingModels } from './unpacking.js';

export const coreModels: readonly PackageModel[] = [
  ...controlModels,
  ...reflectionModels,
  ...typeTestModels,
  ...classModels,
  ...foreachModels,
  ...unpackingModels,
];
