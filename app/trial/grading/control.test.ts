import { expect, test } from 'vitest';
import { holdsBy } from '../tasks/holds';
import { decide } from './control';

const ran = (tests, seconds = 1) => ({
  exitCode: Object.values(tests).includes('failed') ? 1 : 0,
  timedOut: false,
  seconds,
  log: '',
  tests: new Map(Object.entries(tests)),
});

function decideOn(patch, real, { turned = ['new'], kept = ['old'] } = {}) {
  return decide({
    first: patch(),
    required: [...turned, ...kept],
    needed: turned,
    runPatch: async () => patch(),
    runRealChange: async () => real(),
  });
}
const always = (tests) => () => ran(tests);
const GOOD = { new: 'passed', old: 'passed' };

test('a failure is charged only while the real change passes', async () => {
  const broken = always({ ...GOOD, old: 'failed' });
  expect(await decideOn(broken, always(GOOD))).toMatchObject({ outcome: 'fail', failed: ['old'] });
  expect(await decideOn(broken, broken)).toMatchObject({ outcome: 'fault', failed: ['old'] });
  const nothing = () => ({ ...ran({}), exitCode: 127, tests: null });
  expect(await decideOn(nothing, nothing)).toMatchObject({ outcome: 'fault' });
});

test('a test whose name has changed decides nothing, unless the task needs it', async () => {
  const keptRenamed = always({ new: 'passed', 'old[today]': 'passed' });
  expect(await decideOn(keptRenamed, keptRenamed)).toMatchObject({ outcome: 'pass', unsteady: ['old'] });
  const neededRenamed = always({ 'new[today]': 'passed', old: 'passed' });
  expect(await decideOn(neededRenamed, neededRenamed)).toMatchObject({ outcome: 'fault' });
});

test('a needed test with a date in its name grades under today’s name', async () => {
  const checked = { turned: ['due[Thu, 31 Dec 2026]'], kept: ['old'] };
  const today = (result) => always({ 'due[Fri, 1 Jan 2027]': result, old: 'passed' });
  expect(await decideOn(today('passed'), today('passed'), checked)).toMatchObject({ outcome: 'pass' });
  expect(await decideOn(today('failed'), today('passed'), checked)).toMatchObject({
    outcome: 'fail',
    failed: ['due[Fri, 1 Jan 2027]'],
  });
  expect(await decideOn(today('passed'), today('failed'), checked)).toMatchObject({ outcome: 'fault' });
});

test('slow tests run three times before a failure is charged', async () => {
  let runs = 0;
  await decideOn(() => (runs++, ran({ ...GOOD, new: 'failed' }, 100)), always(GOOD));
  expect(runs).toBe(3);
});

test.each(Array.from({ length: 20 }, (_, at) => at + 1))(
  'identical agents get the same grades on tests that fail one time in four, with seed %i',
  async (seed) => {
    let state = seed * 7919;
    const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    const flaky = (passes) => (passes && random() >= 0.25 ? 'passed' : 'failed');
    const run = (isRight) => () => ran({ new: flaky(isRight), old: flaky(true) });
    let graded = 0;
    for (let task = 0; graded < 10; task++) {
      const held = await holdsBy(async (patch) => run(patch === 'reference')(), []);
      if (!held.tests?.turned.includes('new')) continue;
      graded++;
      const isRight = task % 3 > 0;
      const grade = async () => (await decideOn(run(isRight), run(true), held.tests)).outcome;
      expect([await grade(), await grade()]).toEqual(Array(2).fill(isRight ? 'pass' : 'fail'));
    }
  },
);
