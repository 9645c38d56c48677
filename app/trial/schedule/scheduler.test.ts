import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faultLine, gradedTry, gradeLine, startLine, workLine } from '../../../testing/journal';
import { racePlan } from '../../../testing/races';
import { runningPlan, times } from '../../../testing/trials';
import { turnKey, turnsOf } from '../plan/plan';
import { CUT_OFF } from './budget';
import { RunState } from './run-state';
import { Scheduler } from './scheduler';

const SEEDED = { seed: 1, numRuns: 150 };

/** Old is a preset, and New a custom command. */
const planOf = ({ tasks = 4, attempts = 1, seed = 1 } = {}) =>
  runningPlan(times(tasks, 'shop'), { attempts, seed }).plan;
const nameOf = ({ candidate, task, number }) => `${candidate} ${task} ${number}`;
const namesOf = (entries, kind) => entries.filter((entry) => entry.kind === kind).map(nameOf);
const planned = ({ tasks, attempts }) =>
  ['New', 'Old'].flatMap((candidate) =>
    tasks.flatMap(({ id }) => times(attempts, 0).map((_, before) => `${candidate} ${id} ${before + 1}`)),
  );
const spentIn = (entries) => entries.reduce((total, { cost = 0 }) => total + cost, 0);

/**
 * Drives the scheduler as the runner does, with no process. `picks` says which running attempt takes its next
 * step. `agent` gives the fields of its work, and `fails` whether its setup or grading faults.
 */
function run(plan, options) {
  const { jobs = 1, budget = null, picks = [0], journal = [], lock = null, allowUnknownCost } = options;
  const { agent = () => ({ cost: 1 }), fails = () => false } = options;
  const entries = [...journal];
  const state = new RunState(plan, entries, lock);
  const scheduler = new Scheduler(plan, state, { jobs, budget, allowUnknownCost });
  const append = (entry) => {
    entries.push(entry);
    state.add(entry);
  };
  function* stepsOf(attempt) {
    const fault = (how) => {
      append(faultLine(attempt, state.tries + 1));
      return how;
    };
    if (fails('setup', attempt)) return fault('setup-failed');
    if (!state.ungraded(attempt)) {
      if (!scheduler.maySpend(attempt)) return 'postponed';
      const tryNumber = state.tries + 1;
      append(startLine(attempt, tryNumber));
      yield;
      const earlier = namesOf(entries, 'work').filter((name) => name === nameOf(attempt)).length;
      append(workLine(attempt, tryNumber, agent(attempt, earlier, scheduler.shares.get(attempt))));
      if (entries.at(-1).cause === CUT_OFF) return 'postponed';
      if (entries.at(-1).end === 'fault') return 'fault';
      yield;
    }
    if (fails('grading', attempt)) return fault('fault');
    const work = state.ungraded(attempt);
    append(gradeLine(attempt, work.try, { outcome: work.seconds > 10 ? 'fail' : 'pass' }));
    return 'graded';
  }
  const underWay = [];
  for (let step = 0; step < 5000; step++) {
    for (let attempt; underWay.length < jobs && (attempt = scheduler.take());)
      underWay.push({ attempt, steps: stepsOf(attempt) });
    if (underWay.length === 0) return { entries, state, scheduler };
    const place = picks[step % picks.length] % underWay.length;
    const { done, value } = underWay[place].steps.next();
    if (done) scheduler.end(underWay.splice(place, 1)[0].attempt, value);
  }
  throw new Error('The run never ended.');
}

const anyPlan = fc
  .record({ tasks: fc.integer({ min: 1, max: 6 }), attempts: fc.integer({ min: 1, max: 3 }), seed: fc.nat() })
  .map(planOf);
const anyTiming = fc.record({
  jobs: fc.integer({ min: 1, max: 6 }),
  picks: fc.array(fc.nat(59), { minLength: 1, maxLength: 40 }),
});
/** A value for each attempt, the same in every run. */
const perAttempt = (value) => fc.func(value).map((valueOf) => (attempt) => valueOf(nameOf(attempt)));

