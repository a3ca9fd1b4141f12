import { distributionOf, installedRFor } from '../support/packages.js';
import { testCasesIn } from '../support/suite.js';

testCasesIn('samples/packages', installedRFor, (file) => distributionOf(file) === 'debian');
