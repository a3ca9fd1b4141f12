import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    'tar_file tar_file_fast tar_url tar_rds tar_qs tar_fst tar_fst_dt tar_fst_tbl tar_parquet': {
      signature: 'name:quoted, command:quoted, pattern:quoted, ...:lazy',
      intrinsic: 'tar_target',
    },
    'tar_files tar_group_by tar_group_select tar_group_count tar_group_size tar_age tar_change tar_force tar_skip': {
      signature: 'name:quoted, command:quoted, ...:quoted, pattern:quoted',
      intrinsic: 'tar_target',
    },
    tar_files_input: { signature: 'name:quoted, files:quoted, ...:lazy', intrinsic: 'tar_target' },
    tar_file_read: { signature: 'name:quoted, command:quoted, read:quoted, ...:lazy', intrinsic: 'tar_file_read' },
    'tar_render tar_knit tar_quarto': {
      signature: 'name:quoted, path:resource, ...:quoted, working_directory',
      intrinsic: 'tar_render',
      effects: ['file', 'reads', 'writes', 'eval'],
    },
    tar_plan: { signature: '...:quoted', intrinsic: 'tar_plan' },
    tar_assign: { signature: 'targets:quoted', intrinsic: 'tar_assign' },
    tar_map: {
      signature: 'values, ...:lazy, names:quoted, descriptions:quoted, unlist:flag, delimiter',
      intrinsic: 'tar_map',
    },
    tar_combine: {
      signature: 'name:quoted, ...:lazy, command:quoted, use_names:flag, pattern:quoted',
      intrinsic: 'tar_combine',
    },
  },
});
