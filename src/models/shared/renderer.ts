/** A function that makes an output of a Shiny app from code, which runs later. */
export const renderer = { signature: 'expr:lazy, ...', intrinsic: 'reactive', result: { kind: 'function' } } as const;
