import { claudeCode } from './claude-code';
import { codex } from './codex';
import { openCode } from './opencode';

/** The agents that Carryover can run. Plans are saved with these keys, so a key never changes. */
export const AGENTS = {
  'claude-code': claudeCode,
  codex,
  opencode: openCode,
};

export type AgentPreset = keyof typeof AGENTS;
export const AGENT_PRESETS = Object.keys(AGENTS) as AgentPreset[];
