/** Turns users' descriptions of functions into rows of the model table. */
import {
  ANY_COUNT,
  fromPublic,
  mapFields,
  mapOptions,
  matrix,
  resized,
  type Shape,
  unknown,
} from '../../../lattice/index.js';
import type { Call } from '../../models/call.js';
import type { Effect, Model, PackageModel } from '../../models/model.js';
import { compound } from '../../models/operations/operation.js';
import { parseSignature } from '../../models/signature.js';
import type { UserModel, UserModels } from './config.js';
import { performOperations, stepKindOf } from './user-operations.js';

/** Kinds, types, columns and members, without the values and sizes that a function is likely to change. */
function structureOf(shape: Shape): Shape {
  return mapOptions(shape, (option) => {
    switch (option.kind) {
      case 'vector':
        return resized(option);
      case 'dataset':
        return { ...option, rows: ANY_COUNT, identities: undefined };
      case 'matrix':
        return matrix(option.element, option.dims?.map(() => ANY_COUNT) ?? null, { classes: option.classes });
      case 'list':
        return { ...option, fields: mapFields(option.fields, structureOf) };
      default:
        return option;
    }
  });
}

function resultRule(result: UserModel['result']): (call: Call) => Shape {
  if (!result) return (call) => call.unknown();
  if ('sameAs' in result) return (call) => structureOf(call.shape(result.sameAs));
  const shape = fromPublic(result);
  return () => shape;
}

function toModel({ signature, result, operations, step, effects = [], reads, writes }: UserModel): Model {
  const access: Effect[] = [
    ...(reads ? (['file', 'reads'] as const) : []),
    ...(writes ? (['file', 'writes'] as const) : []),
  ];
  const named = step ?? (operations?.[0] && stepKindOf(operations[0]));
  const rule = typeof named === 'string' ? { kind: named } : named;
  const path = reads ?? writes;
  const traits = {
    signature,
    effects: [...new Set([...effects, ...access])],
    step: rule && { ...rule, params: { ...(path && { path }), ...rule.params } },
  };
  const [answer, parsed] = [resultRule(result), parseSignature(signature)];
  return compound(traits, (call) => {
    if (reads && call.has(reads)) call.readFile(call.shape(reads));
    if (writes && call.has(writes)) call.writeFile(call.shape(writes), unknown(`a file that \`${call.name}\` wrote`));
    return operations ? performOperations(call, parsed, operations) : answer(call);
  });
}

export const toPackageModels = (models: UserModels): PackageModel[] =>
  Object.entries(models).map(([name, rows]) => ({
    name,
    rows: Object.fromEntries(Object.entries(rows).map(([names, row]) => [names, toModel(row)])),
  }));
