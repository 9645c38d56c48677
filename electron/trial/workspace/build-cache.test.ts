import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { removeTempFolders, tempFolder } from '../../../testing/git-repo';
import { dropBuildCaches, startWarm } from './build-cache';

afterAll(removeTempFolders);

test('tasks share one build of the base commit, and none of each other’s writes', async () => {
  const [first, second, third] = ['a', 'b', 'c'].map((name) => join(tempFolder(), name));
  const filled: string[] = [];
  const fill = async (cache) => {
    filled.push(cache);
    mkdirSync(cache);
    writeFileSync(join(cache, 'library'), '');
  };
  await Promise.all([startWarm(first, 'shop', fill), startWarm(second, 'shop', fill)]);
  writeFileSync(join(first, 'patched'), '');
  await startWarm(third, 'shop', fill);
  expect([readdirSync(second), readdirSync(third)]).toEqual([['library'], ['library']]);
  expect(filled).toHaveLength(1);
  await dropBuildCaches();
  expect(existsSync(filled[0])).toBe(false);
});
