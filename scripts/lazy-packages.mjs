// Making the rows of every package takes as long as analysing a short script, which uses few of them. In the command's
// bundles, this replaces the list of models by one that runs a package's file only when its code is first needed.
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';
import { packageFiles } from './index-files.mjs';

const INDEX = fileURLToPath(new URL('../src/models/index.ts', import.meta.url));
/** The members of a `PackagePart` that hold code. The others are copied as JSON. */
const CODE = ['rows', 'demands', 'value'];

async function loadModels() {
  const { outputFiles } = await build({
    entryPoints: [INDEX],
    bundle: true,
    write: false,
    platform: 'node',
    format: 'cjs',
    packages: 'external',
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(INDEX).href) },
  });
  const module = {};
  compileFunction(outputFiles[0].text, ['module', 'require'])(module, createRequire(INDEX));
  return module.exports.BUILT_IN_MODELS;
}

const dataOf = (part) => ({
  ...Object.fromEntries(Object.entries(part).filter(([key]) => !CODE.includes(key))),
  rowKeys: part.rows && Object.keys(part.rows),
});

async function lazyIndex() {
  const [parts, files] = [await loadModels(), packageFiles()];
  const data = parts.map((part) => [dataOf(part), CODE.filter((key) => part[key])]);
  return `const files = [${files.map((file) => `() => require('./packages/${file}.js')`)}];
    class LazyPart {
      constructor(index, data, code) { this.index = index; this.code = code; Object.assign(this, data); }
      load(key) { return this.code.includes(key) ? (this.loaded ??= files[this.index]().default)[key] : undefined; }
      ${CODE.map((key) => `get ${key}() { return this.load('${key}'); }`).join('\n')}
    }
    export const BUILT_IN_MODELS = JSON.parse(${JSON.stringify(JSON.stringify(data))})
      .map(([data, code], index) => new LazyPart(index, data, code));`;
}

let contents;

export const lazyPackages = {
  name: 'lazy-packages',
  setup(bundler) {
    bundler.onLoad({ filter: /src[\\/]models[\\/]index\.ts$/ }, async () => ({
      contents: await (contents ??= lazyIndex()),
    }));
  },
};
