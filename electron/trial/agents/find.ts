import { tmpdir } from 'node:os';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PROGRAMS } from '../../../app/trial/agents/commands';
import {
  AGENT_PRESETS,
  type AgentPreset,
  type CandidateAgent,
  type FoundAgent,
} from '../../../app/trial/agents/run-config';
import { launch } from '../shell/launch';

const NOT_FOUND = 127;
const BAD_USAGE = 2;

/** A wrapper may share its folder with a container. */
async function inEmptyFolder(command: [string, ...string[]], wrapper: string, signal: AbortSignal) {
  const cwd = await mkdtemp(join(tmpdir(), 'carryover-version-'));
  try {
    return await launch({ command, cwd, seconds: 60, wrapper, signal });
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}

async function ask(preset: AgentPreset, wrapper: string, signal: AbortSignal): Promise<FoundAgent | null> {
  const { exitCode, stdout } = await inEmptyFolder([PROGRAMS[preset], '--version'], wrapper, signal);
  if (exitCode === NOT_FOUND) return null;
  const version = exitCode === 0 ? /\d+\.\d+\.\d+[\w.+-]*/.exec(stdout)?.[0] : undefined;
  return { preset, version: version ?? null };
}

/** Asked before a run, since Codex leaves a command that its sandbox refused out of its transcript. */
export async function codexSandboxError(wrapper: string, signal: AbortSignal): Promise<string | undefined> {
  const { exitCode, log } = await inEmptyFolder([PROGRAMS.codex, 'sandbox', '--', 'true'], wrapper, signal);
  // An older Codex does not take this command, which says nothing of its sandbox.
  if (exitCode === 0 || exitCode === BAD_USAGE) return undefined;
  return log.split('\n').findLast((line) => line.trim()) ?? 'no reason given';
}

/** The presets' programs that are installed. On Windows, where no trial runs, none. */
export async function findAgents(signal: AbortSignal): Promise<FoundAgent[]> {
  if (process.platform === 'win32') return [];
  const found = await Promise.all(AGENT_PRESETS.map((preset) => ask(preset, '', signal)));
  return found.filter((agent) => agent !== null);
}

/** Null for a custom command, and for a program that is missing or will not say. */
export async function versionOf(
  agent: CandidateAgent,
  wrapper: string,
  signal: AbortSignal,
): Promise<string | null> {
  if (agent.kind === 'command') return null;
  return (await ask(agent.preset, wrapper, signal))?.version ?? null;
}
