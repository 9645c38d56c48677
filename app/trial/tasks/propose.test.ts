import { describe, expect, it } from 'vitest';
import { EMPTY_PROFILE } from '../../core/profile';
import { proposeTasks } from './propose';

const some = (count, language, lines, title = 'Mend it') =>
  Array.from({ length: count }, (_, n) => ({
    ...{ repository: 'shop', title, base: 'base', reference: `${title}-${language}-${lines}-${n}` },
    ...{ language, lines, testFiles: ['test'] },
  }));
const PLENTY = [...some(40, 'Go', 5), ...some(40, 'Go', 30), ...some(40, 'Go', 500), ...some(40, 'Lua', 5)];
const work = {
  cells: { Go: [0.46, 0.37, 0, 0], Lua: [0.17, 0, 0, 0] },
  languages: { Go: 0.83, Lua: 0.17 },
  medianLines: 25,
};
const { intent } = EMPTY_PROFILE;
const propose = (changes, wanted = {}) =>
  proposeTasks(changes, { work, intent, heldOut: 10, seed: 1, kind: 'trial', ...wanted });
function tally({ tasks }, wanted = 'held-out') {
  const counts = {};
  for (const { details } of tasks.filter(({ part }) => part === wanted)) {
    const key = `${details.language} ${details.lines}`;
    counts[key] = (counts[key] ?? 0) + 1;
  }
  return counts;
}

describe('proposed tasks', () => {
  it('match the work by largest remainder', () => {
    const proposal = propose(PLENTY);
    // 4.6, 3.7 and 1.7: rounding each would give eleven.
    expect(tally(proposal)).toEqual({ 'Go 5': 4, 'Go 30': 4, 'Lua 5': 2 });
    expect(tally(proposal, 'tuning')).toEqual({ 'Go 5': 1, 'Go 30': 1 });
    expect(proposal.findings).toEqual([]);
    expect(proposal.tasks.map(({ id }) => id).join()).toMatch(/^task-01,task-02,.*,task-12$/);
  });

  it('depend on the seed, and not on order or repeats', () => {
    expect(propose([...PLENTY, ...PLENTY].reverse())).toEqual(propose(PLENTY));
    expect(propose(PLENTY, { seed: 2 }).tasks).not.toEqual(propose(PLENTY).tasks);
  });

  it('hold at most ten for tuning, none of them held out', () => {
    const { tasks } = propose(PLENTY, { heldOut: 80 });
    expect(tasks.filter(({ part }) => part === 'tuning')).toHaveLength(10);
    expect(new Set(tasks.map(({ details }) => details.reference)).size).toBe(90);
  });

  it('refill a shortfall from the nearest cell, and say so', () => {
    const proposal = propose([...PLENTY.filter(({ lines }) => lines !== 30), ...some(1, 'Go', 30)]);
    expect(tally(proposal)).toEqual({ 'Go 5': 7, 'Go 30': 1, 'Lua 5': 2 });
    expect(proposal.findings).toEqual([
      { reason: 'poorMatch', figures: { heldOut: 10, missed: Array(3).fill({ language: 'Go', bin: 1 }) } },
    ]);
  });

  it('go to the held-out part first when there are too few', () => {
    const proposal = propose(some(7, 'Go', 5));
    expect([tally(proposal), tally(proposal, 'tuning')]).toEqual([{ 'Go 5': 7 }, {}]);
    expect(proposal.findings[0]).toMatchObject({
      reason: 'tooFewChanges',
      figures: { heldOut: 7, wanted: 10, tuning: 0 },
    });
  });

  it('stay within the sizes handed over', () => {
    const within = (leastLines, mostLines) =>
      propose(PLENTY, { intent: { ...intent, leastLines, mostLines } });
    expect(tally(within(6, 30))).toEqual({ 'Go 30': 10 });
    expect(within(6, 29)).toMatchObject({
      tasks: [],
      findings: [{ reason: 'noChange', figures: { someOutOfRange: true } }],
    });
  });

  it('leave out upkeep, and count it', () => {
    const titles = [
      'Revert "Add coupons"',
      'chore(deps): update all',
      'style: reformat',
      'Release the lock early',
    ];
    const { tasks, findings } = propose(titles.flatMap((title) => some(1, 'Go', 5, title)));
    expect(tasks.map(({ details }) => details.title)).toEqual(['Release the lock early']);
    expect(findings.at(-1)).toEqual({
      reason: 'upkeepLeftOut',
      figures: {
        kinds: [
          ['revert', 1],
          ['dependencies', 1],
          ['style', 1],
        ],
      },
    });
  });

  it('follow the history where there is no profile', () => {
    const proposal = propose(PLENTY, { work: null, heldOut: 8 });
    expect(tally(proposal)).toEqual({ 'Go 5': 2, 'Go 30': 2, 'Go 500': 2, 'Lua 5': 2 });
    expect(proposal.findings).toMatchObject([{ reason: 'noProfile' }]);
  });

  it('are one of typical size for a night', () => {
    const proposal = propose(PLENTY, { kind: 'overnight' });
    expect(proposal.tasks).toHaveLength(1);
    expect(tally(proposal)).toEqual({ 'Go 30': 1 });
  });
});
