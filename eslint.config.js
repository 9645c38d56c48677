import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}'];

const folder = (name) => `^\\.\\.?/(.*/)?${name}(/|$)`;
const NODE = { regex: `^(node:.*|${builtinModules.join('|')})$`, message: 'app/ is portable: no Node.' };
const ELECTRON = { regex: '^electron(/|$)', message: 'Only main and preload may use Electron.' };
const MACHINE = {
  regex: folder('electron'),
  message: 'Imports point inwards: app/ knows nothing of electron/.',
};
const REACT = { regex: '^(react|react-dom|recharts|zustand)(/|$)', message: 'React belongs in app/ui.' };
const UI = { regex: folder('ui'), message: 'Imports point inwards: this layer knows nothing of app/ui.' };
const DOORS = {
  regex: folder('(main|preload|cli)'),
  message: 'host is shared, and knows neither of its doors.',
};
const WINDOW = { regex: folder('(main|preload)'), message: 'The command line runs without the window.' };
const REST_OF_CORE = { regex: '(^|/)\\.\\.(/|$)', message: 'stats knows nothing else of core.' };

const CLOCK = [
  "MemberExpression[object.name='Date'][property.name='now']",
  "MemberExpression[object.name='Math'][property.name='random']",
  "NewExpression[callee.name='Date'][arguments.length=0]",
  "CallExpression[callee.name='Date']",
].map((selector) => ({
  selector,
  message: 'This code is pure, with no clock and no chance: take a day or a seed as an argument.',
}));

const NODE_GLOBALS = ['process', 'Buffer', 'require', '__dirname'];
const IO_GLOBALS = [
  'window',
  'document',
  'fetch',
  'localStorage',
  'performance',
  'setTimeout',
  'setInterval',
];

/** What one folder may not use. A later layer replaces an earlier one, so each lists everything. */
function layer(path, { imports, names = [], syntax = [] }) {
  const dynamicImports = imports.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2f')}/]`,
    message,
  }));
  return {
    files: [`${path}/**/*.{ts,tsx}`],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns: imports }],
      'no-restricted-globals': ['error', ...names],
      'no-restricted-syntax': ['error', ...dynamicImports, ...syntax],
    },
  };
}

const portable = { imports: [NODE, ELECTRON, MACHINE], names: NODE_GLOBALS };
const pure = {
  imports: [...portable.imports, REACT, UI],
  names: [...NODE_GLOBALS, ...IO_GLOBALS],
  syntax: CLOCK,
};

export default defineConfig(
  globalIgnores(['dist', '.dev', 'release', 'test-results', '**/fixtures']),
  js.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.{ts,tsx}'], extends: [tseslint.configs.recommended] },
  {
    files: ['{app,electron}/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      'max-lines': ['error', 300],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['app/ui/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    // This rule is for the React Compiler, which the build does not use.
    rules: { 'react-hooks/incompatible-library': 'off' },
  },
  // Electron's typings declare each class twice, and this rule takes them for two classes.
  { files: ['electron/main/**'], rules: { '@typescript-eslint/no-unsafe-class-instance-assignment': 'off' } },
  layer('app', portable),
  layer('app/{core,trial,report}', pure),
  layer('app/core/stats', { ...pure, imports: [...pure.imports, REST_OF_CORE] }),
  layer('electron/host', { imports: [ELECTRON, REACT, UI, DOORS] }),
  layer('electron/{cli,terminal,trial}', { imports: [ELECTRON, WINDOW] }),
);
