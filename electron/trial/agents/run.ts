import { join } from 'node:path';
import { accessOf, invocationOf } from '../../../app/trial/agents/commands';
import { type AgentOutcome, readOutcome } from '../../../app/trial/agents/outcome';
import { AGENTS } from '../../../app/trial/agents/presets';
import type { CandidateAgent, Running } from '../../../app/trial/agents/run-config';
import { inTempFolder } from '../disk/folders';
import type { Job, Sandbox } from '../sandbox/sandbox';
import { notedLog } from '../sandbox/stopped';
import { fillFolder, outputAt, userSetUp } from './private-folder';

interface AgentJob extends Pick<Job, 'cwd' | 'prepare' | 'onOutput' | 'stop'> {
  agent: CandidateAgent;
  prompt: string;
  running: Running;
  sandbox: Sandbox;
  /** The attempt's share of the budget, in dollars. */
  budget?: number;
  signal: AbortSignal;
}

export interface AgentResult extends AgentOutcome {
  /** All that the agent printed, with secrets masked. */
  transcript: string;
  seconds: number;
}

/** Runs an agent once in `cwd`. An agent that fails is a result, not an error. */
export const runAgent = ({
  agent,
  prompt,
  cwd,
  prepare,
  running,
  sandbox,
  budget,
  signal,
  onOutput,
  stop,
}: AgentJob): Promise<AgentResult> =>
  inTempFolder('agent', async (folder) => {
    const attempt = { sealed: sandbox.sealed, budget, folder, user: userSetUp(running.wrapper) };
    const preset = agent.kind === 'preset' ? AGENTS[agent.preset] : undefined;
    if (agent.kind === 'preset') await fillFolder(AGENTS[agent.preset], { ...agent, ...attempt });
    // A program that reads line by line may drop a last line that has no end.
    const input = `${prompt.trimEnd()}\n`;
    const command = {
      ...invocationOf(agent, attempt),
      cwd,
      input,
      noise: preset?.noise,
      seconds: running.timeLimit,
      signal,
      onOutput,
      stop,
    };
    const access =
      agent.kind === 'preset' ? accessOf(AGENTS[agent.preset], { ...agent, ...attempt }) : undefined;
    const ended = await sandbox.run('agent', { ...command, access, folder, prepare });
    const outputFile = preset?.outputFile && (await outputAt(join(folder, preset.outputFile)));
    return {
      ...readOutcome(agent, { ...ended, outputFile }),
      transcript: notedLog(ended),
      seconds: ended.seconds,
    };
  });
