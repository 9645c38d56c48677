import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { gradedTry } from '../../../testing/journal';
import { runningPlan } from '../../../testing/trials';
import { journalFor } from './folder';
import { openRecorder } from './recorder';

const locked = runningPlan(['shop']);
const ENTRIES = ['Old', 'New'].flatMap((candidate, before) =>
  gradedTry({ candidate, task: 't0', number: 1 }, before + 1, { cost: 2, cause: 'Délai dépassé' }),
);

let folder, path;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'carryover-recorder-'));
  path = join(folder, 'journal.jsonl');
});
afterEach(() => rmSync(folder, { recursive: true }));

async function record(entries) {
  const recorder = await openRecorder(locked, folder);
  for (const entry of entries) recorder.append(entry);
  return recorder;
}

test('a closed run opens with its spend, and gives no try’s number twice', async () => {
  await (await record(ENTRIES)).close('budget');
  expect(await journalFor(locked, folder)).toMatchObject({
    entries: ENTRIES,
    end: { lines: 7, stop: 'budget' },
  });
  const { state, newTry } = await record([]);
  expect([state.status(null).spent, newTry(), newTry()]).toEqual([4, 3, 4]);
});

test('a run killed at any byte goes on to the same journal', async () => {
  await record(ENTRIES);
  const whole = readFileSync(path);
  const firstBreak = whole.indexOf('\n');
  const secondBreak = whole.indexOf('\n', firstBreak + 1);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: firstBreak, max: whole.length }), async (cut) => {
      writeFileSync(path, whole.subarray(0, cut));
      await record(ENTRIES.slice((await journalFor(locked, folder)).entries.length));
      expect(readFileSync(path, 'utf8')).toBe(whole.toString());
    }),
    { seed: 1, numRuns: 30, examples: [[secondBreak], [secondBreak + 1], [whole.indexOf('é') + 1]] },
  );
});

test('a receipt is saved under its try, and named by its SHA-256', async () => {
  // The example in FIPS 180.
  expect(await (await record([])).save(7, 'patch', 'abc')).toBe(
    'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad',
  );
  expect(readFileSync(join(folder, 'tries/0007/patch.diff'), 'utf8')).toBe('abc');
});

test('after a write has failed, no later line is written or counted', async () => {
  const recorder = await record([]);
  renameSync(path, `${path}.kept`);
  mkdirSync(path);
  expect(() => recorder.append(ENTRIES[0])).toThrow();
  rmSync(path, { recursive: true });
  renameSync(`${path}.kept`, path);
  expect(() => recorder.append(ENTRIES[0])).toThrow();
  expect([recorder.state.tries, (await journalFor(locked, folder)).entries]).toEqual([0, []]);
});

test('another plan’s folder and an edited journal are refused, and left as they are', async () => {
  await record(ENTRIES);
  await expect(openRecorder(runningPlan(['shop', 'shop']), folder)).rejects.toThrow('belongs to plan');
  const edited = readFileSync(path, 'utf8').replace('"cost":2', '"cost":1');
  writeFileSync(path, edited);
  await expect(record([])).rejects.toThrow('line 3');
  expect(readFileSync(path, 'utf8')).toBe(edited);
});
