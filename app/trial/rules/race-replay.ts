// Races between made-up options, to forecast what a real one will cost.
import { seededUniform } from '../../core/stats';
import type { RaceCourse } from './all-in-cost';
import { takeLooks } from './race-looks';

/** `passRate` is percent, and `cost` is that of one attempt. */
interface MadeUpOption {
  passRate: number;
  cost: number;
}

/** How often every option gets the same draw at a turn, as when a task is easy or hard for all. */
const SHARED_DRAWS = 0.5;

/** The attempts that each option makes in one race, with today's option first. The same seed gives the same race. */
export function replayRace(options: readonly MadeUpOption[], course: RaceCourse, seed: number): number[] {
  const uniform = seededUniform(seed);
  const shared: number[] = [];
  // A turn with no shared draw has -1.
  for (let turn = 0; turn < course.mostAttempts; turn++)
    shared.push(uniform() < SHARED_DRAWS ? uniform() : -1);
  const entrants = options.map(({ passRate, cost }, at) => {
    const pass = { passed: true, cost };
    const fail = { passed: false, cost };
    const results = shared.map((draw) => (100 * (draw < 0 ? uniform() : draw) < passRate ? pass : fail));
    return { name: String(at), results };
  });
  const { lanes, attemptsOf } = takeLooks(entrants, course);
  return lanes.map(attemptsOf);
}
