import { expect, it } from 'vitest';
import { NEW_PLAN } from '../../trial/plan/plan';
import { lockPlan } from '../edits/lock-plan';
import { blankSheet, taskList } from './trial-sheets';

const details = {
  repository: 'shop',
  title: '=SUM(1, "2")\nagain',
  base: 'aa',
  reference: 'bb',
  language: 'Go',
  lines: 7,
  testFiles: ['a_test.go', 'b_test.go'],
};
const tasks = [
  { id: 'task-01', part: 'tuning', details },
  { id: 'mine', part: 'held-out', details: null },
];
const plan = { ...NEW_PLAN, baseline: 'Alpha', challengers: ['Beta, high'], attempts: 2, tasks };

it('lists the tasks, with no live formula', () => {
  expect(taskList(plan).split('\r\n')).toEqual([
    '\ufefftask,part,repository,base_commit,reference_commit,title,language,lines,test_files',
    `task-01,tuning,shop,aa,bb,"'=SUM(1, ""2"") again",Go,7,a_test.go; b_test.go`,
    'mine,held-out,,,,,,,',
    '',
  ]);
});

it('has a blank row for each candidate, task and attempt, with the plan’s hash', () => {
  const locked = lockPlan(plan, '2026-03-02T09:30:00.000Z', null);
  const [header, ...rows] = blankSheet(locked).trim().split('\r\n');
  expect(header).toBe(
    'candidate,task,part,attempt,outcome,cost_usd,seconds,tokens,review_minutes,new_dependencies,disqualified,finished_at,plan',
  );
  const attempts = ['task-01,tuning,1', 'task-01,tuning,2', 'mine,held-out,1', 'mine,held-out,2'];
  expect(rows).toEqual(
    ['Alpha', '"Beta, high"'].flatMap((name) =>
      attempts.map((row) => `${name},${row},,,,,,,,,plan-${locked.lock.hash}`),
    ),
  );
});
