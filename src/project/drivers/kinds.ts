/** Which files are drivers: those that run a project's scripts from outside R. */
import { nameOf } from '../paths.js';

/** In the order in which make tries them. */
export const MAKEFILE_NAMES = ['GNUmakefile', 'makefile', 'Makefile'];

export function kindOfDriver(path: string): 'make' | 'shell' | 'batch' | undefined {
  if (MAKEFILE_NAMES.includes(nameOf(path))) return 'make';
  if (/\.(?:sh|bash|sbatch|slurm|pbs)$/i.test(path)) return 'shell';
  return /\.(?:bat|cmd)$/i.test(path) ? 'batch' : undefined;
}