describe('whatever the finishing order and the number of jobs', () => {
  test('every planned attempt is run and graded exactly once', () => {
    fc.assert(
      fc.property(anyPlan, anyTiming, (plan, timing) => {
        const { entries, scheduler } = run(plan, timing);
        expect(namesOf(entries, 'start').sort()).toEqual(planned(plan));
        expect(namesOf(entries, 'grade').sort()).toEqual(planned(plan));
        expect([scheduler.left, scheduler.halt]).toEqual([0, null]);
        expect(plan.tasks.filter(({ id }) => scheduler.needsTask(id))).toEqual([]);
      }),
      SEEDED,
    );
  });

  test('an attempt is tried until it works, three times at most', () => {
    fc.assert(
      fc.property(anyPlan, anyTiming, perAttempt(fc.nat(4)), (plan, timing, faultsOf) => {
        const agent = (attempt, earlier) => ({ end: earlier < faultsOf(attempt) ? 'fault' : 'finished' });
        const { entries, scheduler, state } = run(plan, { ...timing, agent });
        for (const attempt of state.status(null).attempts) {
          const tries = namesOf(entries, 'start').filter((name) => name === nameOf(attempt)).length;
          const needed = Math.min(faultsOf(attempt) + 1, 3);
          if (scheduler.halt) expect(tries).toBeLessThanOrEqual(needed);
          else expect([tries, attempt.state]).toEqual([needed, faultsOf(attempt) < 3 ? 'pass' : 'fault']);
        }
        if (scheduler.halt)
          expect(state.status(null).attempts.some((each) => faultsOf(each) >= 3)).toBe(true);
      }),
      SEEDED,
    );
  });

  test('a run killed after any line resumes to the same results, and pays for no finished work again', () => {
    const anyWork = fc.record({ seconds: fc.constantFrom(5, 20), cost: fc.integer({ min: 1, max: 9 }) });
    const anyKills = fc.array(fc.tuple(fc.nat(), anyTiming), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(anyPlan, anyTiming, anyKills, perAttempt(anyWork), (plan, timing, kills, agent) => {
        const whole = run(plan, { ...timing, agent });
        let resumed = whole;
        for (const [cut, later] of kills) {
          const journal = resumed.entries.slice(0, cut % (resumed.entries.length + 1));
          resumed = run(plan, { ...later, agent, journal });
        }
        expect(resumed.state.status(null).attempts).toEqual(whole.state.status(null).attempts);
        expect(namesOf(resumed.entries, 'work').sort()).toEqual(planned(plan));
        expect(namesOf(resumed.entries, 'grade').sort()).toEqual(planned(plan));
      }),
      SEEDED,
    );
  });

  test('nothing starts once the budget is spent, and all that started is graded', () => {
    const anyCost = perAttempt(fc.integer({ min: 1, max: 9 }));
    fc.assert(
      fc.property(anyPlan, anyTiming, anyCost, fc.nat(80), (plan, timing, costOf, budget) => {
        const { entries } = run(plan, { ...timing, budget, agent: (attempt) => ({ cost: costOf(attempt) }) });
        entries.forEach(({ kind }, line) => {
          if (kind === 'start') expect(spentIn(entries.slice(0, line))).toBeLessThan(budget);
        });
        expect(namesOf(entries, 'grade').sort()).toEqual(namesOf(entries, 'start').sort());
      }),
      SEEDED,
    );
  });

  test('agents that stop at their share never pass the budget, and none is graded for being cut off', () => {
    const anyCost = perAttempt(fc.constantFrom(1, 1, 2, 30));
    fc.assert(
      fc.property(
        anyPlan,
        anyTiming,
        anyCost,
        fc.integer({ min: 1, max: 200 }),
        (plan, timing, costOf, budget) => {
          const agent = (attempt, _earlier, share) =>
            costOf(attempt) > share
              ? { end: 'fault', cause: CUT_OFF, cost: share }
              : { cost: costOf(attempt) };
          const { entries, scheduler } = run(plan, { ...timing, budget, agent });
          expect(spentIn(entries)).toBeLessThanOrEqual(budget + 1e-6);
          expect(scheduler.halt).toBeNull();
          const rest = run(plan, { ...timing, budget: 1e5, agent, journal: entries });
          expect(namesOf(rest.entries, 'grade').sort()).toEqual(planned(plan));
        },
      ),
      SEEDED,
    );
  });

  test('near the cap, only one agent that cannot be stopped overshoots it', () => {
    fc.assert(
      fc.property(anyTiming, (timing) => {
        let tries = 0;
        const agent = () => ({ cost: ++tries > 2 ? 30 : 1 });
        expect(spentIn(run(planOf(), { ...timing, budget: 10, agent }).entries)).toBe(32);
      }),
      SEEDED,
    );
  });

  test('a budget lets agents with no cost finish where unknown costs are allowed', () => {
    fc.assert(
      fc.property(anyPlan, anyTiming, (plan, timing) => {
        const { entries } = run(plan, { ...timing, budget: 10, allowUnknownCost: true, agent: () => ({}) });
        expect(namesOf(entries, 'grade').sort()).toEqual(planned(plan));
      }),
      SEEDED,
    );
  });

  test('at a steady cost, a budget buys just the attempts that fit in it, and a larger one the rest', () => {
    fc.assert(
      fc.property(anyPlan, anyTiming, fc.integer({ min: 3, max: 110 }), (plan, timing, budget) => {
        const options = { ...timing, agent: () => ({ cost: 3 }) };
        const all = planned(plan);
        const { entries } = run(plan, { ...options, budget });
        expect(namesOf(entries, 'start')).toHaveLength(Math.min(all.length, Math.floor(budget / 3)));
        const rest = run(plan, { ...options, budget: all.length * 3, journal: entries });
        expect(namesOf(rest.entries, 'start').sort()).toEqual(all);
      }),
      SEEDED,
    );
  });
});

