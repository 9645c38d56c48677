// What "trial plan" says of a trial's size under the fixed rule.
import { formatCount, formatDollars, InputError, plural } from '../../../app/core/base';
import { type Block, text } from '../../../app/report/brief/blocks';
import type { Report } from '../../../app/report/model/report';
import { candidatesOf, type Plan } from '../../../app/trial/plan/plan';
import {
  basisFor,
  confirmableAt,
  reachOf,
  sizeForBudget,
  SIZES,
  type SizingBasis,
} from '../../../app/trial/results/sizing';
import { reachWords } from '../../../app/trial/words/plan';

const among = (usual: number[], chosen: number) => [...new Set([...usual, chosen])].sort((a, b) => a - b);

function sizeOf(plan: Plan, tasks: number, attempts: number, basis: SizingBasis, fewest: number) {
  return {
    tasks,
    attempts,
    confirmable: confirmableAt(plan, tasks, attempts, basis, fewest),
    cost: basis.attemptCost === null ? null : basis.attemptCost * tasks * attempts,
  };
}

function sizeBlocks(sizes: ReturnType<typeof sizeOf>[][], { scaledFrom }: SizingBasis): Block[] {
  const head = (sizes[0] ?? []).map(({ attempts }) => plural(attempts, 'attempt'));
  const rows = sizes.map((row) => [
    formatCount(row[0]?.tasks ?? 0),
    ...row.map(({ confirmable: points, cost }) =>
      [points === null ? '–' : points.toFixed(0), cost !== null && `(${formatDollars(cost)})`]
        .filter(Boolean)
        .join(' '),
    ),
  ]);
  return [
    text('The smallest true advantage, in points, that a trial would confirm four times in five:'),
    { type: 'table', head: ['Held-out tasks', ...head], rows, numeric: [0, ...head.map((_, at) => at + 1)] },
    text(
      scaledFrom
        ? `The spread is that of these candidates on ${scaledFrom}.`
        : 'The spread is a usual one; yours may differ.',
    ),
  ];
}

export function sizeWithin(budget: number, plan: Plan, report: Report, mostTasks: number) {
  const basis = basisFor(plan, report);
  const fewest = report.thresholds.fewestTrialTasks;
  const size = sizeForBudget(plan, basis, budget, fewest, mostTasks);
  if (size) return size;
  const refuse = (problem: string, remedy: string) => new InputError({ file: '--budget', problem, remedy });
  if (!basis.attemptCost) {
    throw refuse(
      'What an attempt costs is not known.',
      'Add a --board that prices every candidate, or give --tasks here and --budget to "trial run".',
    );
  }
  const least = basis.attemptCost * fewest * 2;
  if (mostTasks < fewest)
    throw refuse(
      `A verdict needs ${plural(fewest, 'held-out task')}, and there can be only ${formatCount(mostTasks)}.`,
      'Add another repository, or allow more tasks.',
    );
  throw refuse(
    `No trial that ${formatDollars(budget)} pays for could confirm a lead.`,
    budget < least
      ? `The smallest, ${plural(fewest, 'task')} with 2 attempts, costs about ${formatDollars(least)}.`
      : 'Raise it, or ask for a smaller --margin.',
  );
}

/** `count` is the number of held-out tasks. */
export function fixedSize(plan: Plan, count: number, report: Report) {
  const basis = basisFor(plan, report);
  const size = (tasks: number, attempts: number) =>
    sizeOf(plan, tasks, attempts, basis, report.thresholds.fewestTrialTasks);
  const sizes =
    plan.kind === 'overnight'
      ? []
      : among(SIZES.tasks, count).map((tasks) =>
          among(SIZES.attempts, plan.attempts).map((attempts) => size(tasks, attempts)),
        );
  const chosen = size(count, plan.attempts);
  const { scaledFrom, costFrom } = basis;
  const cost =
    chosen.cost === null
      ? `The cost is unknown: ${report.boards.length > 0 && candidatesOf(plan).length > 1 ? 'no board given prices every candidate' : 'it needs the candidates, and a --board that prices them'}.`
      : `At the costs on ${costFrom ?? ''}, the held-out attempts come to about ${formatDollars(chosen.cost)}; your tasks may cost more.`;
  return {
    json: { size: chosen, sizes: sizes.flat(), scaledFrom, costFrom },
    blocks: [
      ...(sizes.length > 0 ? sizeBlocks(sizes, basis) : []),
      text(reachWords(reachOf(plan, count, basis, report.thresholds))),
      text(cost),
    ],
  };
}
