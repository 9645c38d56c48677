import { invocationOf } from '../../../app/trial/agents/commands';
import { type AgentOutcome, readOutcome } from '../../../app/trial/agents/outcome';
import type { CandidateAgent, Running } from '../../../app/trial/agents/run-config';
import { launch } from '../shell/launch';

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

/** One attempt by an agent in `cwd`. It throws only as `launch` does. */
export async function runAgent({ agent, prompt, cwd, running, signal }: AgentJob): Promise<AgentResult> {
  const place = { cwd, wrapper: running.wrapper, signal };
  // A program that reads line by line may drop a last line that has no end.
  const input = `${prompt.trimEnd()}\n`;
  const ended = await launch({ ...invocationOf(agent), ...place, input, seconds: running.timeLimit });
  return { ...readOutcome(agent, ended), transcript: ended.log, seconds: ended.seconds };
}