describe('the first attempts', () => {
  const firstTaken = (budget) => {
    const plan = planOf({ attempts: 3 });
    const scheduler = new Scheduler(plan, new RunState(plan, []), { jobs: 5, budget });
    return times(5, 0).flatMap(() => scheduler.take()?.candidate ?? []);
  };

  test('are one for each candidate, to prove its login', () => {
    expect(firstTaken(null).sort()).toEqual(['New', 'Old']);
  });

  test('go one at a time under a budget', () => {
    expect(firstTaken(100)).toHaveLength(1);
  });

  test('stop the run if a candidate never works', () => {
    const agent = ({ candidate }) => ({ end: candidate === 'New' ? 'fault' : 'finished' });
    const { entries, scheduler } = run(planOf(), { jobs: 4, agent });
    const starts = namesOf(entries, 'start').map((name) => name.slice(0, 3));
    expect([scheduler.halt, starts.sort()]).toEqual(['faults', ['New', 'New', 'New', 'Old']]);
  });

  test.each([
    ['Old', 'finished', 100, 'budget', 1],
    ['Old', 'timed-out', 100, 'budget', 3],
    ['Old', 'finished', null, null, 4],
    ['New', 'finished', 100, 'budget', 1],
  ])('where %s has %s with no cost, under a budget of %s, halt on %s', (name, end, budget, halt, tries) => {
    const agent = ({ candidate }) => (candidate === name ? { end } : { cost: 1 });
    const { state, scheduler } = run(planOf(), { budget, agent });
    expect([scheduler.halt, state.spendingOf(name).worked]).toEqual([halt, tries]);
  });
});

