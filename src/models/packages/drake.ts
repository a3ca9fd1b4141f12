import { definePackage } from '../model.js';
import { handsBack } from '../shared/hands-back.js';

export default definePackage({
  secondary: true,
  rows: {
    drake_plan: {
      signature: '...:quoted, list, transform:flag, trace:flag, envir, tidy_eval:flag, max_expand',
      intrinsic: 'drake_plan',
    },
    make: {
      signature: 'plan, targets:lazy, envir, ...:lazy',
      intrinsic: 'make',
      effects: ['writes', 'eval', 'invisible'],
    },
    readd: {
      signature: 'target:quoted, character_only:flag, ...',
      intrinsic: 'tar_read',
      effects: ['file', 'reads'],
      step: { kind: 'data-load', params: { target: 'target' } },
    },
    loadd: {
      signature: '...:quoted, list, envir:written',
      intrinsic: 'tar_load',
      effects: ['file', 'reads', 'scope', 'invisible'],
      step: { kind: 'data-load', params: { target: '...' } },
    },
    'file_in file_out knitr_in': {
      signature: '...',
      result: (call) => call.delegate('base::as.character', [{ shape: call.delegate('base::c', call.args) }]),
    },
    'ignore no_deps': handsBack('x'),
  },
  traits: { binds: 'loadd', 'imports variables': 'loadd' },
});
