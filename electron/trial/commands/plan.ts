import { listOf, localDay } from '../../../app/core/base';
import { blocks, list, text } from '../../../app/report/brief/blocks';
import { taskBlocks } from '../../../app/report/brief/trial-section';
import { taskList } from '../../../app/report/brief/trial-sheets';
import { FOREIGN_WORK } from '../../../app/report/file/lost-work';
import { writeDraftFile } from '../../../app/report/file/plan';
import { newReport, type Report } from '../../../app/report/model/report';
import { gapsIn } from '../../../app/trial/drafts/gaps';
import { attemptsAtTask, heldOut, NEW_PLAN, type Plan, usualTasks } from '../../../app/trial/plan/plan';
import { NO_TRIAL } from '../../../app/trial/plan/trial';
import { MOST_PRACTICAL_TASKS } from '../../../app/trial/results/sizing';
import { planGapWords, planLines } from '../../../app/trial/words/plan';
import { consentOf } from '../../../app/trial/words/running';
import type { ForceFlag } from '../../terminal/replacing';
import { checkTimeWords } from '../../../app/trial/words/time-left';
import { withBoardsFrom } from '../../terminal/sources';
import { print, printBlocks, printJson, warn } from '../../terminal/terminal';
import { lostInPlan, saveAll } from './plan-files';
import { raceSize } from './plan-race';
import { type RuleFlags, ruleOf } from './plan-rule';
import { asLocked, withRunning } from './plan-running';
import { fixedSize, sizeWithin } from './plan-size';
import { taskChooser, type TaskFlags } from './tasks';

export interface PlanFlags extends TaskFlags, RuleFlags, ForceFlag {
  board?: string[];
  benchmark?: string;
  out?: string;
  taskList?: string;
  json?: boolean;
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

/** The plan with its tasks. Under the fixed rule, a budget chooses how many, and the attempts at each. */
async function withTasks(rule: Plan, flags: PlanFlags, report: Report) {
  const { available, choose } = await taskChooser(flags);
  const { kind, seed, since, race } = rule;
  const draw = (count: number) => ({ kind, seed, since, race, heldOut: count });
  const most = flags.tasks ?? MOST_PRACTICAL_TASKS;
  const fitted =
    race || flags.budget === undefined
      ? null
      : sizeWithin(flags.budget, rule, report, flags.repo ? available(draw(most)) : most);
  const wanted = fitted?.tasks ?? flags.tasks ?? usualTasks(rule);
  // The user's own tasks are paid for too.
  const { tasks, notes } = choose(draw(Math.max(0, wanted - (fitted ? new Set(flags.task).size : 0))));
  const plan = { ...rule, attempts: fitted?.attempts ?? attemptsAtTask({ ...rule, tasks }), tasks };
  // With no task to count, it sizes the trial that was asked for.
  return { plan, notes, count: heldOut(plan).length || wanted };
}

export async function runPlan(flags: PlanFlags): Promise<void> {
  const rule = await withRunning(ruleOf(flags), flags);
  const report = await withBoardsFrom(newReport(localDay(new Date())), flags.board ?? [], {
    benchmark: flags.benchmark,
  });
  const { plan, notes, count } = await withTasks(rule, flags, report);
  const size = plan.race ? await raceSize(plan, plan.race, count, report) : fixedSize(plan, count, report);
  const gaps = gapsIn(asLocked(plan)).map(planGapWords);
  const listHead = taskList({ ...plan, tasks: [] }).trim();
  await saveAll(
    [
      {
        flag: '--out',
        path: flags.out,
        content: () => writeDraftFile(plan),
        lostIn: (old) => lostInPlan(old, false),
      },
      {
        flag: '--task-list',
        path: flags.taskList,
        content: () => taskList(plan),
        lostIn: (old) => (old.split(/\r?\n/, 1)[0] === listHead ? [] : [FOREIGN_WORK]),
      },
    ],
    flags,
  );
  if (flags.json) {
    printJson({ plan, ...size.json, gaps, notes });
    return;
  }
  if (plan.tasks.length > 0) {
    await printBlocks(blocks(list(planLines(asLocked(plan), NO_TRIAL)), ...taskBlocks(plan)));
    print(['']);
  }
  // Commands are printed as they are, so that they can be copied.
  for (const line of commandsText(plan)) print([line]);
  const needsCheck = asLocked(plan).running !== undefined && plan.tasks.length > 0;
  await printBlocks([...size.blocks, ...(needsCheck ? [text(checkTimeWords(plan.tasks.length))] : [])]);
  for (const note of notes) warn(`Note: ${note}`);
  if (gaps.length > 0) warn(`Before you can lock it: ${listOf(gaps)}.`);
  if (flags.out === undefined) warn('The draft was not saved: add --out FILE.');
}
