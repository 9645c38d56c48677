import type { Analysis } from '../findings/analysis';
import type { Bill, Decision, OptionResult } from '../findings/decision';
import type { TrialSummary } from '../findings/trial-summary';
import { sameHarness } from '../method/rule/candidates';
import { contextOf } from '../method/rule/context';
import { fillBoard } from '../method/rule/filled-board';
import { fullName, type TeamOption } from '../method/rule/options';
import type { Relation } from '../method/rule/standings';
import { trackRecordFor } from '../method/rule/track-record';
import { type AnalysisInputs, entriesOf } from '../model/inputs';
import type { Intent } from '../profile';
import { chooseAction } from './action';
import type { JudgedBoard } from './boards-in-order';
import { countBoards } from './evidence';
import { billsOf, breakEvensOf, outlookOf } from './money';
import { newerModels } from './newer';
import { optionsOf } from './options';
import { settledBy, standingSuite, trialColumn } from './own-trial';

const NO_BILL: Bill = { basis: 'no-price', monthly: null, column: null, ratio: null, ratios: null };

function seenInAgent(
  { model }: TeamOption,
  boards: readonly JudgedBoard[],
  { harness }: Intent,
): boolean | null {
  if (harness === null) return null;
  return boards.some(({ board }) =>
    board.rows.some((row) => row.model === model && sameHarness(row.harness, harness)),
  );
}

/** The efforts to choose from, where the user gave none for a model that a counted board ran at several. */
function effortsToAsk(today: TeamOption | null, counted: readonly JudgedBoard[]): string[] {
  if (!today || today.effort !== null) return [];
  const rows = counted.flatMap(({ board }) => board.rows.filter(({ model }) => model === today.model));
  const efforts = [...new Set(rows.flatMap(({ effort }) => effort ?? []))];
  return efforts.length > 1 ? efforts : [];
}

/** Should we move, to what, at what cost, and how sure is that? No score is blended: each board speaks alone. */
export function decide(analysis: Analysis, report: AnalysisInputs, trial: TrialSummary): Decision {
  const context = contextOf(report);
  const { roster, intent, thresholds } = context;
  const boards = entriesOf(report).flatMap((entry) =>
    analysis.boards.filter(({ id }) => id === entry.id).map((board) => ({ entry, board })),
  );
  const list = optionsOf(report, boards, trial);
  const { columns: fromBoards, uncounted, efforts } = countBoards(boards, list, intent);
  const measured = trialColumn(trial, list);
  const filled = measured ? [measured, ...fromBoards] : fromBoards;
  const counted = fromBoards.flatMap(({ weighed }) => weighed ?? []);
  const bills = billsOf(filled, list, report.costing);
  const options = list.options.map((option, at): OptionResult => {
    const where = (wanted: Relation) =>
      fromBoards.filter(({ cells }) => cells[at]?.relation === wanted).map(({ name }) => name);
    return {
      ...option,
      effort: efforts[at] ?? null,
      seenInAgent: seenInAgent(option, boards, intent),
      cells: filled.map(({ cells }) => cells[at] ?? null),
      aheadOn: where('ahead'),
      tiedOn: where('tie'),
      behindOn: where('behind'),
      bill: bills[at] ?? NO_BILL,
    };
  });
  const columns = filled.map(({ board, name, date, carriesOver }) => ({ board, name, date, carriesOver }));
  const today = list.today?.name ?? null;
  const chosen = chooseAction(options, today, columns, measured ? settledBy(trial, list) : [], thresholds);
  const placeOf = (name: string) => options.findIndex((option) => option.name === name);
  // A trial's candidates name the effort that they were judged at here.
  const inFull = (name: string) => {
    const option = options[placeOf(name)];
    return option ? fullName(option) : name;
  };
  const listed = new Set(boards.flatMap(({ entry }) => fillBoard(entry).rows.map(roster.modelOf)));
  const absent = [...new Set(roster.options.map(({ model }) => model))].filter((model) => !listed.has(model));
  return {
    ...chosen,
    pair: chosen.pair && {
      baseline: inFull(chosen.pair.baseline),
      challenger: inFull(chosen.pair.challenger),
    },
    today,
    todayIsBaseline: list.today !== roster.today,
    effortsToAsk: effortsToAsk(roster.today, counted),
    columns,
    uncounted,
    options,
    suggested: list.suggested,
    breakEven: breakEvensOf(filled, list),
    trackRecord: counted[0] ? trackRecordFor(counted[0].board, intent) : null,
    outlook:
      chosen.pair &&
      outlookOf(
        filled,
        placeOf(chosen.pair.baseline),
        placeOf(chosen.pair.challenger),
        trial,
        standingSuite(trial, list, chosen.pair),
      ),
    newer: newerModels(boards, counted, list, context),
    unlisted: (boards.length > 0 ? absent : []).map((model) => ({ model, others: roster.lookalikes(model) })),
  };
}
