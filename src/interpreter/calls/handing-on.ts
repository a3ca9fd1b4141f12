/** The intrinsics whose value is that of an argument, of a variable, or of code or a function that they run. */
import type { Intrinsic } from '../../models/intrinsic.js';

interface HandingOn {
  /** The formals whose value it may give. */
  readonly gives?: readonly string[];
  /** Those of which it only puts the members within reach of the code. */
  readonly opens?: readonly string[];
}

const RUNS: HandingOn = {};

export const HANDING_ON: Readonly<Partial<Record<Intrinsic, HandingOn>>> = {
  '%||%': { gives: ['x', 'y'] },
  return: { gives: ['value'] },
  switch: { gives: ['...'] },
  try: { gives: ['expr'] },
  tryCatch: { gives: ['expr'] },
  withCallingHandlers: { gives: ['expr'] },
  with_dir: { gives: ['code', 'expr'] },
  assign: { gives: ['value'] },
  local: { gives: ['expr'] },
  with: { opens: ['data'] },
  eval: { opens: ['envir'] },
  'do.call': { opens: ['args'] },
  'set member': { gives: ['x'], opens: ['value'] },
  'get member': RUNS,
  get: RUNS,
  UseMethod: RUNS,
  NextMethod: { opens: ['...'] },
  Recall: { opens: ['...'] },
  source: RUNS,
  tar_read: RUNS,
  tar_load: RUNS,
};

/** The intrinsics that ask whether something is there, and not what it holds. */
export const PROBING: readonly (Intrinsic | undefined)[] = ['exists', 'missing', 'nargs', '...length'];
