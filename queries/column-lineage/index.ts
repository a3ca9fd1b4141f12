import { type Lineage, lineageOfSelections } from '../../src/lineage/index.js';
import { lineageLines } from '../../src/lineage/text.js';
import type { BaseRequest, Query } from '../query.js';

export const columnLineage: Query<BaseRequest, Lineage> = {
  type: 'column-lineage',
  description: 'the raw columns and sample restrictions behind each result, or behind what the criteria name',
  execute({ subject: { run }, selected }) {
    const selections = selected?.map(({ node }) => {
      const binder = run.facts.definitionsAt(node).find(({ role }) => role === 'assignment')?.binder;
      return { nodes: [binder ?? node], writes: [] };
    });
    return lineageOfSelections(run, selections);
  },
  toJson: (lineage) => lineage,
  summarize: ({ results }) => lineageLines(results, false).map((line) => line && `  ${line}`),
};
