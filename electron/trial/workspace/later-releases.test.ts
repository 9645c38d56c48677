import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { removeTempFolders, tempFolder } from '../../../testing/git-repo';
import { filesIn } from './file-states';
import { withoutLaterReleases } from './later-releases';

afterAll(removeTempFolders);

/** The installed files that are gone afterwards. */
async function removed(committed, installed) {
  const dir = tempFolder();
  const write = (files) => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), text);
    }
  };
  write(committed);
  const { log } = await withoutLaterReleases(dir, async () => (write(installed), { log: '' }));
  const left = filesIn(dir, () => true);
  const gone = Object.keys({ ...committed, ...installed }).filter((path) => !left.includes(path));
  expect(log.includes('later release')).toBe(gone.length > 0);
  return gone;
}

const manifest = (name, version, more) => JSON.stringify({ name, version, ...more });
const shop = { 'package.json': manifest('shop', '4.9.0') };

test('removes a later release wherever npm put it, and no other package', async () => {
  const later = {
    'node_modules/shop/package.json': manifest('shop', '4.10.0'),
    'node_modules/shop/fix.js': '',
    'node_modules/tool/node_modules/alias/package.json': manifest('shop', '4.9.0'),
    'node_modules/.pnpm/shop@5.0.0/node_modules/shop/package.json': manifest('shop', '5.0.0'),
    '.yarn/cache/shop-npm-5.0.0-0a1b2c-3d4e5f.zip': '',
  };
  const others = {
    'node_modules/tool/package.json': manifest('tool', '9.0.0'),
  };
  expect(await removed(shop, { ...later, ...others })).toEqual(Object.keys(later));
});

test('a release that the commit’s lock file names stays, but not one in a lock file that the setup wrote', async () => {
  const lock = { 'bun.lock': '"shop": ["shop@5.0.0", ""]' };
  const installed = { 'node_modules/shop/package.json': manifest('shop', '5.0.0') };
  expect(await removed({ ...shop, ...lock }, installed)).toEqual([]);
  expect(await removed(shop, { ...lock, ...installed })).toEqual(Object.keys(installed));
  expect(await removed({ ...shop, 'bun.lock': '' }, { ...lock, ...installed })).toEqual(
    Object.keys(installed),
  );
});

test('a private package or a fixture is not taken for a stranger’s of the same name', async () => {
  const committed = {
    'package.json': manifest('debug', '1.0.0', { private: true }),
    'test/a/package.json': manifest('debug', '1.0.0'),
  };
  expect(await removed(committed, { 'node_modules/debug/package.json': manifest('debug', '4.0.0') })).toEqual(
    [],
  );
});

test('removes a Python release by its record, and keeps the copy’s own install', async () => {
  const project = {
    'pyproject.toml': '[project]\nname = "my-shop"\nversion = "2.0.dev"\n[tool.x]\nname = "x"',
  };
  const site = '.venv/lib/python3.12/site-packages';
  const later = {
    [`${site}/my_shop-2.0.dist-info/RECORD`]: 'shop/fix.py,sha256=a,1\r\n../../../../pyproject.toml,,\r\n',
    [`${site}/shop/fix.py`]: '',
    [`${site}/shop/__pycache__/fix.cpython-312.pyc`]: '',
  };
  expect(await removed(project, { ...later, [`${site}/shop/plugin.py`]: '' })).toEqual(Object.keys(later));
  const origin = { [`${site}/my_shop-2.0.dist-info/direct_url.json`]: '{"dir_info": {}}' };
  expect(await removed(project, { ...later, ...origin })).toEqual([]);
});

test('removes a crate and a Go module that were fetched into the copy', async () => {
  const crate = (version) => `[package]\nname = "shop"\nversion = "${version}"\n`;
  const committed = { 'Cargo.toml': crate('1.2.0'), 'go.mod': 'module example.com/Shop\n' };
  const later = {
    'vendor/shop/Cargo.toml': crate('1.3.0'),
    '.cargo/registry/cache/index/shop-1.3.0.crate': '',
    '.mod/example.com/!shop@v1.3.0/go.mod': 'module example.com/Shop\n',
    '.mod/cache/download/example.com/!shop/@v/v1.3.0.zip': '',
  };
  const earlier = { 'vendor/shop-1.1.0/Cargo.toml': crate('1.1.0') };
  expect(await removed({ ...committed, ...earlier }, later)).toEqual(Object.keys(later));
});
