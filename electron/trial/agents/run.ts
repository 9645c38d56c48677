import { invocationOf } from '../../../app/trial/agents/commands';
import { type AgentOutcome, readOutcome } from '../../../app/trial/agents/outcome';
import type { CandidateAgent, Running } from '../../../app/trial/agents/run-config';
import { sandboxFor } from '../sandbox/choose';

interface AgentJob {
  agent: CandidateAgent;
  prompt: string;
  cwd: string;
  running: Running;
  signal: AbortSignal;
}

export interface AgentResult extends AgentOutcome {
  /** All that the agent printed, with secrets masked. */
  transcript: string;
  seconds: number;
}

/** Runs an agent once in `cwd`. An agent that fails is a result, not an error. */
export async function runAgent({ agent, prompt, cwd, running, signal }: AgentJob): Promise<AgentResult> {
  // A program that reads line by line may drop a last line that has no end.
  const input = `${prompt.trimEnd()}\n`;
  const command = { ...invocationOf(agent), cwd, input, seconds: running.timeLimit, signal };
  const ended = await sandboxFor(running).run('agent', command);
  return { ...readOutcome(agent, ended), transcript: ended.log, seconds: ended.seconds };
}
