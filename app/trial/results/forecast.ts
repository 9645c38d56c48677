// What a race will probably cost, from replays of it, to be said before it is locked.
import { memoizeByText } from '../../core/base';
import { mean, seededUniform, sum } from '../../core/stats';
import { AGENTS } from '../agents/presets';
import { isGraded } from '../attempts/attempt';
import { attemptsEach, candidatesOf, heldOut, type Plan, turnKey, turnsOf } from '../plan/plan';
import type { RaceCourse } from '../rules/all-in-cost';
import { replayRace } from '../rules/race-replay';
import { atListPrices } from '../schedule/estimate';
import { type PriceLists, pricesAgent } from '../schedule/token-cost';
import type { SizingBasis } from './sizing';

const REPLAYS = 50;
/** Percent, for options that no board rates. */
const USUAL_PASS_RATE = 60;
/** A board's rates are only a prior, so each replay moves each by up to this many points. */
const RATE_DOUBT = 10;

export interface RaceCost {
  /** Dollars. Four replays in five cost between `low` and `high`. */
  low: number;
  middle: number;
  high: number;
  /** If no option stops. */
  most: number;
  /** For the fewest tasks that give an answer. */
  least: number;
  /** The share of the replays that cost more than the budget. */
  overBudget: number;
  /** The board that gave the costs, or null for list prices. */
  from: string | null;
  /** Whether those costs were scaled to what the kept runs cost. */
  isMeasured: boolean;
}

export interface RaceForecast {
  /** Null if no candidate has a price. */
  cost: RaceCost | null;
  /** The candidates whose attempts can have no cost, so that only failures will count. */
  unpriced: string[];
  /** Those run by a command, which has a cost only if it reports one. */
  byCommand: string[];
  tasks: number;
  fewestTasks: number;
}

export interface ForecastInputs extends PriceLists {
  basis: SizingBasis;
  fewestTasks: number;
  /** The tasks to assume while the plan has none. */
  wanted: number;
}

interface Replayed {
  options: { cost: number; passRate: number }[];
  course: RaceCourse;
}

/** The attempts that each option makes, in each replay. Most edits change none of this, and an undo comes back to it. */
const replays = memoizeByText((json) => {
  const { options, course } = JSON.parse(json) as Replayed;
  const uniform = seededUniform(1);
  return Array.from({ length: REPLAYS }, (_, seed) => {
    const doubted = options.map(({ cost, passRate }) => ({
      cost,
      passRate: passRate + RATE_DOUBT * (2 * uniform() - 1),
    }));
    return replayRace(doubted, course, seed);
  });
});

function costOf(plan: Plan, { basis, fewestTasks, ...lists }: ForecastInputs): RaceCost | null {
  const priced = basis.options?.map(({ cost }) => cost) ?? atListPrices(plan.running?.agents ?? [], lists);
  const names = candidatesOf(plan);
  const paid = plan.kept?.attempts.filter(isGraded).flatMap(({ cost }) => cost ?? []) ?? [];
  const isMeasured = sum(paid) > 0;
  // What today's option cost on these very tasks says more than a board, which then gives only the ratios.
  const ratioOf = (at: number) => (priced?.[0] ? (priced[at] ?? priced[0]) / priced[0] : 1);
  const costs = isMeasured ? names.map((_, at) => mean(paid) * ratioOf(at)) : priced;
  if (!plan.race || names.length < 2 || costs?.length !== names.length) return null;
  const { failureCost, budget } = plan.race;
  const course = { failureCost, tasks: heldOut(plan).length, mostAttempts: attemptsEach(plan), fewestTasks };
  // Kept runs are not paid for again.
  const kept = new Set(plan.kept?.attempts.map(turnKey));
  const isKept = plan.kept ? turnsOf(plan).map((turn) => Number(kept.has(turnKey(turn)))) : [];
  const priceOf = (attempts: number[]) =>
    sum(attempts.map((made, at) => (at === 0 ? made - sum(isKept.slice(0, made)) : made) * (costs[at] ?? 0)));
  const options = costs.map((cost, at) => ({
    cost,
    passRate: basis.options?.[at]?.passRate ?? USUAL_PASS_RATE,
  }));
  const spends = replays(JSON.stringify({ options, course } satisfies Replayed))
    .map(priceOf)
    .sort((a, b) => a - b);
  const below = (share: number) => spends[Math.floor(share * REPLAYS)] ?? 0;
  return {
    low: below(0.1),
    middle: below(0.5),
    high: below(0.9),
    most: priceOf(names.map(() => course.mostAttempts)),
    least: priceOf(names.map(() => fewestTasks)),
    overBudget: spends.filter((spend) => spend > (budget ?? Infinity)).length / REPLAYS,
    from: basis.options && basis.costFrom,
    isMeasured,
  };
}

const standIns = (count: number): Plan['tasks'] =>
  Array.from({ length: count }, (_, at) => ({ id: String(at), part: 'held-out', details: null }));

const withTasks = (draft: Plan, wanted: number): Plan =>
  heldOut(draft).length > 0 ? draft : { ...draft, tasks: standIns(wanted) };

/** The cost alone, which spares a search of the price lists for each agent. */
export const forecastCost = (draft: Plan, inputs: ForecastInputs): RaceCost | null =>
  costOf(withTasks(draft, inputs.wanted), inputs);

export function forecastRace(draft: Plan, inputs: ForecastInputs): RaceForecast {
  const plan = withTasks(draft, inputs.wanted);
  const { baseline, kept, running } = plan;
  const agents = (running?.agents ?? []).filter(({ candidate }) => !kept || candidate !== baseline);
  const lacksPrice = agents.filter(
    (agent) => agent.kind === 'preset' && AGENTS[agent.preset].unpricedWarning && !pricesAgent(inputs, agent),
  );
  const hasNoCosts = kept?.attempts.every(({ cost }) => cost === undefined);
  return {
    cost: costOf(plan, inputs),
    unpriced: [...(hasNoCosts ? [baseline] : []), ...lacksPrice.map(({ candidate }) => candidate)],
    byCommand: agents.flatMap(({ kind, candidate }) => (kind === 'command' ? [candidate] : [])),
    tasks: heldOut(plan).length,
    fewestTasks: inputs.fewestTasks,
  };
}
