import type { BoardAnalysis } from '../../core/findings/board';
import type { Finding } from '../../core/findings/finding';
import { comparesModels } from '../../core/method/compare/versus';
import { representativeRows } from '../../core/method/rule/roster';
import { isJudged, type Judged, relation, type Relation } from '../../core/method/rule/standings';
import type { ModelIndex } from '../../core/names';
import type { BoardVersusTrial, OrderFigures } from './detail-findings';
import type { Comparison, TrialAnalysis } from '../findings/analysis';

const MOST_BOARDS = 3;

function orderIn(there: Relation, comparison: Comparison): Finding<OrderFigures> | null {
  const { interval, margin, finding } = comparison;
  if (!interval || margin === null) return null;
  // The order needs only a lead, whatever margin the plan requires, but it must survive the undetermined attempts.
  const low = finding.reason === 'restsOnUndetermined' ? finding.figures.atWorst : interval.low;
  const here: Relation =
    finding.reason === 'tooFewTasks' ? 'tie' : low > 0 ? 'ahead' : interval.high < 0 ? 'behind' : 'tie';
  if (there === 'tie')
    return here === 'tie'
      ? { reason: 'tiedInBoth', figures: {} }
      : { reason: 'separatedInRuns', figures: { stands: here } };
  if (here !== 'tie') return { reason: here === there ? 'held' : 'reversed', figures: {} };
  const leaning = margin === 0 ? 'level' : margin > 0 === (there === 'ahead') ? 'same' : 'opposite';
  return { reason: 'notConfirmed', figures: { leaning } };
}

/** Each candidate's row: the one of that name, else its model's best. */
function rowsOn(board: BoardAnalysis, labels: Map<string, string>): Map<string, Judged> {
  const best = representativeRows(board.rows);
  const found = new Map<string, Judged>();
  for (const [name, label] of labels) {
    const row = board.rows.find((each) => each.name === name) ?? best.get(label);
    if (row && isJudged(row)) found.set(name, row);
  }
  return found;
}

export function compareWithBoards(
  trial: TrialAnalysis,
  boards: readonly BoardAnalysis[],
  index: ModelIndex,
): BoardVersusTrial {
  const valid = trial.candidates.filter(({ rate }) => rate !== null);
  const labels = new Map(valid.map(({ name }) => [name, index.find(name)?.label ?? name]));
  const seen = boards
    .filter(comparesModels)
    .map((board) => ({ board, rows: rowsOn(board, labels) }))
    .filter(({ rows }) => rows.size > 0)
    .sort((a, b) => b.rows.size - a.rows.size)
    .slice(0, MOST_BOARDS);
  const orders = seen.flatMap(({ board, rows }) =>
    trial.contests.flatMap((comparison) => {
      const [baseline, challenger] = [rows.get(comparison.baseline), rows.get(comparison.challenger)];
      if (!baseline || !challenger || baseline === challenger) return [];
      const stands = relation(challenger.band, baseline.band, board.scale);
      const finding = orderIn(stands, comparison);
      return finding
        ? { board: board.name, baseline: baseline.name, challenger: challenger.name, stands, finding }
        : [];
    }),
  );
  const shown = seen.map(({ board: { id, name, scale }, rows }) => ({
    board: { id, name, scale },
    rows: [...rows.values()],
  }));
  return { boards: shown, orders };
}
