// How often a band holds the rate that the candidate would have on all tasks of all repositories.
import { type Interval, sum } from '../../app/core/stats';
import { countBand, matchedBand, repeatsBand } from './product';
import { type Chance, drawBoard, quantile, type Scenario } from './world';

export const ATTEMPTS = 5;
export const BAND_KINDS = ['single', 'repeats', 'matched'] as const;

/** The matched band's two kinds of task: each one's share of the board and of the work, and its rate against the work's. */
export const EASY = { board: 0.6, work: 0.2, offset: 0.16 };
export const HARD = { board: 0.4, work: 0.8, offset: -0.04 };

export function simulateCoverage(
  scenario: Scenario,
  tasks: number,
  rate: number,
  boards: number,
  chance: Chance,
): Record<(typeof BAND_KINDS)[number], number> {
  const [bar, easyBar, hardBar] = [
    quantile(rate),
    quantile(rate + EASY.offset),
    quantile(rate + HARD.offset),
  ];
  const easy = Math.round(EASY.board * tasks);
  const holds = ({ low, high }: Interval) => Number(low <= 100 * rate && 100 * rate <= high);
  let [single, repeats, matched] = [0, 0, 0];
  for (let board = 0; board < boards; board++) {
    const run = drawBoard(scenario, tasks, chance);
    single += holds(countBand(sum(run(() => bar)), tasks));
    repeats += holds(
      repeatsBand(
        run(() => bar, ATTEMPTS),
        ATTEMPTS,
      ),
    );
    const mixed = run((task) => (task < easy ? easyBar : hardBar));
    matched += holds(
      matchedBand([
        { weight: EASY.work, outcomes: mixed.slice(0, easy) },
        { weight: HARD.work, outcomes: mixed.slice(easy) },
      ]),
    );
  }
  return { single: single / boards, repeats: repeats / boards, matched: matched / boards };
}
