import { definePackage } from '../model.js';

export default definePackage({ attaches: ['foreach'] });