test('a roomy budget is shared between the attempts that run at once', () => {
  const plan = planOf();
  const journal = ['Old', 'New'].flatMap((candidate, at) =>
    gradedTry({ candidate, task: 't0', number: 1 }, at + 1, { cost: 1 }),
  );
  const scheduler = new Scheduler(plan, new RunState(plan, journal), { jobs: 3, budget: 92 });
  times(3, 0).forEach(() => scheduler.take());
  expect([...scheduler.shares.values()]).toEqual([30, 30, 30]);
});

describe('faults', () => {
  const plan = planOf({ tasks: 8 });
  const at = (candidate, task) => ({ candidate, task, number: 1 });
  const proven = [...gradedTry(at('Old', 't0'), 1), ...gradedTry(at('New', 't0'), 2)];

  test('of one candidate in three attempts running stop the run, though the other passes', () => {
    const agent = ({ candidate }) => ({ end: candidate === 'New' ? 'fault' : 'finished' });
    const { entries, scheduler } = run(plan, { journal: proven, agent });
    expect([scheduler.halt, entries.filter(({ end }) => end === 'fault').length]).toEqual(['faults', 9]);
  });

  test('in the setup of three tasks running stop the run', () => {
    const { entries, scheduler } = run(plan, { fails: (step) => step === 'setup' });
    expect([scheduler.halt, new Set(entries.map(({ task }) => task)).size]).toEqual(['faults', 3]);
  });

  test('in the setup of one task leave the others to run', () => {
    const { entries, scheduler } = run(plan, {
      fails: (step, { task }) => step === 'setup' && task === 't3',
    });
    expect([scheduler.halt, namesOf(entries, 'grade').length]).toEqual([null, 14]);
  });

  test('in grading never pay for the work again', () => {
    const fails = (step, attempt) => step === 'grading' && nameOf(attempt) === 'New t3 1';
    const { entries } = run(plan, { journal: proven, fails });
    const kinds = entries.filter((entry) => nameOf(entry) === 'New t3 1').map(({ kind }) => kind);
    expect(kinds).toEqual(['start', 'work', 'fault', 'fault', 'fault']);
  });

  test('put their task last on resuming, and work that is paid for comes first', () => {
    const paid = at('New', 't5');
    const journal = [...proven, faultLine(at('Old', 't2'), 3), startLine(paid, 4), workLine(paid, 4)];
    const graded = namesOf(run(plan, { journal }).entries.slice(journal.length), 'grade');
    expect([graded[0], graded.slice(-2).sort()]).toEqual(['New t5 1', ['New t2 1', 'Old t2 1']]);
  });
});

test('work that is paid for is graded though the budget is spent', () => {
  const paid = { candidate: 'Old', task: 't1', number: 1 };
  const journal = [startLine(paid, 1), workLine(paid, 1, { cost: 5 })];
  expect(
    run(planOf({ tasks: 2 }), {
      journal: [...gradedTry({ ...paid, candidate: 'New' }, 2), ...journal],
      budget: 5,
    }).entries.slice(5),
  ).toEqual([gradeLine(paid, 1)]);
});

