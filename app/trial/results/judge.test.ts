import { describe, expect, test } from 'vitest';
import { attemptsOf, judged, lockedPlan, runsOf, times } from '../../../testing/trials';
import { attemptPlace } from '../attempts/attempt';

const locked = lockedPlan(20);
const pair = (old, fresh, extra?) => [...attemptsOf('Old', old, extra), ...attemptsOf('New', fresh, extra)];
const sweep = (extra?) => pair(times(20, 'F'), times(20, 'P'), extra);
const wins = (count, rest = times(20 - count, 'F')) => [...times(count, 'P'), ...rest];
const only = (reason, figures = {}) => ({
  grade: 'exploratory',
  findings: { departures: [{ reason, figures }] },
});

describe('the verdict', () => {
  test('is supported, refuted or inconclusive by where the interval lies', () => {
    expect(judged(sweep(), locked)).toMatchObject({ verdict: 'supported', grade: 'decision-grade' });
    expect(judged(pair(wins(20), wins(0)), locked).verdict).toBe('refuted');
    expect(judged(pair(wins(10), wins(11)), locked).verdict).toBe('inconclusive');
  });

  // Six wins in 20, padded: mean 6/22, variance (8 − 36/22)/21, t(21) = 2.0796, so 27.3 ± 24.4.
  test.each([
    [0, 'supported'],
    [5, 'inconclusive'],
    [55, 'refuted'],
  ])('against a margin of %d is %s', (margin, verdict) => {
    expect(judged(pair(wins(0), wins(6)), lockedPlan(20, { margin })).contests[0]).toMatchObject({
      verdict,
      margin: 30,
      interval: { low: expect.closeTo(2.87, 1), high: expect.closeTo(51.68, 1) },
    });
  });

  // t(21) at 97.5% is 2.414, which takes the same six wins down to −1.1.
  test('shares the error rate among challengers', () => {
    const attempts = [...pair(wins(0), wins(6)), ...attemptsOf('Third', wins(0))];
    const result = judged(attempts, lockedPlan(20, { challengers: ['New', 'Third'] }));
    expect(result).toMatchObject({ confidence: 0.975, verdict: 'inconclusive' });
    expect(result.contests[0].interval.low).toBeCloseTo(-1.06, 1);
  });

  test('needs ten shared tasks', () => {
    const on = (tasks) => judged(pair(times(tasks, 'F'), times(tasks, 'P')), lockedPlan(tasks)).verdict;
    expect([on(9), on(10)]).toEqual(['inconclusive', 'supported']);
  });

  test('must survive the challenger’s undetermined attempts, but not the environment’s faults', () => {
    const ending = (sign) =>
      judged(
        pair([...times(16, 'F'), ...times(4, 'P')], wins(7, [...times(9, 'F'), ...times(4, sign)])),
        locked,
      );
    expect(ending('?')).toMatchObject({
      verdict: 'inconclusive',
      contests: [{ finding: { reason: 'restsOnUndetermined' } }],
    });
    expect(ending('!')).toMatchObject({
      verdict: 'supported',
      findings: { notes: [{ reason: 'unsharedTasks', figures: { tasks: 4 } }] },
    });
  });

  test('is invalid if the baseline broke, and gives no margin', () => {
    expect(judged(pair(times(20, '!'), wins(20)), locked)).toMatchObject({
      verdict: 'invalid',
      contests: [{ margin: null, interval: null }],
    });
    expect(judged([]).verdict).toBe('invalid');
    expect(judged(attemptsOf('A', ['P'])).verdict).toBeNull();
  });

  test('never rests on tuning tasks, which may be run before the lock', () => {
    const tuning = attemptsOf('New', ['PPPP'], { task: 'tune', at: '2026-01-01' });
    expect(judged([...pair(wins(0), wins(0)), ...tuning], locked)).toMatchObject({
      grade: 'decision-grade',
      candidates: [{ rate: 0 }, { rate: 0, passed: 0 }],
    });
    for (const plan of [locked, lockedPlan(0)])
      expect(judged(tuning, plan).candidates[1]).toMatchObject({
        rate: null,
        finding: { reason: 'noHeldOutTask' },
      });
  });

  test('knows the plan’s candidates in any letter case, also after renaming', () => {
    const attempts = [...attemptsOf('OLD', wins(0)), ...attemptsOf('run-7', wins(20))];
    expect(judged(attempts, { ...locked, names: [['run-7', 'new']] }).grade).toBe('decision-grade');
  });
});

