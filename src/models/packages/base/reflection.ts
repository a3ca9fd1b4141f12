/** Environments, variables by name, quoted code, and calls about calls. The interpreter's intrinsics do the work. */
import { ANY_ENVIRONMENT, constant, listOf, NULL, object, orNull, scalar, vector } from '../../../../lattice/index.js';
import { nameOrString } from '../../../flowr/walk.js';
import { definePackage } from '../../model.js';
import { codeValue, statementsOf } from '../../shared/statements.js';

const LANGUAGE = ['lang'] as const;
const BINDS = ['scope', 'invisible'] as const;

export default definePackage({
  rows: {
    'new.env': { signature: 'hash:flag, *', intrinsic: 'new.env', strict: true },
    globalenv: { signature: '', intrinsic: 'globalenv' },
    'emptyenv baseenv': { signature: '', intrinsic: 'emptyenv' },
    environment: { signature: 'fun', intrinsic: 'environment' },
    'environment<-': { signature: 'fun, value', intrinsic: 'environment<-' },
    'parent.frame': { signature: 'n', intrinsic: 'parent.frame' },
    'parent.env': { signature: 'env', intrinsic: 'parent.env' },
    'sys.frame': { signature: 'which', result: ANY_ENVIRONMENT, intrinsic: 'sys.frame' },
    'sys.frames': { signature: '', intrinsic: 'sys.frame' },
    'asNamespace topenv': { signature: '...', result: ANY_ENVIRONMENT },
    'as.environment': { signature: 'x', intrinsic: 'as.environment' },
    list2env: { signature: 'x, envir:written, hash:flag, *', intrinsic: 'list2env', effects: ['scope'] },
    'as.list.environment': { signature: 'x, *', intrinsic: 'as.list.environment' },
    '$.environment [[.environment': { signature: 'x, ...', intrinsic: 'get member' },
    '$<-.environment [[<-.environment': { signature: 'x:written, ..., value', intrinsic: 'set member' },
    'lockBinding unlockBinding': { signature: 'sym, env:written', result: NULL, effects: ['invisible'] },
    lockEnvironment: { signature: 'env:written, bindings:flag', result: NULL, effects: ['invisible'] },
    environmentName: { signature: 'env', result: vector('string') },
    local: { signature: 'expr:masked, envir:written', intrinsic: 'local' },
    with: { signature: 'data, expr:masked, ...', intrinsic: 'with' },

    assign: {
      signature: 'x, envir:written, *',
      intrinsic: 'assign',
      effects: BINDS,
    },
    delayedAssign: {
      signature: 'x, value:lazy, eval.env, assign.env:written',
      intrinsic: 'delayedAssign',
      effects: BINDS,
    },
    makeActiveBinding: { signature: 'sym, fun:callee, env:written', intrinsic: 'delayedAssign', effects: BINDS },
    get: { signature: 'x:value+injectable, *', intrinsic: 'get', effects: ['eval'] },
    get0: {
      signature: 'x:value+injectable, *',
      intrinsic: 'get',
      effects: ['eval'],
    },
    mget: {
      signature: 'x:value+injectable, *',
      intrinsic: 'mget',
      effects: ['eval'],
    },
    exists: { signature: 'x, *', intrinsic: 'exists' },
    'rm remove': {
      signature: '...:quoted, envir:written, *',
      intrinsic: 'rm',
      effects: ['invisible'],
    },
    'ls objects': { signature: 'name, *', intrinsic: 'ls' },

    '~': { signature: '...:quoted', intrinsic: 'formula', effects: LANGUAGE },
    quote: { signature: 'expr:quoted', intrinsic: 'quote', effects: LANGUAGE },
    bquote: { signature: 'expr:quoted, *', intrinsic: 'bquote', effects: LANGUAGE },
    substitute: { signature: 'expr:quoted, env', intrinsic: 'substitute', effects: LANGUAGE },
    expression: { signature: '...:quoted', intrinsic: 'expression', effects: LANGUAGE },
    'as.name as.symbol': { signature: 'x', intrinsic: 'as.name', effects: LANGUAGE },
    call: { signature: 'name, ...', intrinsic: 'call', effects: LANGUAGE },
    '[[.expression': {
      signature: 'x, i',
      result(call) {
        const code = call.codeOf(call.shape('x'));
        const statement = code && statementsOf(code)[(call.number('i') ?? 0) - 1];
        return statement ? codeValue(call, statement) : call.unknown();
      },
    },
    'as.character.name': {
      signature: 'x, ...',
      result(call) {
        const name = nameOrString(call.codeOf(call.shape('x'))?.expr);
        return name === undefined ? scalar('string') : constant(name);
      },
    },
    'as.call': { signature: 'x', result: object(), effects: LANGUAGE },
    'as.expression': { signature: 'x, ...', result: object(['expression']), effects: LANGUAGE },
    parse: {
      signature: 'file:resource, keep.source:flag, *',
      intrinsic: 'parse',
      effects: LANGUAGE,
    },
    str2lang: { signature: 's', intrinsic: 'parse', effects: LANGUAGE },
    str2expression: { signature: 'text', intrinsic: 'parse', effects: LANGUAGE },
    eval: { signature: 'expr:value+injectable, envir:written, enclos', intrinsic: 'eval', effects: ['eval'] },
    'eval.parent': { signature: 'expr:value+injectable, n', intrinsic: 'eval', effects: ['eval'] },
    evalq: { signature: 'expr:masked, envir:written, enclos', intrinsic: 'eval', effects: ['eval'] },
    'match.call': {
      signature: 'definition, *',
      intrinsic: 'match.call',
      effects: LANGUAGE,
    },
    'sys.call': { signature: 'which', result: orNull(object()), intrinsic: 'sys.call', effects: LANGUAGE },
    dynGet: { signature: 'x, ifnotfound:lazy, *', intrinsic: 'sys.frame' },
    alist: { signature: '...:quoted', result: listOf(), intrinsic: 'alist', effects: LANGUAGE },
    '...names': { signature: '', result: orNull(vector('string')), intrinsic: '...names' },
    'sys.nframe': { signature: '', result: scalar('number') },

    'do.call': { signature: 'what:callee, *', intrinsic: 'do.call' },
    'match.fun': { signature: 'FUN:callee, descend:flag', intrinsic: 'match.fun' },
    'match.arg': { signature: 'arg, choices:bounds, several.ok:flag', intrinsic: 'match.arg' },
    missing: { signature: 'x:quoted+presence', intrinsic: 'missing' },
    nargs: { signature: '', intrinsic: 'nargs' },
    '...length': { signature: '', intrinsic: '...length' },
    '...elt': { signature: 'n', intrinsic: '...elt' },
    'sys.function': { signature: 'which', intrinsic: 'sys.function' },
    Recall: { signature: '...:lazy', intrinsic: 'Recall' },
    UseMethod: { signature: 'generic, object', intrinsic: 'UseMethod', effects: ['generic'] },
    NextMethod: { signature: 'generic, object, ...:lazy', intrinsic: 'NextMethod' },

    library: {
      signature:
        'package:quoted, help:quoted, pos, lib.loc, character.only:flag, logical.return:flag, ..., exclude, include.only',
      result: (call) => (call.has('package') ? vector('any') : call.unknown()),
      intrinsic: 'library',
      effects: BINDS,
    },
    require: {
      signature:
        'package:quoted, lib.loc, quietly:flag, warn.conflicts:flag, character.only:flag, ..., exclude, include.only',
      result: scalar('bool'),
      intrinsic: 'library',
      effects: BINDS,
    },
    use: { signature: 'package, include.only', intrinsic: 'library', effects: BINDS },
    requireNamespace: { signature: 'package, *', result: scalar('bool') },
    attach: { signature: 'what, *', intrinsic: 'attach', effects: BINDS },
    detach: {
      signature: 'name:quoted, *',
      intrinsic: 'detach',
      effects: BINDS,
    },
    unloadNamespace: { signature: 'ns', intrinsic: 'unloadNamespace', effects: BINDS },
    getwd: { signature: '', intrinsic: 'getwd', effects: ['ambient'], strict: true },
    options: { signature: '...', intrinsic: 'options', effects: ['ambient', 'configures'] },
    setwd: { signature: 'dir:resource', intrinsic: 'setwd', effects: ['configures', 'invisible'] },
    source: {
      signature: 'file:resource, echo:flag, print.eval:flag, spaced:flag, verbose:flag, encoding:flag, ..., *',
      intrinsic: 'source',
      effects: [...BINDS, 'file', 'reads', 'eval'],
    },
    'sys.source': {
      signature: 'file:resource, envir:written, chdir:flag, ...',
      intrinsic: 'source',
      effects: [...BINDS, 'file', 'reads', 'eval'],
    },
  },
});
