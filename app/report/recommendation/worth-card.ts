import { roughDollars, sentences } from '../../core/base';
import type { OptionResult } from '../../core/findings/decision';
import { countsSuccesses } from '../../core/method/cost/cost';
import type { DecisionCard } from './recommendation';
import { type DecisionView, optionNamed, optionsNamed, shortName } from './view';

const CARD = { id: 'worth', title: 'Is the dearer one worth it?' } as const;

/** The two options in the first column that has their pass rates and is behind the bill, the dearer first. */
function tradeOff({ decision, boards, trial }: DecisionView, option: OptionResult, baseline: OptionResult) {
  const { sources, ratio } = option.bill;
  const [found = null] = decision.columns.flatMap(({ board, name }, at) => {
    // A race that has settled nothing has no lead to price.
    if (board === null && trial?.race && !decision.race) return [];
    const isRate = boards.filter(({ id }) => id === board).every(countsSuccesses);
    const sides = [option, baseline].flatMap(({ name: own, cells }) => {
      const cell = cells[at];
      return typeof cell?.costPerTask === 'number'
        ? [{ ...cell, cost: cell.costPerTask, isOption: own === option.name, name: shortName(decision, own) }]
        : [];
    });
    const [dearer, cheaper] = sides.sort((a, b) => b.cost - a.cost || a.score - b.score);
    if (!isRate || !dearer || !cheaper) return [];
    // The card must not call one dearer that the bill beside it calls cheaper.
    const agrees =
      ratio === null || (sources.some((source) => source.board === board) && dearer.isOption === ratio >= 1);
    return agrees ? [{ dearer, cheaper, where: board === null ? 'in our trial' : `on ${name}` }] : [];
  });
  return found;
}

/** The first option under discussion whose lead has a price; failing that, one with no trade-off to make. */
export function worthCard(view: DecisionView): DecisionCard | null {
  const { decision } = view;
  const baseline = optionNamed(decision, decision.today ?? decision.pair?.baseline ?? null);
  if (!baseline) return null;
  const others = decision.action === 'keep' ? decision.options.filter((option) => option !== baseline) : [];
  const found = [...optionsNamed(decision, decision.entrants), ...others].flatMap(
    (option) => tradeOff(view, option, baseline) ?? [],
  );
  const chosen = found.find(({ dearer, cheaper }) => dearer.score > cheaper.score) ?? found[0];
  if (!chosen) return null;
  const { dearer, cheaper, where } = chosen;
  if (dearer.score <= cheaper.score)
    return {
      ...CARD,
      // A bare "No" would be read as a verdict on whichever option has the highest bill.
      figure: '',
      text: `${dearer.name} is not: ${cheaper.name} costs no more a task, and scores no lower, ${where}.`,
      note: '',
    };
  const breakEven = (dearer.cost - cheaper.cost) / ((dearer.score - cheaper.score) / 100);
  const { dollars = 0, assumed = true } = decision.failureCost ?? {};
  return {
    ...CARD,
    figure: `Over ${roughDollars(breakEven)}`,
    text: `is what a failed task must cost us, for ${dearer.name}’s lead over ${cheaper.name} to pay ${where}.`,
    note: sentences(
      `At ${assumed ? 'the assumed' : 'our'} ${roughDollars(dollars)} it ${dollars > breakEven ? 'would' : 'would not'}.`,
      (dearer.relation ?? cheaper.relation) === 'tie' && 'The two tie there, so the lead may not be real.',
    ),
  };
}
