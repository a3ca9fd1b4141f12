import { ANY_FLAVOR, columnarReader, columnarWriter, unlessGiven } from '../dialects/files/columnar.js';
import { definePackage } from '../model.js';

export default definePackage({
  secondary: true,
  rows: {
    read_feather: columnarReader('path:resource, columns', 'feather', unlessGiven('columns'), ANY_FLAVOR),
    write_feather: columnarWriter('x:data+alias, path:resource', 'feather'),
  },
});
