import { definePackage } from '../../model.js';

export default definePackage({
  traits: {
    'sees its frame': 'current_env global_env',
    'sees callers': 'caller_env',
    'calls by name': 'exec',
  },
});
