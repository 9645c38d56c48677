import { access, constants } from 'node:fs/promises';
import { dirname } from 'node:path';
import { formatCount, InputError, listOf, plural, sentences } from '../../../app/core/base';
import { EMPTY_PROFILE } from '../../../app/core/profile';
import { blocks, list } from '../../../app/report/brief/blocks';
import { isUneditedDraft, writeDraftFile } from '../../../app/report/file/plan';
import { NEW_RUNNING, type Running } from '../../../app/trial/agents/run-config';
import { gapsIn } from '../../../app/trial/drafts/gaps';
import { heldOut, type Plan, shortHash } from '../../../app/trial/plan/plan';
import { isChecked } from '../../../app/trial/tasks/checked';
import type { CheckedTasks, DroppedTask } from '../../../app/trial/tasks/findings';
import { sparesFor } from '../../../app/trial/tasks/propose';
import { isWorthWriting, promptWarnings } from '../../../app/trial/tasks/warnings';
import { planGapWords } from '../../../app/trial/words/plan';
import {
  checkConsent,
  dropWords,
  haltWords,
  promptWarningWords,
  writtenWords,
} from '../../../app/trial/words/task-checks';
import { explainWriting, readText } from '../../host/files';
import { checkedListPrices } from '../../terminal/list-prices';
import type { ForceFlag } from '../../terminal/replacing';
import { withLongProgress } from '../../terminal/long-progress';
import { print, printBlocks, printJson, warn } from '../../terminal/terminal';
import { withIntent } from '../../terminal/work';
import { requireSandbox } from '../sandbox/choose';
import { CheckHalted } from '../tasks/check';
import { checkFairTasks, writerIn } from '../tasks/fair';
import { locateTasks } from '../workspace/locate';
import { referenceOf } from '../workspace/reference';
import { askConsent } from './consent';
import { INTERRUPTED, untilInterrupted } from './interrupts';
import { checkSavings, lostInPlan, planAt, saveAll, type Saving } from './plan-files';
import { asLocked, type CommandFlags, commandsOf } from './plan-running';
import { changesOf, type TaskFlags } from './tasks';

export interface CheckFlags extends ForceFlag, CommandFlags, Pick<TaskFlags, 'leastLines' | 'mostLines'> {
  repo: string[];
  out: string;
  writePrompts?: string;
  acceptFlagged?: boolean;
  logs?: boolean;
  unsealed?: boolean;
  yes?: boolean;
  json?: boolean;
}

async function draftAt(path: string): Promise<Plan> {
  const { plan, lock } = await planAt(path);
  const refuse = (problem: string, remedy: string) => new InputError({ file: path, problem, remedy });
  if (lock) throw refuse('This plan is already locked, so its tasks cannot change.', 'Check its draft.');
  if (!plan.tasks.some(({ details }) => details))
    throw refuse(
      'It has no task from a repository’s history.',
      'Run "carryover trial plan" with --repo DIR.',
    );
  return plan;
}

/** The tasks that held, each with what a reviewer should look at. */
async function keptOf({ tasks }: CheckedTasks, running: Running, repositories: string[]) {
  const { signal } = new AbortController();
  const held = tasks.flatMap(({ id, part, details }) =>
    details && isChecked(details, running) ? { id, part, details } : [],
  );
  const find = await locateTasks(
    repositories,
    held.map(({ details }) => details),
    signal,
  );
  const kept = [];
  for (const { id, part, details } of held) {
    const { diff } = await referenceOf(find(details), details, signal);
    const { reference, title, prompt = '' } = details;
    kept.push({
      id,
      part,
      reference,
      title,
      prompt,
      warnings: promptWarnings(details, diff.toString()).map(promptWarningWords),
    });
  }
  return kept;
}

const indented = (log: string) => log.split('\n').map((line) => `    ${line.replaceAll('\t', '  ')}`);

async function printChecked(
  kept: Awaited<ReturnType<typeof keptOf>>,
  dropped: DroppedTask[],
  flags: CheckFlags,
) {
  if (flags.json) {
    printJson({
      kept,
      dropped: dropped.map(({ details: { reference, title }, finding, log }) => ({
        reference,
        title,
        reason: dropWords(finding),
        code: finding.reason,
        log,
      })),
    });
    return;
  }
  const keptLines = kept.map(({ id, title, warnings }) =>
    sentences(`${id}: ${title}`, ...warnings.map((warning) => `▲ ${warning}`)),
  );
  await printBlocks(blocks(list(keptLines)));
  if (dropped.length > 0)
    print(['', flags.logs ? 'Dropped:' : 'Dropped (--logs shows the end of each log):']);
  for (const { details, finding, log } of dropped) {
    await printBlocks(
      blocks(list([`${shortHash(details.reference)} “${details.title}”: ${dropWords(finding)}`])),
    );
    if (flags.logs) print(indented(log));
  }
  print(['', `${plural(kept.length, 'task')} held, and ${plural(dropped.length, 'change')} did not.`]);
}