describe('in a race', () => {
  const NAMES = ['Old', 'New', 'Third'];
  /** Each option has a cost, and a chance in ten of failing that is settled for each turn beforehand. */
  const anyRace = fc
    .record({
      tasks: fc.integer({ min: 10, max: 18 }),
      seed: fc.nat(),
      options: fc.array(
        fc.record({
          cost: fc.constantFrom(1, 4, 12),
          fails: fc.integer({ min: 0, max: 9 }),
          draws: fc.array(fc.nat(9), { minLength: 54, maxLength: 54 }),
        }),
        { minLength: 2, maxLength: 3 },
      ),
    })
    .map(({ tasks, seed, options }) => {
      const { plan, lock } = racePlan({ names: NAMES.slice(0, options.length), tasks, seed });
      const turns = turnsOf(plan).map(turnKey);
      const placeOf = (attempt) => turns.indexOf(turnKey(attempt));
      const agent = (attempt) => {
        const { cost, fails, draws } = options[NAMES.indexOf(attempt.candidate)];
        return { cost, seconds: draws[placeOf(attempt)] < fails ? 20 : 5 };
      };
      return { plan, lock, agent, placeOf };
    });
  const raceIn = ({ state }) => ({ ...state.status('finished').race, spent: 0 });
  const FEWER = { ...SEEDED, numRuns: 40 };

  test('the ending does not depend on the jobs, on which attempt ends first, or on kills', () => {
    const endings = new Set();
    fc.assert(
      fc.property(
        anyRace,
        anyTiming,
        fc.array(fc.nat(), { maxLength: 3 }),
        ({ plan, ...race }, timing, kills) => {
          let last = run(plan, { ...race, ...timing });
          for (const kill of kills)
            last = run(plan, {
              ...race,
              ...timing,
              journal: last.entries.slice(0, kill % last.entries.length),
            });
          expect(raceIn(last)).toEqual(raceIn(run(plan, race)));
          expect([last.scheduler.left, last.state.isFinished]).toEqual([0, true]);
          endings.add(raceIn(last).ending);
        },
      ),
      FEWER,
    );
    expect([...endings].sort()).toEqual(['clear', 'keep', 'leans', 'level']);
  });

  test('an option starts every attempt before the look that stops it, and none after', () => {
    fc.assert(
      fc.property(anyRace, anyTiming, ({ plan, placeOf, ...race }, timing) => {
        const ran = run(plan, { ...race, ...timing });
        for (const { name, attempts } of raceIn(ran).options) {
          const started = ran.entries.filter(({ kind, candidate }) => kind === 'start' && candidate === name);
          expect(started.map(placeOf).sort((a, b) => a - b)).toEqual(times(attempts, 0).map((_, at) => at));
        }
        expect(ran.state.status('finished').attempts.filter(({ state }) => state === 'waiting')).toEqual([]);
        expect(plan.tasks.filter(({ id }) => ran.scheduler.needsTask(id))).toEqual([]);
      }),
      FEWER,
    );
  });

  test('a task that cannot be set up does not hold the race back, and is not tried again once a look has passed it', () => {
    const { plan, lock } = racePlan({ tasks: 30 });
    const [{ task: broken }] = turnsOf(plan);
    const agent = ({ candidate, task }) => ({
      cost: 1,
      seconds: (Number(task.slice(1)) + (candidate === 'Old')) % 2 ? 20 : 5,
    });
    const first = run(plan, {
      lock,
      agent,
      budget: 50,
      fails: (step, { task }) => step === 'setup' && task === broken,
    });
    const resumed = run(plan, { lock, agent, journal: first.entries });
    const { attempts, race } = resumed.state.status('finished');
    expect(attempts.filter(({ final }) => final).map(nameOf)).toEqual([`Old ${broken} 1`, `New ${broken} 1`]);
    expect([race.endedBy, resumed.state.isFinished]).toEqual(['attempts', true]);
  });

  test('today’s option runs only where its kept runs end', () => {
    const { plan: last, lock: earlier } = racePlan({ tasks: 10 });
    const attempts = turnsOf(last)
      .slice(0, 20)
      .map((turn) => ({ ...turn, candidate: 'Old', outcome: 'pass', cost: 1, plan: earlier.hash }));
    const kept = {
      lock: earlier.hash,
      lockedOn: '2026-03-10',
      terms: '',
      limits: earlier.limits,
      attempts,
      judged: [],
    };
    const { plan, lock } = { plan: { ...last, kept }, lock: earlier };
    const started = namesOf(run(plan, { lock }).entries, 'start');
    expect(started.filter((name) => name.startsWith('Old')).sort()).toEqual(
      last.tasks.map(({ id }) => `Old ${id} 3`),
    );
    expect(started).toHaveLength(40);
  });
});
