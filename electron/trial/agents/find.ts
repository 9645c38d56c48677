import { AGENT_PRESETS, type AgentPreset, AGENTS } from '../../../app/trial/agents/presets';
import type { FoundAgent } from '../../../app/trial/agents/run-config';
import { inTempFolder } from '../disk/folders';
import { THIS_MACHINE } from '../sandbox/choose';
import type { Sandbox } from '../sandbox/sandbox';
import { modelsOf } from './models';

const NOT_FOUND = 127;

/** Runs an agent's program in an empty folder, because a wrapper may share that folder with a container. */
export const askAgent = (preset: AgentPreset, args: string[], sandbox: Sandbox, signal: AbortSignal) =>
  inTempFolder('version', (cwd) =>
    sandbox.run('agent', {
      command: [AGENTS[preset].program, ...args],
      access: AGENTS[preset].access,
      cwd,
      seconds: 60,
      signal,
    }),
  );

/** Gives those of the agents that are installed, with their versions. */
export async function findIn(
  sandbox: Sandbox,
  presets: AgentPreset[],
  signal: AbortSignal,
): Promise<FoundAgent[]> {
  const found = presets.map(async (preset) => {
    const { exitCode, stdout } = await askAgent(preset, ['--version'], sandbox, signal);
    const version = exitCode === 0 ? /\d+\.\d+\.\d+(?:[\w.+-]*\w)?/.exec(stdout)?.[0] : undefined;
    return exitCode === NOT_FOUND ? [] : [{ preset, version: version ?? null }];
  });
  return (await Promise.all(found)).flat();
}

/** Lists the agents on this machine, with their models. On Windows, where no trial runs, there are none. */
export async function findAgents(signal: AbortSignal): Promise<FoundAgent[]> {
  if (process.platform === 'win32') return [];
  const found = await findIn(THIS_MACHINE, AGENT_PRESETS, signal);
  return Promise.all(
    found.map(async (agent) => ({ ...agent, models: await modelsOf(agent.preset, signal) })),
  );
}
