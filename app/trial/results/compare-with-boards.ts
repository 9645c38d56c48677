import type { BoardAnalysis } from '../../core/findings/board';
import type { Finding } from '../../core/findings/finding';
import { comparesModels } from '../../core/method/compare/versus';
import { sameHarness } from '../../core/method/rule/candidates';
import { nearestRow } from '../../core/method/rule/option-rows';
import { readOption, type TeamOption } from '../../core/method/rule/options';
import { isJudged, type Judged, relation, type Relation } from '../../core/method/rule/standings';
import type { ModelIndex } from '../../core/names';
import type { Comparison, TrialAnalysis } from '../findings/analysis';
import type { BoardVersusTrial, OrderFigures } from './detail-findings';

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

/** Each candidate's row: the one of that name, else the nearest to its effort and agent. No row stands for two. */
function rowsOn({ rows }: BoardAnalysis, options: Map<string, TeamOption>): Map<string, Judged> {
  const claims = [...options].flatMap(([name, option]) => {
    // Where the trial compares efforts of one model, no other effort may stand in.
    const isWeighed =
      option.effort !== null &&
      [...options.values()].some(({ model, effort }) => model === option.model && effort !== option.effort);
    // Where the name gives no effort, the row that stands for the user's option comes first.
    const own = rows
      .filter(({ model, effort }) => model === option.model && (!isWeighed || effort === option.effort))
      .sort(
        (a, b) =>
          Number(!!a.otherSetting) - Number(!!b.otherSetting) ||
          Number(!a.atStatedEffort) - Number(!b.atStatedEffort),
      );
    const row = rows.find((each) => each.name === name) ?? nearestRow(own, option, null, null);
    if (!row || !isJudged(row)) return [];
    const fit =
      4 * Number(row.name === name) +
      2 * Number(row.effort === option.effort) +
      Number(sameHarness(row.harness, option.agent));
    return { name, row, fit };
  });
  const strongest = claims.toSorted((a, b) => b.fit - a.fit);
  const upheld = claims.filter((claim) => claim === strongest.find(({ row }) => row === claim.row));
  return new Map(upheld.map(({ name, row }) => [name, row]));
}

export function compareWithBoards(
  trial: TrialAnalysis,
  boards: readonly BoardAnalysis[],
  index: ModelIndex,
): BoardVersusTrial {
  const valid = trial.candidates.filter(({ rate }) => rate !== null);
  const options = new Map(valid.map(({ name }) => [name, readOption(name, index.find(name)?.label ?? name)]));
  const seen = boards
    .filter(comparesModels)
    .map((board) => ({ board, rows: rowsOn(board, options) }))
    .filter(({ rows }) => rows.size > 0)
    .sort((a, b) => b.rows.size - a.rows.size)
    .slice(0, MOST_BOARDS);
  const orders = seen.flatMap(({ board, rows }) =>
    trial.contests.flatMap((comparison) => {
      const [baseline, challenger] = [rows.get(comparison.baseline), rows.get(comparison.challenger)];
      if (!baseline || !challenger) return [];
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
