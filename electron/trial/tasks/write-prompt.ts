import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { CandidateAgent, Running } from '../../../app/trial/agents/run-config';
import type { TaskDetails } from '../../../app/trial/plan/plan';
import { instructionFor, requestIn } from '../../../app/trial/tasks/instruction';
import { PROMPT_FILE, writingOrder } from '../../../app/trial/tasks/writing';
import { gitIn } from '../../host/git/run';
import { type AgentResult, runAgent } from '../agents/run';
import { inTempFolder } from '../disk/folders';
import type { Sandbox } from '../sandbox/sandbox';
import { mask } from '../shell/secrets';
import { checkOut } from '../workspace/checkout';
import type { TaskRepository } from '../workspace/locate';
import { needsOf } from './describe';

export interface Writer {
  agent: CandidateAgent;
  running: Running;
  sandbox: Sandbox;
}

/** Past this many bytes it is a log or a file of code, and no issue. */
const LONGEST = 10_000;

/** A custom command may print the text instead. A link is not followed, since it could lead out of the sandbox. */
async function textIn(dir: string, agent: CandidateAgent, { transcript }: AgentResult): Promise<string> {
  const file = join(dir, PROMPT_FILE);
  const stat = await lstat(file).catch(() => null);
  if (stat) return stat.isFile() && stat.size <= LONGEST ? mask(await readFile(file, 'utf8')) : '';
  if (agent.kind === 'preset' || transcript.length > LONGEST) return '';
  return transcript.replace(/^(?:CARRYOVER_RESULT|Carryover:).*/gm, '');
}

/** Has the agent write a task's prompt, in a copy of its base commit. `prompt` is undefined if it wrote none. */
export const writePrompt = (
  writer: Writer,
  repository: TaskRepository,
  task: TaskDetails,
  diff: string,
  signal: AbortSignal,
): Promise<{ prompt?: string; result: AgentResult }> =>
  inTempFolder('prompt', async (folder) => {
    const cwd = join(folder, 'copy');
    await checkOut(repository, task.base, cwd, signal);
    const order = writingOrder(requestIn(task.prompt ?? task.title), diff);
    const result = await runAgent({ ...writer, prompt: order, cwd, signal });
    const request = result.end === 'finished' ? (await textIn(cwd, writer.agent, result)).trim() : '';
    if (request === '') return { result };
    const needs = await needsOf(gitIn(repository.gitDir, signal), task, diff);
    return { result, prompt: instructionFor(request, needs, writer.running.timeLimit) };
  });
