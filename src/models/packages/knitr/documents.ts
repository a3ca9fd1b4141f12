import { openList, type Shape } from '../../../../lattice/index.js';
import { documentRunner } from '../../dialects/files/commands.js';
import { definePackage } from '../../model.js';
import { productOf } from '../../shared/factories.js';

/** knitr's lists of options, with the members that change or read them. */
function optionList(name: 'opts_chunk' | 'opts_knit'): Shape {
  const change = (member: string): Shape =>
    productOf('knitr', `${name}$${member}`, { signature: '...', intrinsic: name, effects: ['configures'] });
  const get = productOf('knitr', `${name}$get`, { signature: '...', effects: ['ambient'] });
  return openList({ get, set: change('set'), restore: change('restore') });
}

const OPTION_LISTS = new Map((['opts_chunk', 'opts_knit'] as const).map((name) => [name as string, optionList(name)]));

export default definePackage<
  'knit' | 'knit_child' | 'read_chunk' | 'chunk reference' | 'knit_exit' | 'opts_chunk' | 'opts_knit'
>({
  value: (name) => OPTION_LISTS.get(name),
  rows: {
    knit: documentRunner('knit', 'input:resource, envir:written, *'),
    knit_child: documentRunner('knit_child', 'envir:written, *'),
    read_chunk: { signature: 'path:resource, *', intrinsic: 'read_chunk', effects: ['file', 'reads', 'eval'] },
    // Stands for `<<label>>` in a chunk.
    '<<>>': { signature: 'label', intrinsic: 'chunk reference', effects: ['scope', 'eval'] },
    knit_exit: { signature: '*', intrinsic: 'knit_exit', effects: ['configures'] },
  },
});
