/** `shapeflow/lattice`: the public shapes with their predicates and operations. It runs in a browser too. */
export * from './operations.js';
export * from './predicates.js';
export type { PublicDataset as DatasetShape, Range, PublicShape as Shape } from './public-shape.js';
