import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { keepRun } from '../../../app/report/edits/running';
import { addRuns, adoptPlan } from '../../../app/report/edits/trial';
import { newReport } from '../../../app/report/model/report';
import { resultsOf } from '../../../app/report/results/results-of';
import { NEW_RUNNING } from '../../../app/trial/agents/run-config';
import { finished, withMark } from '../../../app/trial/review/record';
import { removeTempFolders, tempFolder } from '../../../testing/git-repo';
import { newFile, writeRuns } from '../../../testing/runs-folder';
import { lockedPlan } from '../../../testing/trials';
import { changeRecord } from '../files/review-record';
import { importRuns } from '../files/runs';
import { readReceipt } from '../run/state';
import { openReview } from './open';

afterAll(removeTempFolders);

const CODE = { Alder: 'tidy();', Birch: 'messy();', Cedar: 'other();' };
const details = { repository: 'shop', title: 'Mend', base: 'a', reference: 'b', language: 'Go', lines: 1 };

async function trial(count, names = ['Alder', 'Birch'], kept?) {
  const tasks = Array.from({ length: count }, (_, at) => ({
    id: `T${at}`,
    part: 'held-out',
    details: { ...details, testFiles: [], prompt: `Mend ${at}`, writtenBy: 'Alder' },
  }));
  const agents = names.map((candidate) => ({ candidate, kind: 'command', command: 'true' }));
  const running = { ...NEW_RUNNING, agents };
  const locked = lockedPlan(0, {
    baseline: names[0],
    challengers: names.slice(1),
    attempts: 1,
    tasks,
    running,
    kept,
  });
  const attempts = tasks.flatMap(({ id }) =>
    names
      .slice(kept ? 1 : 0)
      .map((candidate) => ({ candidate, task: id, patch: newFile('a.go', CODE[candidate]) })),
  );
  const folder = await writeRuns(locked, join(tempFolder(), 'runs'), attempts);
  const runs = await importRuns(folder);
  const request = { attempts: runs.attempts.map(({ harnessId }) => harnessId), earlier: [] };
  const open = (asked = {}) => openReview(folder, { ...request, withoutKept: false, more: false, ...asked });
  const mark = (task, patch, accepted, seconds = 60) =>
    changeRecord(folder, (record) => withMark(record, { task, patch, accepted, seconds }));
  /** Accepts the tidy patches in half a minute, and rejects the rest in a minute and a half. */
  async function judge(tasks) {
    for (const { place, patches } of tasks)
      for (const [at, { files }] of patches.entries()) {
        const isTidy = JSON.stringify(files).includes('tidy');
        await mark(place, at, isTidy, isTidy ? 30 : 90);
      }
  }
  const report = keepRun(adoptPlan(newReport('2026-03-12'), locked), runs);
  return { locked, folder, runs, report, open, mark, judge, finish: () => changeRecord(folder, finished) };
}

test('a review names nobody and counts for nothing until it is finished, and then changes nothing else', async () => {
  const { folder, runs, report, open, judge, finish, mark } = await trial(12);
  const view = await open();
  expect(view.tasks).toHaveLength(10);
  expect(JSON.stringify(view)).not.toMatch(/Alder|Birch|T\d|tries/);
  await judge(view.tasks);
  expect((await importRuns(folder)).review).toBeUndefined();
  await finish();
  await expect(mark(0, 0, true)).rejects.toThrow('no longer the one on screen');

  const reviewed = await importRuns(folder);
  expect(reviewed.source.sha256).toBe(runs.source.sha256);
  for (const add of [keepRun, addRuns]) {
    const { review, ...rest } = resultsOf(add(report, reviewed)).trial;
    expect(rest).toEqual(resultsOf(report).trial);
    // Wilson's interval for 10 of 10 starts at 10 ÷ (10 + 1.96²).
    expect(review).toMatchObject([
      { name: 'Alder', accepted: 10, share: 100, band: { low: expect.closeTo(72.25, 1) }, minutes: 0.5 },
      { name: 'Birch', reviewed: 10, share: 0, band: { high: expect.closeTo(27.75, 1) }, minutes: 1.5 },
    ]);
  }

  expect(await open()).toMatchObject({ state: 'done', left: 2 });
  await judge((await open({ more: true })).tasks);
  expect((await importRuns(folder)).review).toEqual(reviewed.review);
  expect((await open()).state).toBe('open');
  await finish();
  expect((await importRuns(folder)).review).toHaveLength(24);
});

test('finishing early keeps whole tasks only, and receipts are withheld meanwhile', async () => {
  const { folder, open, mark, finish } = await trial(3);
  const receipt = () => readReceipt(folder, { candidate: 'Birch', task: 'T1', number: 1 });
  await open();
  await mark(0, 0, true);
  expect(await receipt()).toMatchObject({ patch: null, inReview: true });
  await expect(finish()).rejects.toThrow();
  await mark(0, 1, false);
  await finish();
  expect(await open()).toMatchObject({ judgements: [{ accepted: true }, { accepted: false }], left: 2 });
  expect((await receipt()).patch).toContain('messy');
});

test('kept runs are reviewed from the folder that made them', async () => {
  const first = await trial(2);
  const { lock } = first.locked;
  const attempts = first.runs.attempts.filter(({ candidate }) => candidate === 'Alder');
  const kept = {
    lock: lock.hash,
    lockedOn: '2026-03-10',
    terms: '',
    limits: lock.limits,
    attempts,
    judged: [],
  };
  const { open, judge, finish, folder } = await trial(2, ['Alder', 'Cedar'], kept);
  expect(await open({ earlier: [folder] })).toEqual({ state: 'no-kept-run', mayGoOn: true });
  expect((await open({ withoutKept: true })).tasks[0].patches).toHaveLength(1);
  await judge((await open({ earlier: [folder, first.folder] })).tasks);
  expect(await open({ withoutKept: true })).toEqual({ state: 'no-kept-run', mayGoOn: false });
  await finish();
  const accepted = (await open()).judgements.filter(({ accepted }) => accepted);
  expect(accepted.map(({ candidate }) => candidate)).toEqual(['Alder', 'Alder']);
});

test('another run, an edited patch and a damaged record are refused, and the results still read', async () => {
  const [own, other] = [await trial(1), await trial(1)];
  expect(await own.open({ attempts: other.runs.attempts.map(({ harnessId }) => harnessId) })).toEqual({
    state: 'no-run',
  });
  await Promise.all([own.open(), other.open()]);
  writeFileSync(join(other.folder, 'tries/0001/patch.diff'), newFile('a.go', 'edited();'));
  await expect(other.open()).rejects.toThrow(/patch\.diff: This is no longer the patch that was graded/);

  const file = join(own.folder, 'review.json');
  const text = readFileSync(file, 'utf8');
  copyFileSync(join(other.folder, 'review.json'), file);
  await expect(own.open()).rejects.toThrow('review of another run');
  for (const [damaged, message] of [
    [text.slice(0, 50), 'review.json: It is not whole JSON.'],
    [text.replace('"seconds": 0', '"seconds": -1'), 'review.json, open.0.patches.0.seconds:'],
  ]) {
    writeFileSync(file, damaged);
    await expect(own.open()).rejects.toThrow(message);
    expect(readFileSync(file, 'utf8')).toBe(damaged);
    expect((await importRuns(own.folder)).notes).toEqual([expect.stringContaining(`left out. ${message}`)]);
  }
});
