import { definePackage } from '../model.js';
import { inspect } from '../operations/extract.js';
import { row } from '../operations/operation.js';
import { argument } from '../operations/traced.js';
import { withBranchGroups } from '../shared/branch-groups.js';

const SETTINGS = 'format, repository, iteration, error, ...';

export default definePackage({
  rows: {
    tar_target: {
      signature: `name:quoted, command:quoted, pattern:quoted, tidy_eval:flag, packages, library, ${SETTINGS}`,
      intrinsic: 'tar_target',
    },
    tar_target_raw: {
      signature: `name, command:lazy, pattern:lazy, packages, library, deps, string, ${SETTINGS}`,
      intrinsic: 'tar_target',
    },
    tar_option_set: {
      signature: 'tidy_eval:flag, packages, ...',
      intrinsic: 'tar_option_set',
      effects: ['configures', 'invisible'],
    },
    tar_source: {
      signature: 'files:resource, envir:written, change_directory:flag',
      intrinsic: 'tar_source',
      effects: ['file', 'reads', 'eval', 'scope', 'invisible'],
    },
    'tar_make tar_make_future tar_make_clustermq': {
      signature: 'names:quoted, ...',
      intrinsic: 'tar_make',
      effects: ['process', 'file', 'writes', 'invisible'],
    },
    tar_read: {
      signature: 'name:quoted, branches, meta, store',
      intrinsic: 'tar_read',
      effects: ['file', 'reads'],
      step: { kind: 'data-load', params: { target: 'name' } },
    },
    tar_read_raw: {
      signature: 'name, branches, meta, store',
      intrinsic: 'tar_read',
      effects: ['file', 'reads'],
      step: { kind: 'data-load', params: { target: 'name' } },
    },
    tar_load: {
      signature: 'names:quoted, branches, meta, strict:flag, silent:flag, envir:written, store',
      intrinsic: 'tar_load',
      effects: ['file', 'reads', 'scope', 'invisible'],
      step: { kind: 'data-load', params: { target: 'names' } },
    },
    tar_load_raw: {
      signature: 'names, branches, meta, strict:flag, silent:flag, envir:written, store',
      intrinsic: 'tar_load',
      effects: ['file', 'reads', 'scope', 'invisible'],
      step: { kind: 'data-load', params: { target: 'names' } },
    },
    tar_load_everything: {
      signature: 'branches, meta, strict:flag, silent:flag, envir:written, store',
      intrinsic: 'tar_load',
      effects: ['file', 'reads', 'scope', 'invisible'],
      step: { kind: 'data-load' },
    },
    tar_load_globals: {
      signature: 'envir:written, script',
      intrinsic: 'tar_load_globals',
      effects: ['file', 'reads', 'eval', 'scope', 'invisible'],
    },
    tar_group: row(inspect, { signature: 'x:data' }, (call) => ({
      table: argument(call, 'x'),
      cells: undefined,
      result: withBranchGroups(call.shape('x')),
    })),
  },
  traits: {
    binds: 'tar_load tar_load_raw tar_load_everything',
    'imports variables': 'tar_load tar_load_raw tar_load_everything',
  },
});
