import { addDays } from '../../core/base';
import { valueOf } from '../../core/catalog';
import { fillBoard } from '../../core/method/rule/filled-board';
import { entriesOf } from '../../core/model/inputs';
import type { SavedReport } from '../results/saved';

const REVIEW_DAYS = 90;

/** Ninety days on, or the last day on which a passing board of votes or changing tasks is still recent enough. */
export function reviewBy({ report, results }: SavedReport): string {
  const expiries = entriesOf(report).flatMap((entry) => {
    const result = results.boards.find(({ id }) => id === entry.id);
    if (result?.verdict !== 'shortlist' || valueOf(entry.facts.instrument) === 'frozen-tasks') return [];
    const keys = new Set(result.rows.map(({ key }) => key));
    const days = fillBoard(entry).rows.flatMap(({ key, date }) => (keys.has(key) && date ? [date] : []));
    const newest = days.sort().at(-1);
    return newest ? [addDays(newest, report.thresholds.movingBoardDays)] : [];
  });
  const latest = addDays(report.asOf, REVIEW_DAYS);
  return expiries.filter((day) => day >= report.asOf).reduce((a, b) => (a < b ? a : b), latest);
}
