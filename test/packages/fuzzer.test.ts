import { type DialectName, DIALECTS } from '../../property-tests/dialects.js';
import { testDialect } from '../../property-tests/suite.js';

for (const name of Object.keys(DIALECTS) as DialectName[]) testDialect(name, name === 'base' ? 12 : 2);
