/** Checks a configuration, so that a mistake in it is named instead of ignored. */
import Joi from 'joi';
import type { PublicShape } from '../../../lattice/index.js';
import { EFFECTS } from '../../models/model.js';
import { parseSignature } from '../../models/signature.js';
import { STEP_KINDS } from '../../models/step.js';
import { causeOf, InputError } from '../../project/errors.js';
import type { Config, UserModel, UserOperation } from './config.js';
import { shapeSchema } from './shape-schema.js';

const name = Joi.string();
const stepKind = Joi.valid(...STEP_KINDS);

const columns = Joi.alternatives(name, Joi.array().items(name).unique());
const newColumns = {
  columns: columns.required(),
  from: columns,
  type: Joi.valid('string', 'number', 'bool', 'factor', 'date'),
};

const OPERATION_FIELDS: Readonly<Record<UserOperation['do'], Joi.SchemaMap>> = {
  'keep-rows': { by: columns },
  'sort-rows': { by: columns },
  'set-columns': newColumns,
  'pick-columns': { columns: columns.required() },
  'drop-columns': { columns: columns.required() },
  'rename-columns': { columns: columns.required(), to: columns },
  aggregate: { ...newColumns, by: columns },
  join: { with: name.required(), by: columns, keep: Joi.valid('inner', 'left', 'right', 'full', 'semi', 'anti') },
};

const operationSchema = Joi.object({ do: Joi.valid(...Object.keys(OPERATION_FIELDS)).required() }).when('.do', {
  switch: Object.entries(OPERATION_FIELDS).map(([is, fields]) => ({ is, then: Joi.object(fields) })),
});

const modelSchema = Joi.object({
  signature: Joi.string().allow('').required(),
  result: Joi.alternatives().conditional(Joi.object({ sameAs: Joi.exist() }).unknown(), {
    then: Joi.object({ sameAs: name }),
    otherwise: shapeSchema,
  }),
  step: Joi.alternatives().conditional(Joi.object(), {
    then: Joi.object({ kind: stepKind.required(), subject: name, params: Joi.object().pattern(name, name) }),
    otherwise: stepKind,
  }),
  effects: Joi.array().items(Joi.valid(...EFFECTS)),
  reads: name,
  writes: name,
  operations: Joi.array().items(operationSchema).min(1),
}).oxor('result', 'operations');

const columnType = Joi.valid('string', 'number', 'bool', 'factor', 'date', 'any').required();
const columnName = Joi.string().allow('');
const declaredColumns = Joi.alternatives().conditional(Joi.array(), {
  then: Joi.array().items(Joi.array().ordered(columnName.required(), columnType)).min(1).unique('0'),
  otherwise: Joi.object().pattern(columnName, columnType).min(1),
});

const configSchema = Joi.object<Config>({
  data: Joi.object().pattern(name, Joi.object({ columns: declaredColumns.required() })),
  models: Joi.object().pattern(name, Joi.object().pattern(name, modelSchema)),
  paramBagConsumers: Joi.array().items(name),
  rules: Joi.object().pattern(name, Joi.valid('off', 'warning', 'error')),
});

function mistakeIn({ signature, result, operations = [], step, reads, writes }: UserModel): string | undefined {
  let formals: readonly string[];
  try {
    formals = parseSignature(signature).names;
  } catch (error) {
    return causeOf(error);
  }
  const malformed = formals.find((formal) => !/^[\p{L}\d._]+$/u.test(formal));
  if (malformed !== undefined) return `\`${malformed}\` is no formal; list the names alone, without defaults`;
  const single = [reads, writes, result && 'sameAs' in result ? result.sameAs : undefined];
  if (single.includes('...')) return '`sameAs`, `reads` and `writes` need a named formal, not `...`';
  const inStep = typeof step === 'object' ? [step.subject, ...Object.values(step.params ?? {})] : [];
  const inOperations = operations
    .flatMap((one) => [one.columns, one.by, one.from, one.to, one.with])
    .filter((value) => typeof value === 'string');
  const stray = [...single, ...inStep, ...inOperations].find(
    (formal) => formal !== undefined && !formals.includes(formal),
  );
  return stray && `\`${stray}\` is not in the signature (${formals.join(', ')})`;
}

const STRICT: Joi.ValidationOptions = { convert: false, errors: { wrap: { label: '`', array: false } } };

const globalsSchema = Joi.object<{ globals: Record<string, PublicShape> }>({
  globals: Joi.object().pattern(name, shapeSchema.required()),
});

/** Throws an `InputError` that starts with `origin`. */
export function validateGlobals(globals: unknown, origin: string): Record<string, PublicShape> {
  if (globals instanceof Map) throw new InputError(`${origin}: \`globals\` must be a plain object, not a Map`);
  const checked = globalsSchema.validate({ globals }, STRICT);
  if (checked.error) throw new InputError(`${origin}: ${checked.error.message}`);
  const empty = Object.entries(checked.value.globals).find(([, { kind }]) => kind === 'unreachable');
  if (empty) throw new InputError(`${origin}: \`globals.${empty[0]}\` is \`unreachable\`, which allows no value`);
  return checked.value.globals;
}

/** Throws an `InputError` that starts with `origin`. */
export function validateConfig(candidate: unknown, origin: string): Config {
  const checked = configSchema.validate(candidate, STRICT);
  if (checked.error) throw new InputError(`${origin}: ${checked.error.message}`);
  for (const [packageName, rows] of Object.entries(checked.value.models ?? {})) {
    for (const [names, row] of Object.entries(rows)) {
      const mistake = mistakeIn(row);
      if (mistake) throw new InputError(`${origin}: in \`models.${packageName}.${names}\`, ${mistake}`);
    }
  }
  return checked.value;
}