/** Ctrl-C ends the commands, removes the copies, and gives what is checked so far. */
async function checkUntilStopped(
  plan: Plan,
  flags: CheckFlags,
): Promise<CheckedTasks & { stopped: boolean }> {
  const { intent } = withIntent(EMPTY_PROFILE, flags);
  const spares = sparesFor(await changesOf(flags), plan, intent);
  await requireSandbox(plan, flags.unsealed);
  const { unsealed, writePrompts: writer } = flags;
  const writing =
    writer === undefined ? undefined : { agent: writerIn(plan, writer), prompts: plan.tasks.length };
  const listPrices = writing && (await checkedListPrices());
  await askConsent('trial check', checkConsent(plan, { unsealed, writing, listPrices }), flags.yes);
  return untilInterrupted(async (stop) => {
    try {
      const { signal } = new AbortController();
      const order = {
        plan,
        spares,
        repositories: flags.repo,
        unsealed,
        writer,
        listPrices,
        flagged: flags.acceptFlagged ? ('accept' as const) : ('replace' as const),
        signal,
        stop,
      };
      const checked = await withLongProgress((onProgress) => checkFairTasks({ ...order, onProgress }));
      return { ...checked, stopped: stop.aborted };
    } catch (error) {
      if (!(error instanceof CheckHalted)) throw error;
      return { tasks: [], dropped: error.dropped, halted: [error.halt], stopped: false };
    }
  });
}

export async function runCheck(path: string, flags: CheckFlags): Promise<void> {
  const draft = await draftAt(path);
  const grading = flags.grading ?? (draft.grading === '' ? undefined : draft.grading);
  const commands = await commandsOf({ ...flags, grading }, draft.running?.commands);
  const running = { ...(draft.running ?? NEW_RUNNING), commands };
  const source = await readText(path);
  const isInPlace = source === (await readText(flags.out).catch(() => null));
  const saving = (plan: Plan): Saving[] => [
    {
      flag: '--out',
      path: flags.out,
      content: () => writeDraftFile(plan, isInPlace && !isUneditedDraft(source)),
      lostIn: (old) => (old === source ? [] : lostInPlan(old, true)),
    },
  ];
  // A check is slow, so a file that cannot be saved is refused first.
  await checkSavings(saving(draft), flags);
  await access(dirname(flags.out), constants.W_OK).catch((error: unknown) => {
    throw explainWriting(error, flags.out);
  });

  const checked = await checkUntilStopped({ ...draft, running }, flags);
  const plan = { ...draft, running, tasks: checked.tasks };
  const kept = await keptOf(checked, running, flags.repo);
  if (kept.length > 0) await saveAll(saving(plan), flags);
  await printChecked(kept, checked.dropped, flags);

  if (checked.written) warn(writtenWords(checked.written));
  const flagged = checked.dropped.filter(({ finding }) => finding.reason === 'flagged').length;
  if (flagged > 0)
    warn(
      `Left out with a flagged prompt: ${plural(flagged, 'task')}. ${checked.written ? 'To keep such tasks, add' : 'To have an agent write such prompts, add --write-prompts NAME; to keep them,'} --accept-flagged.`,
    );
  const short = plan.tasks.filter(({ details }) => details && isWorthWriting(details)).length;
  if (short > 0 && flagged === 0 && !checked.written)
    warn(
      `${plural(short, 'prompt is', 'prompts are')} short. To have an agent write fuller ones, check ${flags.out} with --write-prompts NAME.`,
    );
  for (const halt of checked.halted ?? []) {
    const { problem, remedy } = haltWords(halt);
    for (const line of [`${problem} The last log ends:`, ...indented(halt.log).slice(-15), remedy])
      warn(line);
  }
  if (checked.stopped) process.exitCode = INTERRUPTED;
  else if (kept.length === 0 || checked.halted) process.exitCode = 1;
  if (kept.length === 0)
    warn(`Nothing was saved.${flagged > 0 ? '' : ' To try other commands, add --setup or --grading.'}`);
  else if (checked.stopped) warn(`Stopped early. To go on, check ${flags.out}.`);
  else {
    const [had, has] = [heldOut(draft).length, heldOut(plan).length];
    if (has < had)
      warn(
        `The history has no more stand-ins: ${formatCount(has)} of the ${plural(had, 'held-out task')} remain.`,
      );
    const gaps = gapsIn(asLocked(plan)).map(planGapWords);
    warn(gaps.length > 0 ? `Before you can lock it: ${listOf(gaps)}.` : `${flags.out} is ready to lock.`);
  }
}
