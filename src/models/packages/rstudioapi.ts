import { object, scalar, vector } from '../../../lattice/index.js';
import { inProject } from '../dialects/files/paths.js';
import { definePackage } from '../model.js';

export default definePackage({
  traits: { 'asks for RStudio': 'isAvailable hasFun isJob' },
  rows: {
    'getActiveDocumentContext getSourceEditorContext': {
      signature: '*',
      result: (call) =>
        object(['document_context'], {
          id: scalar('string'),
          path: inProject(call.workspace.root, call.standpoint.script.path),
          contents: vector('string'),
        }),
      effects: ['ambient'],
    },
    isAvailable: { signature: 'version_needed, child_ok:flag', result: scalar('bool'), effects: ['ambient'] },
  },
});
