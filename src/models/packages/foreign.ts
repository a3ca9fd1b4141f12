import { ATOMIC, listOf, NULL, oneOf } from '../../../lattice/index.js';
import { opaqueReader, reader, UNSEEN_FRAME } from '../dialects/files/files.js';
import { readAsFrame, renamingWriter } from '../dialects/files/labelled-files.js';
import { writer } from '../dialects/files/writers.js';
import { definePackage } from '../model.js';

export default definePackage({
  rows: {
    'read.dta': reader(
      'file:resource, convert.dates:flag, convert.factors:flag, missing.type:flag, convert.underscore:flag, warn.missing.labels:flag',
      readAsFrame,
    ),
    'read.spss': opaqueReader('file:resource, use.value.labels:flag, to.data.frame:flag, ...', (call) => {
      const asFrame = call.flag('to.data.frame', false);
      return asFrame ? UNSEEN_FRAME : asFrame === false ? listOf(ATOMIC) : oneOf(UNSEEN_FRAME, listOf(ATOMIC));
    }),
    'read.dbf read.arff': opaqueReader('file:resource, ...', UNSEEN_FRAME),
    'write.dta': renamingWriter('dataframe:data, file:resource, version, convert.dates:flag, tz, convert.factors'),
    'write.dbf': writer('dataframe:data, file:resource, ...', { result: NULL }),
  },
});
