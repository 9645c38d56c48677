import { valueOf } from '../../core/catalog';
import type { EvidenceColumn } from '../../core/findings/decision';
import type { Finding } from '../../core/findings/finding';
import { pricesOn } from '../../core/method/prices/price-match';
import { contextOf, modelIndexOf } from '../../core/method/rule/context';
import { fillBoard } from '../../core/method/rule/filled-board';
import { effortOfRow, modelName } from '../../core/method/rule/roster';
import type { Row } from '../../core/model/board';
import { type AnalysisInputs, entriesOf } from '../../core/model/inputs';
import type { Thresholds } from '../../core/model/thresholds';
import { effortOf } from '../../core/names';
import { greatest, mean, sampleVariance, sum } from '../../core/stats';
import { isGraded } from '../attempts/attempt';
import type { ReachFigures, ReachShortfall } from '../plan/findings';
import { candidatesOf, candidatesToRun, type Plan } from '../plan/plan';
import { fixedSize } from '../rules/fixed';

/** How much a pair's difference varies between tasks, and between attempts at one: medians over 13 Terminal-Bench 1.0 submissions. */
const USUAL = { betweenTasks: 0.115, withinTask: 0.066 };

/** The sizes that are laid out to choose from. */
export const SIZES = { tasks: [10, 20, 40, 80, 160], attempts: [1, 3, 5] };

/** What the loaded boards say of a plan's candidates. */
export interface SizingBasis {
  /** Both usual variances times this fit the pair's own results; 1 where no board has them. */
  scale: number;
  scaledFrom: string | null;
  /** The points between a lone challenger and the baseline, on that board. */
  gap: number | null;
  /** Dollars for one attempt by each candidate that must run; null unless one board prices them all. */
  attemptCost: number | null;
  costFrom: string | null;
  /** Every candidate's cost and pass rate on that board, if it has them all. The rate is percent. */
  options: { cost: number; passRate: number | null }[] | null;
}

export const NO_BASIS: SizingBasis = {
  scale: 1,
  scaledFrom: null,
  gap: null,
  attemptCost: null,
  costFrom: null,
  options: null,
};

/** Finds the row of that name, or else the model's row at the named effort, or else its best row. */
function rowFor(name: string, rows: readonly Row[], isSameModel: (row: Row) => boolean): Row | undefined {
  const own = rows.filter(isSameModel);
  const effort = effortOf(name, null);
  return (
    rows.find((row) => row.name === name) ??
    own.find((row) => effort && effortOfRow(row) === effort) ??
    own[0]
  );
}

function pairVariance(a: Row | undefined, b: Row | undefined): number | null {
  // The scale is for single attempts, which a mean of several would understate.
  if (!a?.perTask || !b?.perTask || a.perTask.attempts || b.perTask.attempts) return null;
  const others = b.perTask.rates;
  const differences = a.perTask.rates.flatMap((rate, task) =>
    rate === null || typeof others[task] !== 'number' ? [] : [rate - others[task]],
  );
  return differences.length > 1 ? sampleVariance(differences) || null : null;
}

/** `counted` are the decision's boards, which are asked first so that both give one cost. */
export function basisFor(
  plan: Plan,
  report: AnalysisInputs,
  counted: readonly EvidenceColumn[] = [],
): SizingBasis {
  const keepsBaseline = !!plan.kept && !candidatesToRun(plan).includes(plan.baseline);
  const index = modelIndexOf(report);
  // A set-up may have any name, and is then known by its agent's model.
  const models = new Map(
    plan.running?.agents.map((agent) => [
      agent.candidate,
      agent.kind === 'preset' ? `${agent.model} ${agent.effort ?? ''}`.trim() : '',
    ]),
  );
  const names = candidatesOf(plan).map((name) =>
    index.find(name) ? name : (models.get(name) ?? '') || name,
  );
  const labels = new Map(names.map((name) => [name, index.find(name)?.label]));
  const nearest = entriesOf(report).toSorted(
    (a, b) =>
      Number(valueOf(b.facts.kinds)?.includes('codebase-changes') ?? 0) -
      Number(valueOf(a.facts.kinds)?.includes('codebase-changes') ?? 0),
  );
  const first = counted.flatMap(({ board }) => nearest.filter(({ id }) => id === board));
  const basis = { ...NO_BASIS };
  for (const entry of candidatesOf(plan).length > 1 ? new Set([...first, ...nearest]) : []) {
    const { rows, scale } = fillBoard(entry, pricesOn(entry, contextOf(report)));
    const found = names.map((name) =>
      rowFor(name, rows, (row) => index.modelOf(modelName(row)).label === labels.get(name)),
    );
    const variances = found.slice(1).map((row) => pairVariance(found[0], row));
    const costs = found.slice(keepsBaseline ? 1 : 0).map((row) => row?.costPerTask ?? null);
    if (basis.scaledFrom === null && variances.every((variance) => variance !== null)) {
      const [a, b] = found.map((row) => row?.score ?? null);
      Object.assign(basis, {
        gap: found.length === 2 && typeof a === 'number' && typeof b === 'number' ? Math.abs(a - b) : null,
        scale: greatest(variances) / (USUAL.betweenTasks + 2 * USUAL.withinTask),
        scaledFrom: entry.board.name,
      });
    }
    if (basis.costFrom === null && costs.every((cost) => cost !== null)) {
      const areRates = scale.unit === 'percent' && scale.higherIsBetter;
      const options = found.flatMap((row) =>
        typeof row?.costPerTask === 'number'
          ? { cost: row.costPerTask, passRate: areRates ? row.score : null }
          : [],
      );
      basis.options = options.length === found.length ? options : null;
      Object.assign(basis, { attemptCost: sum(costs), costFrom: entry.board.name });
    }
    if (basis.scaledFrom !== null && basis.costFrom !== null) break;
  }
  return basis;
}

