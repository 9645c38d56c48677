import { writeCsv } from '../../core/base';
import { entriesOf } from '../../core/model/inputs';
import { boardCredit } from '../../core/words/library';
import type { ShownReport } from '../results/saved';
import { reviewBy } from './brief';
import { standingWords } from './row-table';

/** Every candidate of every board. Unknown is an empty cell. */
export function reportCsv(saved: ShownReport): string {
  const dates = [saved.report.asOf, reviewBy(saved)];
  const warning = saved.integrity?.status === 'edited' ? ' (report changed outside Carryover)' : '';
  const fields =
    'board,verdict,candidate,harness,unit,score,low,high,best_rank,worst_rank,standing,in_use_today,tasks,first_try,published_score,cost_per_task_usd,cost_per_success_usd,as_of,review_by,scores_are,source';
  const sources = new Map(entriesOf(saved.report).map(({ id, source }) => [id, boardCredit(source)]));
  const data = saved.results.boards.flatMap(({ id, name, verdict, scale, rows, matching }) =>
    rows.map((row) => [
      ...[name, verdict + warning, row.name, row.harness, scale.unit],
      ...[
        row.score,
        row.band?.low,
        row.band?.high,
        row.bestRank,
        row.worstRank,
        standingWords(row),
        row.current,
      ],
      ...[row.tasks, row.firstTry?.score, row.publishedScore, row.costPerTask, row.costPerSuccess, ...dates],
      matching?.judged ? 'weighted to your work' : 'unweighted',
      sources.get(id),
    ]),
  );
  return writeCsv(fields.split(','), data);
}
