import { definePackage } from '../model.js';

export default definePackage({ reexports: { base: ['load'] }, traits: { 'installs packages': 'install' } });
