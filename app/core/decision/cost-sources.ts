// Costs come from the team's own trial if it has them, else from boards, else from list prices.
import type { PriceSource } from '../findings/decision';
import type { TrialSummary } from '../findings/trial-summary';
import { contextOf, priceFactorsOf } from '../method/rule/context';
import { listPricesOf } from '../method/rule/list-prices';
import type { TeamOption } from '../method/rule/options';
import type { AnalysisInputs } from '../model/inputs';
import { isOfCode, type JudgedBoard } from './boards-in-order';
import { type CostRatio, estimateFrom, priceSourceOf, ratioOfListPrices, ratioOnBoards } from './cost-ratio';
import type { MatchupsOf } from './matchups';
import type { CostSources } from './money';
import { type OptionList, rowOfOption } from './options';
import { candidateOf, TRIAL_NAME } from './own-trial';

const TRIAL: PriceSource = { board: null, name: TRIAL_NAME, date: null };

interface Given {
  report: AnalysisInputs;
  boards: readonly JudgedBoard[];
  list: OptionList;
  matchupsOf: MatchupsOf;
  trial: TrialSummary;
}

export function costSourcesOf({ report, boards, list, matchupsOf, trial }: Given): CostSources {
  const costInTrial = (option: TeamOption) =>
    trial.candidates.find(({ name }) => name === candidateOf(option, list))?.costPerTask ?? null;
  const inTrial = (option: TeamOption, to: TeamOption): CostRatio | null => {
    const [own, other] = [candidateOf(option, list), candidateOf(to, list)];
    const measured = own !== null && other !== null ? trial.costRatio(own, other) : null;
    if (measured) return { basis: 'trial', ...measured, sources: [TRIAL] };
    // Too few shared tasks for an interval of the trial's own.
    const [cost, theirs] = [costInTrial(option), costInTrial(to)];
    if (cost === null || !theirs) return null;
    const { middle, band } = estimateFrom([cost / theirs]);
    return { basis: 'trial', ratio: middle, band, sources: [TRIAL] };
  };
  const listPrice = ({ model }: TeamOption) => {
    const price = listPricesOf(report)(model);
    const factor = priceFactorsOf(report).find((change) => change.model === model)?.factor ?? 1;
    return price && { date: price.date, input: price.input * factor, output: price.output * factor };
  };
  return {
    ratioOf: (option, to) =>
      inTrial(option, to) ??
      ratioOnBoards(matchupsOf(option, to)) ??
      ratioOfListPrices(listPrice(option), listPrice(to)),
    costsOf: (option) => {
      const measured = costInTrial(option);
      if (measured !== null) return [{ cost: measured, source: TRIAL }];
      const costs = boards.filter(isOfCode).flatMap((judged) => {
        const row = rowOfOption(option, judged.board, list, contextOf(report).intent);
        const isAtEffort = option.effort === null || row?.effort === option.effort;
        return typeof row?.costPerTask === 'number'
          ? [{ cost: row.costPerTask, source: priceSourceOf(judged), isAtEffort }]
          : [];
      });
      return costs.some(({ isAtEffort }) => isAtEffort)
        ? costs.filter(({ isAtEffort }) => isAtEffort)
        : costs;
    },
  };
}
