import { canonical, remembered } from '../base';
import type { Analysis } from '../findings/analysis';
import type { Decision, OptionResult, TrialOutlook } from '../findings/decision';
import type { ProposedTrial, TrialSummary } from '../findings/trial-summary';
import { sameHarness } from '../method/rule/candidates';
import { contextOf } from '../method/rule/context';
import { fillBoard } from '../method/rule/filled-board';
import type { TeamOption } from '../method/rule/options';
import type { Relation } from '../method/rule/standings';
import { trackRecordFor } from '../method/rule/track-record';
import { USUAL_FAILURE_COST } from '../model/costing';
import { type AnalysisInputs, entriesOf } from '../model/inputs';
import type { Intent } from '../profile';
import { type Choice, chooseAction } from './action';
import type { JudgedBoard } from './boards-in-order';
import { costSourcesOf } from './cost-sources';
import { countBoards } from './evidence';
import { leadWithout, matchupFinder, type MatchupsOf } from './matchups';
import { billsOf, breakEvensOf, type CostSources } from './money';
import { newerModels } from './newer';
import { type OptionList, optionsOf } from './options';
import { candidateOf, canRunAlone, trialColumn } from './own-trial';
import { savingFinder } from './saving';
import { NOTHING_SETTLED, settledBy } from './settled';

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
  const effortsOn = counted.map(({ board }) =>
    board.rows.filter(({ model }) => model === today.model).flatMap(({ effort }) => effort ?? []),
  );
  return effortsOn.some((efforts) => new Set(efforts).size > 1) ? [...new Set(effortsOn.flat())] : [];
}

/** The race that the decision offers. */
function outlookOf(
  { action, baseline, entrants }: Choice,
  list: OptionList,
  trial: TrialSummary,
  terms: Pick<ProposedTrial, 'columns' | 'failureCost'>,
): TrialOutlook | null {
  if (baseline === null || entrants.length === 0 || action === 'switch') return null;
  const alone = canRunAlone(trial, list, entrants);
  const keeps = alone ? candidateOf(list.today, list) : null;
  const cost = trial.forecastFor({ ...terms, baseline, entrants, keeps });
  return {
    cost: cost?.middle ?? null,
    likely: cost && { low: cost.low, high: cost.high },
    ...(alone && { alone }),
  };
}

/** Should we move, to what, at what cost, and how sure is that? */
export function decide(
  analysis: Pick<Analysis, 'boards'>,
  report: AnalysisInputs,
  trial: TrialSummary,
): Decision {
  const context = contextOf(report);
  const { roster, intent, thresholds } = context;
  const boards = entriesOf(report).flatMap((entry) =>
    analysis.boards.filter(({ id }) => id === entry.id).map((board) => ({ entry, board })),
  );
  const list = optionsOf(report, boards, trial);
  const allMatchups = matchupFinder(boards, list, context);
  const { columns: fromBoards, uncounted } = countBoards(boards, list, allMatchups, context);
  const measured = trialColumn(trial, list);
  const filled = measured ? [measured, ...fromBoards] : fromBoards;
  const columns = filled.map(({ column }) => column);
  const counted = fromBoards.flatMap(({ judged }) => judged ?? []);
  const failureCost = report.costing.failureCost ?? trial.race?.failureCost ?? USUAL_FAILURE_COST;

  // An option's own costs do not depend on which board is left out of the pairs.
  const { costsOf } = costSourcesOf({ report, boards, list, matchupsOf: allMatchups, trial });
  const ownCosts = new Map<TeamOption, ReturnType<typeof costsOf>>();
  const chooseWithout = (left: string | null) => {
    const matchupsOf: MatchupsOf = (a, b) => allMatchups(a, b).filter(({ board }) => board.id !== left);
    const leadOver = (a: TeamOption, b: TeamOption) => leadWithout(allMatchups(a, b), left);
    const costs: CostSources = {
      ...costSourcesOf({ report, boards, list, matchupsOf, trial }),
      costsOf: (option) => remembered(ownCosts, option, () => costsOf(option)),
    };
    const bills = billsOf(list, costs, report.costing);
    const savingOf = savingFinder(list, bills, costs, report.costing);
    const settled = measured ? settledBy({ trial, list, savingOf, failureCost }) : NOTHING_SETTLED;
    const { worthwhileSaving } = thresholds;
    return {
      bills,
      settled,
      ...chooseAction({ list, matchupsOf, leadOver, bills, settled, failureCost, worthwhileSaving }),
    };
  };
  const choice = chooseWithout(null);
  const { action, challenger, entrants, shortlist, refuted, baseline } = choice;
  // An entrant that would enter for another reason, such as its price alone, has lost its case as it was made.
  const answerOf = (each: Choice) =>
    canonical([
      each.action,
      list.options.map(({ name }, at) =>
        (each.action === 'trial' ? each.entrants : each.shortlist).includes(name)
          ? each.standings[at]?.status
          : null,
      ),
    ]);
  const hangsOn = fromBoards
    .filter(({ column }) => column.decides && answerOf(chooseWithout(column.board)) !== answerOf(choice))
    .map(({ column }) => column.name);

  const options = list.options.flatMap((option, at): OptionResult[] => {
    const [bill, standing] = [choice.bills[at], choice.standings[at]];
    if (!bill || !standing) return [];
    const where = (wanted: Relation) =>
      fromBoards.filter(({ cells }) => cells[at]?.relation === wanted).map(({ column }) => column.name);
    return [
      {
        ...option,
        seenInAgent: seenInAgent(option, boards, intent),
        cells: filled.map(({ cells }) => cells[at] ?? null),
        aheadOn: where('ahead'),
        tiedOn: where('tie'),
        behindOn: where('behind'),
        lead: standing.lead,
        status: standing.status,
        bill,
      },
    ];
  });
  const { race, answer } = choice.settled;
  const isNewQuestion = race?.bearing === 'answers' && action !== answer?.action;
  const listed = new Set(boards.flatMap(({ entry }) => fillBoard(entry).rows.map(roster.modelOf)));
  const absent = [...new Set(roster.options.map(({ model }) => model))].filter((model) => !listed.has(model));
  return {
    action,
    today: list.today?.name ?? null,
    todayIsBaseline: list.today !== roster.today,
    effortsToAsk: effortsToAsk(roster.today, counted),
    challenger,
    entrants,
    pair: baseline !== null && entrants[0] ? { baseline, challenger: entrants[0] } : null,
    shortlist,
    refuted,
    ...(race && { race: isNewQuestion ? { ...race, bearing: 'recorded' } : race }),
    hangsOn,
    failureCost: { dollars: failureCost, assumed: report.costing.failureCost === null && !trial.race },
    columns,
    uncounted,
    options,
    suggested: list.suggested,
    breakEven: breakEvensOf(filled, list),
    trackRecord: counted[0] ? trackRecordFor(counted[0].board, intent) : null,
    outlook: outlookOf(choice, list, trial, { columns, failureCost }),
    newer: newerModels(boards, counted, list, context),
    unlisted: (boards.length > 0 ? absent : []).map((model) => ({ model, others: roster.lookalikes(model) })),
  };
}
