import { expect, test } from 'vitest';
import { judgedRace, raceTrial } from '../../../testing/races';
import { raceAnswer } from '../../core/words/race';
import { failureCostCard, trustCard } from '../../core/words/race-cards';
import { nextLookOf, raceFacts, raceSettingOf, stopLines } from './race';
import { wordTrial } from './results';

const signs = (pattern, length = 120) => pattern.repeat(length).slice(0, length);

function said(costs, passed, { setting = {}, ...plan } = {}) {
  const judged = judgedRace({ F: 50, costs, passed }, plan);
  const whole = { ...raceSettingOf(judged), ...setting };
  const { race } = judged;
  const answer = raceAnswer(race, whole);
  return { ...answer, race, judged, trust: trustCard(race, whole), holds: failureCostCard(race) };
}

test('a clear ending gives the band, both rates, the cost and why today’s option stopped', () => {
  // Twenty savings of $12 and two made-up tasks: a mean of $10.91, give or take $8.50.
  const { headline, lede, cost, race, judged, holds } = said([14, 2], [signs('1110', 20), signs('1110', 20)]);
  expect([headline, wordTrial(judged).headline]).toEqual(['Switch from Old to New', headline]);
  expect(lede).toContain('it saves about $11 a task ($2.40 to $19)');
  expect(lede).toContain('75% of the 20 tasks that both ran, against 75%');
  expect(cost).toContain('$320');
  expect(holds.sentence).toContain('New was cheaper to run and failed as often');
  expect(stopLines(race)).toEqual([expect.stringMatching(/^Old stopped after 20 attempts.*\$11 a task/)]);
});

test('a winner that passes fewer says so, and up to what cost of a failure it wins', () => {
  // It saves $30 a try and fails one task in ten more, so the two break even at $300.
  const { kind, lede, holds } = said([32, 2], [signs('1111111110'), signs('1111111100')]);
  expect([kind, holds.figure]).toEqual(['clear', 'up to $300']);
  expect(lede).toContain('80% of the 20 tasks that both ran, against 90%, but its price makes up for that');
});

test('a dearer winner says from what cost of a failure it wins', () => {
  expect(said([2, 8], [signs('1000'), signs('1')]).holds.figure).toBe('$8 or more');
});

test('a lean gives the most that a move could lose, by the task and by the month', () => {
  const { kind, lede, race } = said([3, 3], [signs('1100110010'), signs('0110011011')], {
    setting: { tasksAMonth: 1000 },
  });
  const loss = -race.options[1].versusToday.saving.low;
  const [, aTask, aMonth] =
    /would lose about \$([\d.]+) a task, or \$([\d,]+) over a month of 1,000 tasks/.exec(lede);
  expect(kind).toBe('leans');
  expect(Number(aTask)).toBeCloseTo(loss, 0);
  expect(Number(aMonth.replace(',', ''))).toBeCloseTo(1000 * Number(aTask));
});

test('a level ending with a wide band says first that the options may not be equal', () => {
  // They differ by $50 on half of the tasks, so the band is about $8 each way; on two tasks, about $2.
  const wide = said([3, 3], [signs('1100'), signs('0110')]);
  const narrow = said([3, 3], [`01${signs('1100', 118)}`, `10${signs('1100', 118)}`]);
  expect([wide.kind, narrow.kind]).toEqual(['level', 'level']);
  expect(wide.lede).toMatch(/^This does not show that they are equal: 120 tasks/);
  expect(narrow.lede).toMatch(/^Counting a failure/);
});

test('each ending quotes its own line of the record', () => {
  const sentences = [
    said([14, 2], [signs('1'), signs('1')]),
    said([2, 14], [signs('1'), signs('1')]),
    said([3, 3], [signs('1100'), signs('0110')]),
  ].map(({ trust }) => trust.sentence);
  expect(sentences).toEqual(
    ['was dearer', 'missed a cheaper', 'staying put'].map((words) => expect.stringContaining(words)),
  );
});

test('a race on fewer tasks than any replay does not claim their record in full', () => {
  const small = said([14, 2], [signs('1', 36), signs('1', 36)], { tasks: 12 });
  expect(small.trust.sentence).toContain('40 tasks or more, so with 12');
  expect(said([3, 3], [signs('1100'), signs('0110')]).trust.sentence).not.toContain('less sure');
});

test('with a cost unknown, no price is quoted and no cost of a failure is called safe', () => {
  const { lede, caveats, holds } = said([3, null], [signs('1000'), signs('1')]);
  expect(lede).toMatch(/^Counting failures alone.*against 25%\.$/);
  expect([caveats, holds.figure]).toEqual([
    [expect.stringContaining('left all prices out')],
    'prices unknown',
  ]);
});

test('a race that its budget cut short may go on, and is not called too close to matter', () => {
  const cut = said([3, 3], [signs('1100', 25), signs('0110', 25)], { budget: 150, stoppedAtBudget: 150 });
  expect([cut.headline, cut.mayGoOn, nextLookOf(cut.race)]).toEqual([
    'Too close to call on this budget: stay with Old',
    true,
    30,
  ]);
  expect(cut.trust.sentence).toContain('No budget cut those short');
});

test.each([
  ['stopped by hand', [signs('1100', 25), signs('0111', 25)], {}, 'unfinished'],
  ['stopped at once', ['0', '1'], {}, 'unfinished'],
  ['too few tasks', [signs('0', 27), signs('1', 27)], { tasks: 9 }, 'tooFewTasks'],
  ['a candidate not valid', [signs('0'), signs('11!')], {}, 'notValid'],
])('%s favours nobody and quotes no record', (_, passed, plan, wanted) => {
  const { kind, winner, headline, trust } = said([3, 3], passed, plan);
  expect([kind, winner]).toEqual([wanted, null]);
  expect(`${headline} ${trust.sentence}`).not.toMatch(/Switch|better bet|replays/);
});

test('an exploratory race gives no order to switch', () => {
  const { label, headline, trust } = said([14, 2], [signs('1', 20), `??${signs('1', 18)}`]);
  expect([label, headline, trust.figure]).toEqual([
    'Exploratory',
    'These runs favour New over Old',
    'no record',
  ]);
});

test('a winner that overtook the option that stopped today’s is told apart from it', () => {
  const fading = signs('1', 20) + signs('10', 100);
  const { headline, caveats } = said([20, 1, 2], [signs('1'), fading, `000${signs('1', 117)}`]);
  expect(headline).toBe('Switch from Old to Third');
  expect(caveats).toEqual([expect.stringMatching(/dearer than New, which Third later overtook.*less sure/)]);
});

test('the line of facts says when a race has spent past its first budget', () => {
  const given = { F: 50, costs: [14, 2], passed: [signs('1', 20), signs('1', 20)] };
  const facts = (budget) => raceFacts(judgedRace(given).race, raceTrial(given, { budget }), true);
  expect(facts(400)).toBe('Locked 10 Mar 2026 · sealed · 40 of 240 attempts · $320 of $400');
  expect(facts(300)).toContain('$320, past the $300 first set');
});
