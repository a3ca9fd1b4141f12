/** The cases of this folder: each is a small project whose first file is the entry point. */
import path from 'node:path';
import { type Case, readCases } from '../support/cases.js';

export const notebookCases = (name: string): Case[] =>
  readCases(path.join(import.meta.dirname, name)).map((one) => ({
    ...one,
    program: Object.fromEntries(Object.entries(one.program).filter(([, text]) => text !== '')),
  }));
