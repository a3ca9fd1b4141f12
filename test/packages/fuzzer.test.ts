import { type DialectName, DIALECTS } from '../../property-tests/dialects.js';
import { testDialect } from '../../property-tests/suite.js';

for (const name of Object.keys(DIALECTS) as DialectName[]) if (name !== 'base') testDialect(name, 2);
