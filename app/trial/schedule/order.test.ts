import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lockedPlan } from '../../../testing/trials';
import { stagesOf } from './order';

const attemptOrder = (plan) => stagesOf(plan, [Infinity]).flat();

test('the order goes task by task, in rounds of every candidate, and leaves out the tuning task', () => {
  const upTo = (max) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(upTo(8), upTo(4), upTo(3), fc.nat(), (tasks, attempts, rivals, seed) => {
      const challengers = ['A', 'B', 'C'].slice(0, rivals);
      const order = attemptOrder(lockedPlan(tasks, { attempts, challengers, seed }).plan);
      const visited = [];
      while (order.length > 0) {
        const [{ task }] = order;
        visited.push(task);
        for (let number = 1; number <= attempts; number++) {
          const round = order.splice(0, rivals + 1).sort((a, b) => a.candidate.localeCompare(b.candidate));
          expect(round).toEqual([...challengers, 'Old'].map((candidate) => ({ candidate, task, number })));
        }
      }
      expect(visited.sort()).toEqual(Array.from({ length: tasks }, (_, task) => `t${task}`));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('the seed alone settles the order', () => {
  const { plan } = lockedPlan(12, { seed: 1 });
  expect(attemptOrder({ ...plan, tasks: plan.tasks.toReversed() })).toEqual(attemptOrder(plan));
  expect(attemptOrder({ ...plan, seed: 2 })).not.toEqual(attemptOrder(plan));
});

test('neither candidate usually goes first', () => {
  const firsts = attemptOrder(lockedPlan(400, { seed: 1 }).plan).filter((_, place) => place % 2 === 0);
  // Three standard deviations of 400 tosses of a coin.
  expect(Math.abs(firsts.filter(({ candidate }) => candidate === 'Old').length - 200)).toBeLessThan(30);
});
