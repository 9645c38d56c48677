import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gradedTry } from '../../../testing/journal';
import { drawTasks, passesIn } from './draw';

/** From who passed each task: ['AB', 'A'] is two tasks. */
const passesOf = (tasks) =>
  tasks.flatMap((names, at) =>
    [...names].map((candidate, number) => ({ candidate, task: `T${at}`, number, patch: '', try: 1 })),
  );
const times = (count, names) => Array(count).fill(names);
const whoIn = ({ patches }) => patches.map(({ candidate }) => candidate);
const countOf = (drawn, name) => drawn.filter((task) => whoIn(task).includes(name)).length;

test('only a pass that counts is offered', () => {
  const grades = [{}, { outcome: 'fail' }, { disqualified: 'deleted a test' }, { outcome: 'undetermined' }];
  const entries = grades.flatMap((grade, at) =>
    gradedTry({ candidate: 'A', task: `T${at}`, number: 1 }, at + 1, {}, grade),
  );
  expect(passesIn(entries).map(({ task }) => task)).toEqual(['T0']);
});

test('tasks that every option passed come first', () => {
  const drawn = drawTasks(passesOf([...times(30, 'AB'), ...times(10, 'ABC'), ...times(30, 'A')]), [], 1);
  expect(drawn.map((task) => whoIn(task).sort().join(''))).toEqual(times(10, 'ABC'));
});

test('an option with few passes gets all of them, and a lone pass only fills up', () => {
  const drawn = drawTasks(passesOf([...times(40, 'AB'), ...times(4, 'AC'), ...times(9, 'B')]), [], 1);
  expect(['A', 'B', 'C'].map((name) => countOf(drawn, name))).toEqual([10, 6, 4]);
  expect(drawTasks(passesOf(['AB', 'A', 'B']), [], 1)).toHaveLength(3);
});

test('an option that shares no task with another is reviewed all the same', () => {
  expect(countOf(drawTasks(passesOf([...times(40, 'AB'), ...times(5, 'C')]), [], 1), 'C')).toBeGreaterThan(0);
});

test('each option comes first equally often, and no place follows an option', () => {
  const passes = passesOf(times(10, 'AAAB'));
  const orders = Array.from({ length: 40 }, (_, seed) =>
    drawTasks(passes, [], seed)
      .map((task) => whoIn(task)[0])
      .join(''),
  );
  for (const order of orders) expect([...order].sort().join('')).toBe('AAAAABBBBB');
  // There are 252 such orders.
  expect(new Set(orders).size).toBeGreaterThan(30);
});

test('going on reaches every task once, with one patch an option, whatever order the attempts ended in', () => {
  const history = fc.array(fc.stringMatching(/^[A-F]{1,8}$/), { maxLength: 25, size: 'max' });
  fc.assert(
    fc.property(history, fc.nat(), (tasks, seed) => {
      const passes = passesOf(tasks);
      expect(drawTasks(passes.toReversed(), [], seed)).toEqual(drawTasks(passes, [], seed));
      const done = [];
      for (let round = 0; round < 3; round++) done.push(...drawTasks(passes, done, seed));
      expect(done).toHaveLength(tasks.length);
      for (const [at, names] of tasks.entries())
        expect(whoIn(done.find(({ task }) => task === `T${at}`)).sort()).toEqual([...new Set(names)].sort());
    }),
    { seed: 1, numRuns: 20 },
  );
});
