// Races between made-up options, to forecast what a real one will cost.
import type { RaceResult } from '../../core/findings/race';
import { seededUniform, sum } from '../../core/stats';
import type { RaceCourse } from './all-in-cost';
import { runRace } from './race-looks';

/** `passRate` is percent, and `cost` is that of one attempt. */
interface MadeUpOption {
  name: string;
  passRate: number;
  cost: number;
}

/** How often every option gets the same draw at a turn, as when a task is easy or hard for all. */
const SHARED_DRAWS = 0.5;

/** One race, with today's option first. The same seed gives the same race. */
export function replayRace(options: readonly MadeUpOption[], course: RaceCourse, seed: number): RaceResult {
  const uniform = seededUniform(seed);
  const shared = Array.from({ length: course.mostAttempts }, () =>
    uniform() < SHARED_DRAWS ? uniform() : null,
  );
  const entrants = options.map(({ name, passRate, cost }) => ({
    name,
    results: shared.map((draw) => ({ passed: 100 * (draw ?? uniform()) < passRate, cost })),
  }));
  const race = runRace(entrants, course);
  return { ...race, spent: sum(race.options.map(({ attempts }, at) => attempts * (options[at]?.cost ?? 0))) };
}