describe('the grade', () => {
  const t19 = { candidate: 'New', tasks: ['t19'] };

  test.each([
    ['dated before the lock', sweep({ at: '2026-03-10T11:59:59Z' }), only('beforeLock', { attempts: 40 })],
    [
      'dated before it, with its hash',
      sweep({ at: '2026-03-09', plan: locked.lock.hash }),
      only('beforeLock', { earliest: '2026-03-09' }),
    ],
    ['undated', sweep({}), only('undated', { attempts: 40 })],
    ['dated only by the lock’s day', sweep({ at: '2026-03-10' }), only('undated', { attempts: 40 })],
    ['from another plan', sweep({ plan: '0123456789ab' }), only('otherPlan', { hash: '0123456789ab' })],
    ['short of a task', pair(wins(0), times(19, 'P')), only('tasksNotRun', t19)],
    ['with a task left blank', pair(wins(0), wins(19, ['-'])), only('tasksNotRun', t19)],
    ['with an extra attempt', pair(wins(0), wins(19, ['FP'])), only('extraAttempts', t19)],
    [
      'with another task',
      pair(wins(0), times(21, 'P')),
      only('unplannedTasks', { tasks: ['t20'], counted: false }),
    ],
    [
      'with another candidate',
      [...sweep(), ...attemptsOf('Third', ['P'])],
      only('unplannedCandidates', { candidates: ['Third'] }),
    ],
  ])('is exploratory for results %s', (_, attempts, expected) => {
    expect(judged(attempts, locked)).toMatchObject(expected);
  });

  test('is exploratory without a lock that holds', () => {
    expect(judged(sweep())).toMatchObject(only('noPlan'));
    expect(judged(sweep(), { plan: locked.plan })).toMatchObject(only('notLocked'));
    expect(judged(sweep(), { ...locked, plan: { ...locked.plan, margin: -5 } })).toMatchObject(
      only('changedAfterLock'),
    );
    expect(judged(sweep(), lockedPlan(20, { kind: 'overnight' }))).toMatchObject(only('overnight'));
  });

  test('names too few attempts', () => {
    expect(
      judged(pair(times(20, 'FF'), [...times(19, 'PP'), 'P']), lockedPlan(20, { attempts: 2 })),
    ).toMatchObject(only('fewerAttempts', { ...t19, planned: 2 }));
  });

  test('takes a hash, the lock’s own second or the user’s word, but no word against a date', () => {
    const attested = { ...locked, attested: true };
    expect(judged(sweep({ plan: locked.lock.hash.slice(0, 12) }), locked).findings.departures).toEqual([]);
    expect(judged(sweep({ at: '2026-03-10T12:00:00Z' }), locked).findings.departures).toEqual([]);
    expect(judged(sweep({}), attested).findings.departures).toEqual([]);
    expect(judged(sweep({ at: '2026-03-09' }), attested).grade).toBe('exploratory');
  });

  test('allows reclassifying, unless it moves the verdict or hides a departure', () => {
    const changed = (made, to, ...indexes) => {
      const { source, attempts } = runsOf(made);
      const places = indexes.map((index) => attemptPlace(source, attempts[index]));
      return judged(made, { ...locked, reclassified: [{ to, note: 'Checked', attempts: places }] });
    };
    expect(changed(sweep(), 'fault', 0)).toMatchObject({
      findings: { departures: [] },
      candidates: [{ faults: 1 }, {}],
    });
    expect(changed(pair(wins(0), wins(4)), 'pass', 24, 25)).toMatchObject({
      verdict: 'supported',
      ...only('verdictReclassified', { asRead: 'inconclusive' }),
    });
    expect(changed(pair(wins(0), wins(19, ['FP'])), 'not-run', 39)).toMatchObject(only('extraAttempts'));
  });
});
