import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { interleaved, median, peakMemory, timeCommand } from './bench/measure';
import { formatTable, meets } from './bench/table.mjs';
import { packagesAreCurrent } from './lib/packages.mjs';
import { summarise, tally } from './lib/tally.mjs';

test('packages are stale when one is missing or at another version, unless it is optional', () => {
  const folder = mkdtempSync(join(tmpdir(), 'carryover-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const record = (path, packages) => writeFileSync(join(folder, path), JSON.stringify({ packages }));
  record('package-lock.json', { '': {}, a: { version: '2.0.0' }, b: { version: '1.0.0', optional: true } });
  expect(packagesAreCurrent(folder)).toBe(false);

  mkdirSync(join(folder, 'node_modules'));
  const answers = [{}, { a: { version: '1.0.0' } }, { a: { version: '2.0.0' } }].map((installed) => {
    record('node_modules/.package-lock.json', installed);
    return packagesAreCurrent(folder);
  });
  expect(answers).toEqual([false, false, true]);
});

test('the last line never says "0 failed" after a step that failed', () => {
  const clean = { passed: 5, failed: 0, skipped: 1 };
  expect(summarise([tally(0), tally(0, clean)])).toBe('5 passed, 0 failed, 1 skipped');
  expect(summarise([tally(1), tally(1, clean), tally(1, { ...clean, failed: 3 })])).toBe(
    '10 passed, 5 failed, 2 skipped',
  );
});

test('a figure misses on the wrong side of its limit, or when it was not measured', () => {
  const figure = { name: 'Scan', value: 1.6, limit: 1.5, unit: 'x', detail: 'against git' };
  expect([1.5, 1.6, NaN].map((value) => meets({ ...figure, value }))).toEqual([true, false, false]);
  expect([1.4, 1.5, Infinity].map((value) => meets({ ...figure, value, atLeast: true }))).toEqual([
    false,
    true,
    false,
  ]);
  expect(formatTable([figure])).toMatch(/MISS +Scan +1\.60× +1\.5× +against git/);
});

test('measurements take turns, and the warm-up is left out of the median', async () => {
  const readings = [100, 200, 1, 10, 3, 30, 2, 20];
  const next = () => readings.shift();
  expect(await interleaved({ a: next, b: next }, 3)).toEqual({ a: 2, b: 20 });
  expect(median([10, 1, 9, 2])).toBe(5.5);
});

test('a command that fails is not timed', () => {
  expect(() => timeCommand(process.execPath, ['-e', 'process.exit(3)'])).toThrow('failed');
});

test('peak memory sees what a command held', () => {
  expect(peakMemory(['-e', 'Buffer.alloc(400 * 2 ** 20, 1)'])).toBeGreaterThan(400);
});
