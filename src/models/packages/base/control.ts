/** Control flow, conditions, and functions that hand their argument back. */
import { ANY_FUNCTION, NULL, object, scalar, type Shape, vector } from '../../../../lattice/index.js';
import { definePackage } from '../../model.js';
import { handsBack } from '../../shared/hands-back.js';

const condition = (...classes: string[]): Shape => object([...classes, 'condition'], { message: vector('any') });

export default definePackage({
  rows: {
    '&&': { signature: 'x:forced+atomic+value, y:lazy+atomic+value', intrinsic: 'and' },
    '||': { signature: 'x:forced+atomic+value, y:lazy+atomic+value', intrinsic: 'or' },
    '%||%': { signature: 'x, y:lazy', intrinsic: '%||%' },
    return: { signature: 'value:alias', intrinsic: 'return' },
    switch: { signature: 'EXPR, ...:lazy', intrinsic: 'switch' },
    stop: { signature: '..., *', intrinsic: 'stop', effects: ['throws'] },
    'quit q': { signature: 'save, *', intrinsic: 'stop', effects: ['process'] },
    invokeRestart: { signature: 'r, ...', result: NULL },
    stopifnot: {
      signature: '...:lazy, exprs:lazy, exprObject:lazy, local:flag',
      intrinsic: 'stopifnot',
      result: NULL,
      effects: ['throws', 'invisible'],
    },
    try: { signature: 'expr:lazy, silent:lazy+flag, outFile:lazy', intrinsic: 'try' },
    tryCatch: { signature: 'expr:lazy, ...:callee, finally:lazy', intrinsic: 'tryCatch' },
    withCallingHandlers: { signature: 'expr:lazy, ...:callee', intrinsic: 'withCallingHandlers' },
    'on.exit': { signature: 'expr:lazy, *', intrinsic: 'on.exit', effects: ['invisible'] },
    'identity force (': handsBack('x:alias'),
    invisible: handsBack('x:alias', ['invisible']),
    'suppressWarnings suppressMessages': handsBack('expr:alias, classes:lazy'),
    suppressPackageStartupMessages: handsBack('expr:alias'),
    'system.time': {
      signature: 'expr, gcFirst:flag',
      result: vector('number', [5, 5], { classes: ['proc_time'] }),
      effects: ['ambient'],
    },
    simpleError: { signature: 'message, call', result: condition('simpleError', 'error') },
    simpleWarning: { signature: 'message, call', result: condition('simpleWarning', 'warning') },
    'simpleCondition simpleMessage': { signature: 'message, call', result: object() },
    'errorCondition warningCondition': { signature: 'message, *', result: object() },
    conditionMessage: { signature: 'c', result: vector('string'), effects: ['generic'] },
    conditionCall: { signature: 'c' },
    signalCondition: { signature: 'cond, call', result: NULL },
    geterrmessage: { signature: '', result: scalar('string'), effects: ['ambient'] },
    'as.function': { signature: 'x, ...', result: ANY_FUNCTION },
  },
});
