import { formatCount, formatDollars, InputError, listOf, localDay, plural } from '../../../app/core/base';
import { type Block, blocks, list, text } from '../../../app/report/brief/blocks';
import { taskBlocks } from '../../../app/report/brief/trial-section';
import { taskList } from '../../../app/report/brief/trial-sheets';
import { writeDraftFile } from '../../../app/report/file/plan';
import { newReport, type Report } from '../../../app/report/model/report';
import { gapsIn } from '../../../app/trial/drafts/gaps';
import {
  candidatesOf,
  heldOut,
  NEW_PLAN,
  type Plan,
  USUAL_TASKS,
  usualAttempts,
} from '../../../app/trial/plan/plan';
import { NO_TRIAL } from '../../../app/trial/plan/trial';
import {
  basisFor,
  confirmableAt,
  MOST_PRACTICAL_TASKS,
  reachOf,
  sizeForBudget,
  SIZES,
  type SizingBasis,
} from '../../../app/trial/results/sizing';
import { planGapWords, planLines, reachWords } from '../../../app/trial/words/plan';
import { consentOf } from '../../../app/trial/words/running';
import { withBoardsFrom } from '../../terminal/sources';
import { print, printBlocks, printJson, warn } from '../../terminal/terminal';
import { saveAll } from './plan-files';
import { asLocked, type RunningFlags, withRunning } from './plan-running';
import { taskChooser, type TaskFlags } from './tasks';

export interface PlanFlags
  extends TaskFlags, RunningFlags, Partial<Omit<Plan, 'kind' | 'challengers' | 'tasks' | 'running'>> {
  budget?: number;
  challenger?: string[];
  tasks?: number;
  overnight?: boolean;
  board?: string[];
  benchmark?: string;
  out?: string;
  taskList?: string;
  json?: boolean;
}

const MOST_ATTEMPTS = 1000;

function ruleOf(flags: PlanFlags): Plan {
  const kind = flags.overnight ? 'overnight' : 'trial';
  const plan: Plan = {
    kind,
    hypothesis: flags.hypothesis ?? '',
    baseline: flags.baseline ?? '',
    challengers: flags.challenger ?? [],
    margin: flags.margin ?? NEW_PLAN.margin,
    attempts: flags.attempts ?? usualAttempts(kind),
    harness: flags.harness ?? '',
    grading: flags.grading ?? '',
    seed: flags.seed ?? NEW_PLAN.seed,
    ...(flags.since && { since: flags.since }),
    tasks: [],
  };
  if (plan.attempts <= MOST_ATTEMPTS) return plan;
  throw new InputError({
    file: '--attempts',
    problem: `It is over ${formatCount(MOST_ATTEMPTS)}.`,
    remedy: 'Lower it: more tasks tell you more than more attempts do.',
  });
}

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

function sizeWithin(budget: number, plan: Plan, report: Report, mostTasks: number) {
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

const commandsText = ({ running }: Plan) =>
  running
    ? [
        ...consentOf({ ...NEW_PLAN, running }, { agents: true }).commands.flatMap(({ label, command }) => [
          `${label}:`,
          `  ${command}`,
        ]),
        '',
      ]
    : [];

export async function runPlan(flags: PlanFlags): Promise<void> {
  const rule = await withRunning(ruleOf(flags), flags);
  const report = await withBoardsFrom(newReport(localDay(new Date())), flags.board ?? [], {
    benchmark: flags.benchmark,
  });
  const { available, choose } = await taskChooser(flags);
  const draw = (count: number) => ({ kind: rule.kind, seed: rule.seed, since: rule.since, heldOut: count });
  const most = flags.tasks ?? MOST_PRACTICAL_TASKS;
  const fitted =
    flags.budget === undefined
      ? null
      : sizeWithin(flags.budget, rule, report, flags.repo ? available(draw(most)) : most);
  const wanted = flags.overnight ? 1 : (fitted?.tasks ?? flags.tasks ?? USUAL_TASKS);
  // The user's own tasks are paid for too.
  const { tasks, notes } = choose(draw(Math.max(0, wanted - (fitted ? new Set(flags.task).size : 0))));
  const plan = { ...rule, attempts: fitted?.attempts ?? rule.attempts, tasks };
  // With no task to count, it sizes the trial that was asked for.
  const count = heldOut(plan).length || wanted;
  const basis = basisFor(plan, report);
  const size = (each: number, attempts: number) =>
    sizeOf(plan, each, attempts, basis, report.thresholds.fewestTrialTasks);
  const sizes = flags.overnight
    ? []
    : among(SIZES.tasks, count).map((each) =>
        among(SIZES.attempts, plan.attempts).map((attempts) => size(each, attempts)),
      );
  const gaps = gapsIn(asLocked(plan)).map(planGapWords);
  const listHead = taskList({ ...plan, tasks: [] }).trim();
  await saveAll([
    {
      flag: '--out',
      path: flags.out,
      content: () => writeDraftFile(plan),
      mayReplace: (_, kind) => kind === 'draft',
    },
    {
      flag: '--task-list',
      path: flags.taskList,
      content: () => taskList(plan),
      mayReplace: (old) => old.startsWith(listHead),
    },
  ]);
  const chosen = size(count, plan.attempts);
  if (flags.json) {
    const { scaledFrom, costFrom } = basis;
    printJson({ plan, size: chosen, sizes: sizes.flat(), scaledFrom, costFrom, gaps, notes });
    return;
  }
  const cost =
    chosen.cost === null
      ? `The cost is unknown: ${flags.board && candidatesOf(plan).length > 1 ? 'no board given prices every candidate' : 'it needs the candidates, and a --board that prices them'}.`
      : `At the costs on ${basis.costFrom ?? ''}, the held-out attempts come to about ${formatDollars(chosen.cost)}; your tasks may cost more.`;
  if (tasks.length > 0) {
    await printBlocks(blocks(list(planLines(asLocked(plan), NO_TRIAL)), ...taskBlocks(plan)));
    print(['']);
  }
  // Commands are printed as they are, so that they can be copied.
  for (const line of commandsText(plan)) print([line]);
  await printBlocks([
    ...(sizes.length > 0 ? sizeBlocks(sizes, basis) : []),
    text(reachWords(reachOf(plan, count, basis, report.thresholds))),
    text(cost),
  ]);
  for (const note of notes) warn(`Note: ${note}`);
  if (gaps.length > 0) warn(`Before you can lock it: ${listOf(gaps)}.`);
  if (flags.out === undefined) warn('The draft was not saved: add --out FILE.');
}
