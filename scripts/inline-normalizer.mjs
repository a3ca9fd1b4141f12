// All that the build changes in flowR, for the command's start-up.
// flowR's normalizer is a few modules, but they require some two hundred others that they do not call. This
// copies the few into the bundle, and loads the others only if they are used. The rest of flowR stays outside.
// test/cli/rewiring.test.ts fails when that no longer holds.
import { createRequire } from 'node:module';
import path from 'node:path';

const FLOWR = '@eagleoutice/flowr';
const INLINED = /\/(?:tree-sitter-normalize|convert-values|model\/type)\.js$/;
const DEFERRED = /\/(?:shell-executor|decorate|init|version)\.js$/;
/** The normalizer takes only its logger from the second. */
const LOG = /\/(?:util\/log|json\/parser)\.js$/;

const require = createRequire(import.meta.url);
const flowrRoot = path.dirname(require.resolve(`${FLOWR}/package.json`));

/** What stands in a module's place, by namespace. Each gets the quoted specifier. */
const STAND_INS = {
  deferred: (module) => `module.exports = new Proxy({}, { get: (_, name) => require(${module})[name] });`,
  silent: () =>
    'exports.log = exports.parseLog = { getSubLogger() { return this; }, debug() {}, info() {}, error() {} };',
};

function resolveFlowr({ path: specifier, namespace }) {
  if (namespace in STAND_INS) return { external: true };
  return INLINED.test(specifier) ? { path: require.resolve(specifier) } : { external: true };
}

function resolveInsideFlowr({ path: relative, importer, resolveDir }) {
  if (!importer.startsWith(flowrRoot)) return undefined;
  const file = require.resolve(path.resolve(resolveDir, relative));
  const specifier = [FLOWR, ...path.relative(flowrRoot, file).split(path.sep)].join('/');
  if (LOG.test(specifier)) return { path: specifier, namespace: 'silent' };
  return DEFERRED.test(specifier) ? { path: specifier, namespace: 'deferred' } : undefined;
}

export const inlineNormalizer = {
  name: 'inline-normalizer',
  setup(build) {
    build.onResolve({ filter: /^@eagleoutice\/flowr\// }, resolveFlowr);
    build.onResolve({ filter: /^\./ }, resolveInsideFlowr);
    for (const [namespace, standIn] of Object.entries(STAND_INS)) {
      build.onLoad({ filter: /./, namespace }, (args) => ({
        resolveDir: flowrRoot,
        contents: standIn(JSON.stringify(args.path)),
      }));
    }
  },
};
