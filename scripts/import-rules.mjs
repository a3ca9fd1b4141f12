// ESLint rules on imports: static and dynamic ones, and those of types too.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const resolveImport = (file, specifier) => path.resolve(path.dirname(file), specifier).replace(/\.js$/, '.ts');

function onImports(context, check) {
  const visit = ({ source }) => {
    if (typeof source?.value === 'string' && source.value.startsWith('.')) {
      check(resolveImport(context.filename, source.value), source);
    }
  };
  return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': visit };
}

/** No import may reach a higher layer. A file belongs to the longest of the folders that holds it. */
export function layerRule(root, layers) {
  const folders = layers
    .flatMap((row, level) => row.map((folder) => ({ folder, level })))
    .sort((a, b) => b.folder.length - a.folder.length);
  const layerOf = (file) => {
    const relative = path.relative(root, file).split(path.sep).join('/');
    return folders.find(({ folder }) => relative === folder || relative.startsWith(`${folder}/`));
  };
  return {
    meta: { type: 'problem', messages: { upward: '{{from}} lies below {{to}}, so it may not import it.' } },
    create: (context) =>
      onImports(context, (target, node) => {
        const [from, to] = [layerOf(context.filename), layerOf(target)];
        if (from && to && to.level > from.level) {
          context.report({ node, messageId: 'upward', data: { from: from.folder, to: to.folder } });
        }
      }),
  };
}

/** No chain of imports may lead back to its start. */
export function cycleRule(root) {
  const imports = new Map();
  const importsOf = (file) => {
    if (!imports.has(file)) {
      const text = file.endsWith('.ts') && existsSync(file) ? readFileSync(file, 'utf8') : '';
      const names = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
      imports.set(
        file,
        names.filter((name) => name.startsWith('.')).map((name) => resolveImport(file, name)),
      );
    }
    return imports.get(file);
  };
  const chainBetween = (start, end) => {
    const chains = new Map([[start, [start]]]);
    for (const [file, chain] of chains) {
      if (file === end) return chain;
      for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
    return undefined;
  };
  return {
    meta: { type: 'problem', messages: { cycle: 'This import leads back here: {{chain}}.' } },
    create: (context) =>
      onImports(context, (target, node) => {
        const chain = chainBetween(target, context.filename)?.map((file) => path.relative(root, file));
        if (chain) context.report({ node, messageId: 'cycle', data: { chain: chain.join(' → ') } });
      }),
  };
}
