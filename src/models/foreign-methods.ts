/** Methods without a row, which packages add to the generics that have one. */
import { cached } from '../../lattice/index.js';
import { entryOf, factsOf, type PackageFacts } from './facts.js';
import type { LibraryFunction } from './model.js';
import { DEFAULT_PACKAGES, type ModelTable } from './table.js';

/** The rows of generics allow for these themselves. */
const MODELLED_CLASSES: ReadonlySet<string> = new Set(
  'default data.frame tbl tbl_df spec_tbl_df grouped_df rowwise_df data.table sf'.split(' '),
);

/** Whatever their method, these are there to give one kind of value. */
const GIVES_ONE_KIND =
  /^(as[._].*|collect|tidy|glance|augment|fortify|melt|loo|waic|crop|mask|rasterize|st_as_sf|ggplot_(build|gtable)|model\.frame|db(Connect|GetQuery|ReadTable|Fetch))$/;

/** The package whose objects a function without a row may give. `tbl()` of a connection loads dbplyr. */
export const packageLoadedBy = (row: LibraryFunction): string =>
  row.package === 'dplyr' && row.name === 'tbl' ? 'dbplyr' : row.package;

/** The classes for which the package takes a call away from the generic's row, so that its table is not sure. */
export function foreignClasses(models: ModelTable, generic: LibraryFunction, packageName: string): string[] {
  const { name } = generic;
  if (packageName === generic.package || DEFAULT_PACKAGES.includes(packageName)) return [];
  const methods = entryOf(factsOf(packageName)?.methods, name);
  // A function that has no method at home, such as plyr's `mutate`, only shares its name with the generic.
  if (!methods || GIVES_ONE_KIND.test(name) || !entryOf(factsOf(generic.package)?.methods, name)) return [];
  return Object.keys(methods).filter(
    (className) => !MODELLED_CLASSES.has(className) && !models.method(name, className),
  );
}

const exportedPrefixes = cached(
  ({ functions }: PackageFacts): ReadonlySet<string> =>
    new Set(
      Object.keys(functions).flatMap((name) => [...name.matchAll(/\./g)].map(({ index }) => name.slice(0, index))),
    ),
);

/** Whether the package exports a function that is named like a method of the generic. */
export function exportsMethods(packageName: string, generic: string): boolean {
  const facts = factsOf(packageName);
  return facts !== undefined && exportedPrefixes(facts).has(generic);
}
