// A whole check: the tasks must hold, and then their prompts must be fair.
import pLimit from 'p-limit';
import { formatCount, InputError, listOf, plural } from '../../../app/core/base';
import { NEW_RUNNING } from '../../../app/trial/agents/run-config';
import type { Plan, Task, TaskDetails } from '../../../app/trial/plan/plan';
import { agentPricer, type PriceLists } from '../../../app/trial/schedule/token-cost';
import { isChecked } from '../../../app/trial/tasks/checked';
import type { CheckedTasks, DroppedTask, Written } from '../../../app/trial/tasks/findings';
import { standInFor } from '../../../app/trial/tasks/propose';
import { isWorthWriting, needsReview, promptWarnings, withFlags } from '../../../app/trial/tasks/warnings';
import { openSandbox } from '../sandbox/choose';
import { locateTasks } from '../workspace/locate';
import { referenceOf } from '../workspace/reference';
import { type Checking, checkTasks } from './check';
import { todaysInstructions } from './instruction-files';
import { writePrompt, type Writer } from './write-prompt';

interface FairChecking extends Checking, PriceLists {
  /** The candidate whose agent writes the thin prompts. */
  writer?: string;
  /** What becomes of a task that stays flagged. Without this it stays in the list, for the user to look at. */
  flagged?: 'accept' | 'replace';
}

const AT_ONCE = 2;
/** After this many failures with no success, the agent is at fault, and is asked no more. */
const MOST_FAILURES = 3;

export function writerIn({ running = NEW_RUNNING }: Plan, name: string) {
  const agent = running.agents.find(({ candidate }) => candidate === name);
  if (agent) return agent;
  const names = running.agents.map(({ candidate }) => `"${candidate}"`);
  throw new InputError({
    file: `--write-prompts "${name}"`,
    problem: 'The plan has no agent for a candidate of that name.',
    remedy:
      names.length > 0 ? `Give ${listOf(names, Infinity, 'or')}.` : 'Plan with --agent or --agent-command.',
  });
}

/** Gives each of the tasks today's instruction files and its flags, after the writer has had its turn. */
async function review(tasks: TaskDetails[], order: FairChecking, writer: Writer | null, written: Written) {
  const { signal, stop, onProgress } = order;
  const writing = AbortSignal.any([signal, ...(stop ? [stop] : [])]);
  const find = await locateTasks(order.repositories, tasks, signal);
  const limit = pLimit(AT_ONCE);
  let done = 0;
  const write = async (by: Writer, task: TaskDetails, diff: string): Promise<TaskDetails> => {
    if (writing.aborted || (written.prompts === 0 && written.failures.length >= MOST_FAILURES)) return task;
    onProgress({
      label: `Writing prompts: ${formatCount(done)} of ${plural(tasks.length, 'task')} seen`,
      share: done / tasks.length,
    });
    const made = await writePrompt(by, find(task), task, diff, writing).catch((error: unknown) => {
      if (!stop?.aborted) throw error;
    });
    const cost = made?.result.cost ?? (made?.result.usage && agentPricer(order, by.agent)(made.result.usage));
    if (cost === undefined) written.uncosted += 1;
    else written.cost += cost;
    if (made?.prompt === undefined) {
      written.failures.push(made ? (made.result.cause ?? 'it saved no text') : 'it was stopped');
      return task;
    }
    written.prompts += 1;
    return withFlags({ ...task, prompt: made.prompt, writtenBy: by.agent.candidate }, diff);
  };
  const reviewed = tasks.map((given) =>
    limit(async () => {
      const diff = (await referenceOf(find(given), given, signal)).diff.toString();
      const instructions = await todaysInstructions(find(given), given, diff, signal);
      const first = withFlags({ ...given, instructions }, diff);
      const task = writer && isWorthWriting(first) ? await write(writer, first, diff) : first;
      done += 1;
      return [task.reference, { task, warnings: promptWarnings(task, diff) }] as const;
    }),
  );
  // No agent may outlive a failure of another task's review.
  await Promise.allSettled(reviewed);
  return Promise.all(reviewed);
}

export async function checkFairTasks(order: FairChecking): Promise<CheckedTasks> {
  const { plan, flagged, stop } = order;
  const { running = NEW_RUNNING } = plan;
  const agent = order.writer === undefined ? null : writerIn(plan, order.writer);
  // A standing suite's tasks must stay as its kept runs had them.
  if (plan.kept) return checkTasks(order);
  const writer = agent && { agent, running, sandbox: await openSandbox(plan, order) };
  const written: Written = { prompts: 0, cost: 0, uncosted: 0, failures: [] };
  const seen = new Map<string, Awaited<ReturnType<typeof review>>[number][1]>();
  const dropped: DroppedTask[] = [];
  let { tasks } = plan;
  let { spares } = order;
  for (;;) {
    const checked = await checkTasks({ ...order, plan: { ...plan, tasks }, spares });
    dropped.push(...checked.dropped);
    const present = checked.tasks.flatMap(({ details }) => details ?? []);
    const fresh = present.filter((each) => isChecked(each, running) && !seen.has(each.reference));
    for (const [reference, result] of await review(fresh, order, writer, written))
      seen.set(reference, result);
    const used = new Set(
      [...present, ...dropped.map(({ details }) => details)].map(({ reference }) => reference),
    );
    spares = spares.filter(({ reference }) => !used.has(reference));

    const before = spares.length;
    tasks = checked.tasks.flatMap((slot): Task[] => {
      const found = slot.details && seen.get(slot.details.reference);
      if (!found) return [slot];
      const { task, warnings } = found;
      if (!flagged || !needsReview(task)) return [{ ...slot, details: task }];
      if (flagged === 'accept') return [{ ...slot, details: { ...task, accepted: true } }];
      dropped.push({
        details: task,
        finding: { reason: 'flagged', figures: { warnings } },
        log: task.prompt ?? '',
      });
      const standIn = standInFor(task, spares);
      spares = spares.filter((spare) => spare !== standIn);
      return standIn ? [{ ...slot, details: standIn }] : [];
    });
    if (spares.length === before || stop?.aborted || checked.halted)
      return { ...checked, tasks, dropped, ...(writer && { written }) };
  }
}
