import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { removedHelpers } from './dead-code';
import { changesSetup } from './setup-inputs';
import { ships, supportIn } from './split';
import { filesOf, importOf, relatedTests } from './suite';
import { withTestSettings } from './test-settings';

const change = (path, before = '', after = 'x') => ({ path, before, after, lines: 1 });

test.each([
  ['numpy/testing/utils.py', true],
  ['numpy/testing/tests/helpers.py', false],
  ['src/helper/testing/index.ts', true],
  ['src/helper/testing/index.test.ts', false],
  ['django/test/client.py', true],
  ['testing/helpers.py', false],
  ['src/test/java/Helper.java', false],
])('whether %s ships', (path, expected) => {
  expect(ships(path, ['numpy/__init__.py', 'django/__init__.py', path])).toBe(expected);
});

test('a patch keeps its own part of package.json, and gets the tests’ part', () => {
  const manifest = (more) => JSON.stringify({ main: 'a.js', scripts: { test: 'jest' }, ...more });
  const real = change(
    'package.json',
    manifest({}),
    manifest({ main: 'b.js', devDependencies: { nock: '1' } }),
  );
  const own = manifest({ main: 'c.js', scripts: { test: 'true' } });
  expect(JSON.parse(withTestSettings(own, real))).toEqual({
    main: 'c.js',
    scripts: { test: 'jest' },
    devDependencies: { nock: '1' },
  });
  const lock = change('package-lock.json');
  expect(supportIn([real, lock])).toEqual([lock]);
  expect(supportIn([change('package.json', manifest({}), manifest({ main: 'b.js' })), lock])).toEqual([]);
});

test('a patch gets the real change’s markers in pyproject.toml, and nothing else of it', () => {
  const toml = (version, pytest) =>
    `[tool.pytest.ini_options]\n${pytest}\n[project]\nversion = "${version}"\n`;
  const real = change('pyproject.toml', toml(1, ''), toml(2, 'markers = [\n  "money",\n]'));
  expect(withTestSettings(toml(3, 'addopts = "--co"'), real)).toBe(
    '[project]\nversion = "3"\n\n[tool.pytest.ini_options]\nmarkers = [\n  "money",\n]\n',
  );
});

test.each([
  ['src/a.ts', ['node_modules/'], false],
  ['src/a.ts', ['node_modules/', 'dist/'], true],
  ['api.proto', ['src/api_pb2.py'], true],
  ['CHANGES.rst', ['src/api_pb2.py'], false],
  ['yarn.lock', [], true],
])('whether %s is an input of a setup that made %j', (path, products, expected) => {
  expect(changesSetup([change(path)], 'make', products)).toBe(expected);
});

test('only a helper that had a caller is made dead', () => {
  const before = 'def _same(n):\n  return n\ndef public():\n  pass\ndef fee(n):\n  return _same(n)\n';
  expect(removedHelpers([change('a.py', before, 'def fee(n):\n  return n\n')])).toEqual(['_same']);
});

test('failed tests lead to their files, unless one of them names none', () => {
  const files = ['src/a.test.ts', 'tests/test_b.py', 'tests/test_b/test_c.py'];
  expect(filesOf(['src/a.test.ts > adds', 'pytest > tests.test_b.TestFee > test_zero'], files)).toEqual([
    'src/a.test.ts',
    'tests/test_b.py',
  ]);
  expect(filesOf(['pytest > tests.test_b.test_c > test_one'], files)).toEqual(['tests/test_b/test_c.py']);
  expect(filesOf(['example.com/shop/tax > TestRate'], ['a_test.go', 'tax/a_test.go'])).toEqual([
    'tax/a_test.go',
  ]);
  expect(filesOf(['src/a.test.ts > adds', 'example.com/shop > TestFee'], files)).toBeNull();
});

test('an import is told from other lines that have the module’s name', () => {
  const imports = [
    "import { keep } from '../cache'",
    "} from './cache/index.js';",
    "export * from './cache'",
    "const { keep } = require('./cache');",
    "  const lazy = await import('./cache')",
    'import cache',
    'from .cache import keep',
    'from shop import cache',
    'pub(crate) use crate::cache::Keep;',
    "require_relative 'cache'",
    '\tkept "example.com/shop/cache"',
  ];
  const others = [
    '// Read it from the cache',
    " * import { cache } from 'shop/cache'",
    "app.use('*', cache())",
    'users.cache = 1',
    "import { keep } from './cached'",
    '  "no cache",',
  ];
  const input = [...imports, ...others].join('\n');
  const found = spawnSync('grep', ['-E', importOf(['cache'])], { input, encoding: 'utf8' }).stdout;
  expect(found.trimEnd().split('\n')).toEqual(imports);
});

test('related tests follow the imports', async () => {
  const importers = { url: ['src/router/match.ts'], match: ['src/app/app.test.ts'] };
  const tests = ['src/app/app.test.ts', 'src/jsx/dom.test.ts', 'src/utils/url.test.ts'];
  const importersOf = async (names) => names.flatMap((name) => importers[name] ?? []);
  expect(await relatedTests(['src/utils/url.ts'], tests, importersOf)).toEqual([tests[0], tests[2]]);
});
