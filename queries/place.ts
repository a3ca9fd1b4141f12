/** Where a node is, as text. */
import type { Place } from '../src/library/place.js';
import { CODE_NAME } from '../src/project/input.js';

/** Code that came without a file needs no name. */
export const filePrefix = (file: string): string => (file === CODE_NAME ? '' : `${file}:`);

export const placeText = ({ file, line, column }: Omit<Place, 'id'>): string => `${filePrefix(file)}${line}:${column}`;