const varianceAt = (attempts: number, { scale }: SizingBasis) =>
  scale * (USUAL.betweenTasks + (2 * USUAL.withinTask) / attempts);

/** The smallest true advantage, in points, that this many held-out tasks would confirm four times in five. */
export function confirmable(
  plan: Pick<Plan, 'margin' | 'challengers'>,
  tasks: number,
  attempts: number,
  basis: SizingBasis,
): number {
  return fixedSize(plan, varianceAt(attempts, basis)).confirmableLead(tasks);
}

/** As `confirmable`, or null where a trial of this size could confirm nothing. */
export function confirmableAt(
  plan: Plan,
  tasks: number,
  attempts: number,
  basis: SizingBasis,
  fewestTasks: number,
): number | null {
  const points = confirmable(plan, tasks, attempts, basis);
  return plan.kind !== 'overnight' && tasks >= fewestTasks && points <= 100 ? points : null;
}

export interface BudgetSize {
  /** Held-out tasks. */
  tasks: number;
  attempts: number;
  /** Points, as `confirmable` gives them. */
  confirms: number;
  cost: number;
}

/** One attempt cannot show how steady a candidate is, and a sixth narrows the interval by less than 2%. */
const ATTEMPTS_WORTH_PAYING_FOR = [2, 3, 4, 5];

/** The size that confirms the smallest lead for the money. Null if the cost is unknown, or no size that fits can confirm any. */
export function sizeForBudget(
  plan: Plan,
  basis: SizingBasis,
  budget: number,
  fewestTasks: number,
  mostTasks: number,
): BudgetSize | null {
  const { attemptCost } = basis;
  if (!attemptCost) return null;
  const sizes = ATTEMPTS_WORTH_PAYING_FOR.flatMap((attempts) => {
    // A budget that fits to the cent must not lose a task to rounding.
    const tasks = Math.min(mostTasks, Math.floor(budget / (attemptCost * attempts) + 1e-9));
    const confirms = tasks > 1 ? confirmableAt(plan, tasks, attempts, basis, fewestTasks) : null;
    return confirms === null ? [] : { tasks, attempts, confirms, cost: tasks * attempts * attemptCost };
  });
  return sizes.sort((a, b) => a.confirms - b.confirms)[0] ?? null;
}

/** The held-out tasks that would confirm a true advantage of this many points over the margin. */
const tasksFor = (plan: Plan, points: number, basis: SizingBasis): number =>
  fixedSize(plan, varianceAt(plan.attempts, basis)).tasksFor(points);

export const MOST_PRACTICAL_TASKS = 500;

/** Where the gap that a board shows is too small for this many tasks: how many it would take. */
function shortfallOf(plan: Plan, tasks: number, basis: SizingBasis): ReachShortfall | null {
  const { gap, scaledFrom: board } = basis;
  if (gap === null || board === null || plan.margin !== 0) return null;
  const fewest = tasksFor(plan, gap, basis);
  if (fewest <= tasks) return null;
  const needed = 10 * Math.ceil(fewest / 10);
  const over = needed > MOST_PRACTICAL_TASKS;
  return { board, gap, tasks: over ? Math.max(tasks, MOST_PRACTICAL_TASKS) : needed, over };
}

/** What a trial of this size can and cannot show, to be said before anyone spends money. */
export function reachOf(
  plan: Plan,
  tasks: number,
  basis: SizingBasis,
  { fewestTrialTasks: fewestTasks }: Thresholds,
): Finding<ReachFigures> {
  const { kind, attempts } = plan;
  if (kind === 'overnight') return { reason: 'overnight', figures: {} };
  if (tasks < fewestTasks) return { reason: 'tooFewTasks', figures: { tasks, attempts, fewestTasks } };
  const points = confirmableAt(plan, tasks, attempts, basis, fewestTasks);
  if (points === null) return { reason: 'outOfReach', figures: { tasks, attempts } };
  const kept = plan.kept?.attempts.filter(isGraded) ?? [];
  const room = kept.length > 0 ? 100 * mean(kept.map(({ outcome }) => Number(outcome === 'fail'))) : null;
  if (room !== null && room < points)
    return { reason: 'noRoom', figures: { candidate: plan.baseline, room, points } };
  return {
    reason: 'confirms',
    figures: { tasks, attempts, points, shortfall: shortfallOf(plan, tasks, basis) },
  };
}
