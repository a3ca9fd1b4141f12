/** Functions that make a function of others. */
import { ANY_FUNCTION, list, NULL, type Shape, vector } from '../../../../lattice/index.js';
import type { Call } from '../../call.js';
import { type Dot, dynamicDots, plainValue } from '../../dialects/tidy/eval/injection.js';
import { definePackage, type Model } from '../../model.js';
import { built } from '../../shared/factories.js';

function adverb(signature: string, body: string): Model {
  const [formal = ''] = signature.split(':');
  return {
    signature,
    result(call) {
      return built(call, body, {
        '.f': call.shape(formal),
        otherwise: call.shape('otherwise', NULL),
        text: vector('string'),
      });
    },
  };
}

const CALL = 'rlang::exec(.f, ...)';
const CATCHING = '.f:callee, *';

/** The first function gets the arguments, and each further one the answer so far. */
function compose(call: Call): Shape {
  const direction = call.string('.dir', 'backward');
  const dots = dynamicDots(call);
  const functions = dots.map(({ operand }) => plainValue(call, operand));
  if (direction === undefined || dots.length === 0 || dots.some((dot) => dot.open))
    return call.invoke(
      call.unknown(),
      functions.map((shape) => ({ shape })),
    );
  const inTurn = direction === 'forward' ? functions : functions.toReversed();
  const body = inTurn.reduce((inner, _, at) => `rlang::exec(f${at}, ${inner})`, '...');
  return built(call, body, Object.fromEntries(inTurn.map((shape, at) => [`f${at}`, shape])));
}

/** The given arguments come first, unless `... =` says where the later ones go. */
function partial(call: Call): Shape {
  const dots = dynamicDots(call);
  const callee = call.shape('.f');
  // They are evaluated on each call, and may be quoted by the function.
  const isSettled = ({ open, operand: { code } }: Dot): boolean => !open && (!code || code.expr.kind === 'literal');
  if (callee.kind !== 'function' || call.dots.some(({ name }) => name === '...') || !dots.every(isSettled)) {
    const unfollowed = call.invoke(call.unknown(), [{ shape: callee }]);
    // pdp's `partial()`, which gives a table, takes a fit.
    return callee.kind === 'function' ? ANY_FUNCTION : unfollowed;
  }
  const fixed = list(dots.map(({ name = '', operand }) => ({ name, shape: plainValue(call, operand) })));
  return built(call, 'rlang::exec(.f, !!!fixed, ...)', { '.f': callee, fixed });
}

export default definePackage({
  rows: {
    possibly: adverb(CATCHING, `base::tryCatch(${CALL}, error = function(e) otherwise)`),
    safely: adverb(
      CATCHING,
      `base::tryCatch(base::list(result = ${CALL}, error = NULL), error = function(e) base::list(result = otherwise, error = e))`,
    ),
    negate: adverb('.p:callee', `!${CALL}`),
    quietly: adverb('.f:callee', `base::list(result = ${CALL}, output = text, warnings = text, messages = text)`),
    slowly: adverb('f:callee, *', CALL),
    partial: { signature: '.f:callee, ...:lazy', result: partial },
    compose: { signature: '...:lazy, .dir:flag', result: compose },
  },
});
