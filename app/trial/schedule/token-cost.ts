import { listedPriceOf } from '../../core/method/prices/price-match';
import { type KeptPriceList, listedModel, listingsOf } from '../../core/model/price-list';
import { PER_MILLION } from '../../core/model/prices';
import type { Usage } from '../agents/reading';
import type { CandidateAgent } from '../agents/run-config';

/** Prices a model's tokens. The answer is undefined wherever the list does not settle it, and never 0. */
export function tokenPricer(list: KeptPriceList | null, model: string): (usage: Usage) => number | undefined {
  const price = list && listedPriceOf(listedModel(model), { name: list.name, prices: listingsOf(list) });
  return ({ input, cacheRead, cacheWrite, output }) => {
    if (!price || (cacheRead > 0 && !price.cache)) return undefined;
    const [read = 0, write = 0] = price.cache ?? [];
    const dollars =
      input * price.input + cacheRead * read + cacheWrite * (write || price.input) + output * price.output;
    return dollars > 0 ? dollars / PER_MILLION : undefined;
  };
}

/** The user's own list, and the library's. */
export interface PriceLists {
  priceList?: KeptPriceList | null;
  listPrices?: KeptPriceList | null;
}

/** The user's list wins. A custom command's model is the one that its candidate is named after. */
export function agentPricer(
  { priceList, listPrices }: PriceLists,
  agent: CandidateAgent,
): (usage: Usage) => number | undefined {
  const model = agent.kind === 'preset' ? agent.model : agent.candidate;
  const [own, library] = [tokenPricer(priceList ?? null, model), tokenPricer(listPrices ?? null, model)];
  return (usage) => own(usage) ?? library(usage);
}

const SOME_OF_EACH: Usage = { input: 1, cacheRead: 1, cacheWrite: 1, output: 1 };

/** Whether a list prices every kind of token that the agent uses, cached ones too. */
export const pricesAgent = (lists: PriceLists, agent: CandidateAgent): boolean =>
  agentPricer(lists, agent)(SOME_OF_EACH) !== undefined;
