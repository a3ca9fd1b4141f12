/** Public shapes as users write them. */
import Joi from 'joi';
import type { PublicShape } from '../../../lattice/index.js';

const shape = Joi.link('#shape');
const text = Joi.string().allow('');
const names = Joi.array().items(text);
const count = Joi.number().integer().min(0);
const members = Joi.object().pattern(text, shape);
const element = Joi.valid('string', 'number', 'bool', 'factor', 'date', 'any');
const range = Joi.array()
  .ordered(count.required(), count.allow(null).required())
  .custom(([min, max]: [number, number | null], helpers) =>
    max !== null && max < min ? helpers.message({ custom: '{{#label}} must be [min, max]' }) : [min, max],
  );

const affixes = Joi.object({ prefix: text.required(), suffix: text.required() });
const classClaim = { class: names.allow(null) };
const constantDetails = { names: names.allow(null), ...classClaim };
const memberDetails = {
  members,
  optionalMembers: members,
  otherMembers: shape,
  names,
  items: Joi.array().items(shape),
};
const scalar = (value: Joi.Schema): Joi.SchemaMap => ({ value: value.required(), ...constantDetails });
const constants = (value: Joi.Schema): Joi.SchemaMap => ({
  values: Joi.array().items(value).min(1).required(),
  ...constantDetails,
});

const FIELDS: Record<PublicShape['kind'], Joi.SchemaMap> = {
  'scalar-string': scalar(text),
  'scalar-number': scalar(Joi.number().unsafe()),
  'scalar-bool': scalar(Joi.boolean()),
  'vector-string': constants(text),
  'vector-number': constants(Joi.number().unsafe()),
  'vector-bool': constants(Joi.boolean()),
  'vector-opaque': { element, length: range, names, levels: names, affixes, nullable: Joi.valid(false), ...classClaim },
  'named-list': { members: members.required(), names },
  'list-opaque': { element: shape, length: range, ...memberDetails },
  dataset: {
    columns: names.default([]),
    complete: Joi.boolean().default(false),
    columnShapes: members,
    optionalColumns: names,
    otherColumns: shape,
    rows: range,
    flavor: Joi.valid('data.frame', 'tibble', 'data.table'),
    groups: names.allow(null),
    ...classClaim,
  },
  matrix: { element, dims: Joi.array().items(range).min(2), rowNames: names, columnNames: names, ...classClaim },
  // Another analysis's definitions mean nothing in this one.
  function: { definitions: Joi.any().strip() },
  null: {},
  formula: {},
  environment: { class: names },
  model: { class: names, inherits: names, ...memberDetails },
  object: { class: names, inherits: names, ...memberDetails },
  union: { options: Joi.array().items(shape).min(1).required() },
  unknown: { reason: Joi.string().default('the configuration does not say') },
  unreachable: {},
};

export const shapeSchema = Joi.alternatives()
  .conditional('.kind', {
    switch: Object.entries(FIELDS).map(([kind, fields]) => ({ is: kind, then: Joi.object({ kind: text, ...fields }) })),
    otherwise: Joi.object({ kind: Joi.valid(...Object.keys(FIELDS)).required() }).unknown(),
  })
  .id('shape');
