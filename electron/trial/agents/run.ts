import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { invocationOf } from '../../../app/trial/agents/commands';
import { type AgentOutcome, readOutcome } from '../../../app/trial/agents/outcome';
import { AGENTS } from '../../../app/trial/agents/presets';
import type { CandidateAgent, Running } from '../../../app/trial/agents/run-config';
import type { Sandbox } from '../sandbox/sandbox';
import { notedLog } from '../sandbox/stopped';
import type { Command } from '../shell/launch';
import { inTempFolder } from '../workspace/folders';

interface AgentJob extends Pick<Command, 'onOutput' | 'stop'> {
  agent: CandidateAgent;
  prompt: string;
  cwd: string;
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
  running,
  sandbox,
  budget,
  signal,
  onOutput,
  stop,
}: AgentJob): Promise<AgentResult> =>
  inTempFolder('agent', async (folder) => {
    const attempt = { sealed: sandbox.sealed, budget, folder };
    const preset = agent.kind === 'preset' ? AGENTS[agent.preset] : undefined;
    const files = agent.kind === 'preset' && preset?.files?.({ ...agent, ...attempt });
    for (const [name, text] of Object.entries(files || {})) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), text);
    }
    // A program that reads line by line may drop a last line that has no end.
    const input = `${prompt.trimEnd()}\n`;
    const command = {
      ...invocationOf(agent, attempt),
      cwd,
      input,
      seconds: running.timeLimit,
      signal,
      onOutput,
      stop,
    };
    const ended = await sandbox.run('agent', { ...command, access: preset?.access, folder });
    const outputFile =
      preset?.outputFile && (await readFile(join(folder, preset.outputFile), 'utf8').catch(() => undefined));
    return {
      ...readOutcome(agent, { ...ended, outputFile }),
      transcript: notedLog(ended),
      seconds: ended.seconds,
    };
  });
