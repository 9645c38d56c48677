import type { Analysis } from '../findings/analysis';
import type { BoardAnalysis } from '../findings/board';
import type { BoardCost } from '../findings/cost';
import { compareBoards } from '../method/compare/compare';
import { costOf } from '../method/cost/cost';
import { type Context, contextOf } from '../method/rule/context';
import { judgeBoard } from '../method/rule/verdict';
import type { BoardEntry } from '../model/board-entry';
import { type AnalysisInputs, entriesOf } from '../model/inputs';

// An edit to one board need not judge the others again.
const judged = new WeakMap<BoardEntry, { context: Context; result: BoardAnalysis }>();
const costed = new WeakMap<BoardAnalysis, BoardCost>();

/** Judges each board. Their costs and their comparison are worked out only when asked for. */
export function analyze(report: AnalysisInputs): Analysis {
  const context = contextOf(report);
  const boards = entriesOf(report).map((entry) => {
    const known = judged.get(entry);
    const result = known?.context === context ? known.result : judgeBoard(entry, context);
    judged.set(entry, { context, result });
    return { entry, result, facts: entry.facts };
  });
  return {
    boards: boards.map(({ result }) => result),
    costs: () =>
      boards.map(({ entry, result }) => {
        const last = costed.get(result);
        const cost =
          last?.monthlyTasks === report.costing.monthlyTasks
            ? last
            : costOf(entry, result, context, report.costing);
        costed.set(result, cost);
        return cost;
      }),
    compare: () => compareBoards(boards, context.roster),
  };
}
