import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { cycleRule, layerRule } from './scripts/import-rules.mjs';

/** From the bottom up. A folder may import from its own row and the rows before it. */
const LAYERS = [
  ['lattice'],
  ['src/flowr'],
  ['src/project'],
  ['src/models'],
  ['src/interpreter/facts.ts', 'src/interpreter/inputs.ts', 'src/interpreter/trace.ts'],
  ['src/interpreter/state'],
  ['src/interpreter/solver'],
  ['src/interpreter/semantics'],
  ['src/interpreter/calls'],
  ['src/interpreter/intrinsics'],
  ['src/interpreter'],
  ['src/program'],
  ['src/recognizer', 'src/functions', 'src/loops', 'src/checks'],
  ['src/lineage'],
  ['src/audit', 'src/changes', 'src/editor'],
  ['src'],
  ['queries'],
  ['cli'],
];

const SOURCE = ['lattice', 'src', 'queries', 'cli'].map((folder) => `${folder}/**/*.ts`);
const FLOWR = { group: ['@eagleoutice/*', 'web-tree-sitter'], message: 'Only src/flowr imports flowR.' };
const NOT_RELATIVE = { regex: '^[^.]', message: 'The lattice is pure: no flowR, no I/O.' };

const MODEL_ORDER =
  'Models import in the order shared, operations, dialects, packages, and no package imports another.';
const MODEL_LAYERS = [
  ['shared/**', '/(operations|dialects|packages)/'],
  ['operations/**', '/(dialects|packages)/'],
  ['dialects/**', '/packages/'],
  ['packages/*.ts', '^\\./'],
  ['packages/*/*.ts', '^\\.\\./[^.]'],
];

export default defineConfig(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['**/*.{js,mjs,cjs}'],
    languageOptions: {
      globals: { process: 'readonly', console: 'readonly', URL: 'readonly', performance: 'readonly' },
    },
  },
  {
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 400],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: SOURCE,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: {
      shapeflow: { rules: { layers: layerRule(import.meta.dirname, LAYERS), cycles: cycleRule(import.meta.dirname) } },
    },
    rules: {
      'shapeflow/layers': 'error',
      'shapeflow/cycles': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: SOURCE, ignores: ['src/flowr/**'], rules: { 'no-restricted-imports': ['error', { patterns: [FLOWR] }] } },
  ...MODEL_LAYERS.map(([files, regex]) => ({
    files: [`src/models/${files}`],
    rules: { 'no-restricted-imports': ['error', { patterns: [FLOWR, { regex, message: MODEL_ORDER }] }] },
  })),
  { files: ['lattice/**'], rules: { 'no-restricted-imports': ['error', { patterns: [NOT_RELATIVE] }] } },
  { files: ['lattice/**', 'src/**', 'queries/**'], rules: { 'no-console': 'error' } },
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  { files: ['**/generated/**'], rules: { 'max-lines': 'off' } },
);
