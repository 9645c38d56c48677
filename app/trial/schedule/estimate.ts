// What a run should cost before it has any attempts to go by, and the budget that follows.
import { greatest, sum } from '../../core/stats';
import type { Usage } from '../agents/reading';
import type { CandidateAgent } from '../agents/run-config';
import { type RunLimits, type RunStatus, USUAL_JOBS } from '../attempts/run-status';
import { agentsToRun, candidatesToRun, type Plan } from '../plan/plan';
import { agentPricer, type PriceLists } from './token-cost';

/** An assumption, for models that no board prices: some fifty turns over a cached context of 60,000 tokens. */
const USUAL_TOKENS: Usage = { input: 100_000, cacheRead: 3_000_000, cacheWrite: 100_000, output: 40_000 };
const BUDGET_OVER_ESTIMATE = 1.5;

/** One attempt by each agent. One with no listed price is taken to cost as much as the dearest. */
export function atListPrices(agents: readonly CandidateAgent[], lists: PriceLists): number[] | null {
  const costs = agents.map((agent) => agentPricer(lists, agent)(USUAL_TOKENS));
  const known = costs.filter((cost) => cost !== undefined);
  return known.length > 0 ? costs.map((cost) => cost ?? greatest(known)) : null;
}

/** What the attempts still to run should cost. `onBoards` is the boards' cost of one attempt by each candidate. */
export function estimateLeft(
  plan: Plan,
  { attempts, costLeft }: RunStatus,
  onBoards: number | null,
  lists: PriceLists,
): number | null {
  if (costLeft !== null) return costLeft || null;
  const each = onBoards || sum(atListPrices(agentsToRun(plan), lists) ?? []) || null;
  const left = attempts.filter(({ state }) => state === 'waiting' || state === 'fault').length;
  return each && (each * left) / candidatesToRun(plan).length;
}

/**
 * The limits of a run whose user has set none. Nobody asked for a budget that follows from the estimate, so an
 * unknown cost does not stop it. It does stop one that the plan has locked.
 */
export const usualLimits = (
  { race }: Plan,
  { spent }: Pick<RunStatus, 'spent'>,
  estimate: number | null,
): RunLimits => ({
  jobs: USUAL_JOBS,
  budget: race?.budget ?? (estimate ? Math.ceil(spent + BUDGET_OVER_ESTIMATE * estimate) : null),
  allowUnknownCost: !race?.budget,
});
