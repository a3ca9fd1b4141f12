import { PACKAGE_FILES } from './generated/package-files.js';
import type { PackageModel } from './model.js';

export const BUILT_IN_MODELS: readonly PackageModel[] = PACKAGE_FILES.map(([name, part]) => ({ name, ...part }));
