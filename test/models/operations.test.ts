import { expect, it } from 'vitest';
import { BUILT_IN_MODELS } from '../../src/models/index.js';
import type { LibraryFunction } from '../../src/models/model.js';
import { ModelTable } from '../../src/models/table.js';

function takesTable({ model: { step }, signature }: LibraryFunction): boolean {
  const kind = typeof step?.kind === 'function' ? 'data-any' : step?.kind;
  return (
    kind?.startsWith('data-') || kind === 'model-fit' || signature.formals.some(({ roles }) => roles.includes('data'))
  );
}

// An intrinsic, such as `tar_read`, is the interpreter's: it finds a value as `get` does.
it('sends every row that takes or makes a table through an operation', () => {
  const closures = new ModelTable(BUILT_IN_MODELS)
    .rows()
    .filter((row) => takesTable(row) && !row.model.operates && !row.model.intrinsic);
  expect(closures.map((row) => `${row.package}::${row.name}`).join(' ')).toBe('');
});
