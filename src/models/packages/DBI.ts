import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    dbConnect: { signature: 'drv, ...', effects: ['database'] },
    dbDisconnect: { signature: 'conn:handle, ...', effects: ['database', 'invisible'] },
    'dbGetQuery dbSendQuery': { signature: 'conn:handle, statement:injectable, ...', effects: ['database', 'reads'] },
    'dbExecute dbSendStatement': {
      signature: 'conn:handle, statement:injectable, ...',
      effects: ['database', 'writes'],
    },
    dbReadTable: { signature: 'conn:handle, name:resource, ...', effects: ['database', 'reads'] },
    'dbWriteTable dbAppendTable': {
      signature: 'conn:handle, name:resource, value, ...',
      effects: ['database', 'writes'],
    },
  },
});
