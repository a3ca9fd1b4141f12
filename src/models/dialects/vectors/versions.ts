/** The classes of version numbers. */
import { object } from '../../../../lattice/index.js';

export const VERSION = object(['numeric_version']);
export const PACKAGE_VERSION = object(['package_version', 'numeric_version']);
export const R_VERSION = object(['R_system_version', 'package_version', 'numeric_version']);
