import { claudeCode } from './claude-code';
import { codex } from './codex';
import { copilotCli } from './copilot-cli';
import { geminiCli } from './gemini-cli';
import { openCode } from './opencode';

/** The agents that Carryover can run. Plans are saved with these keys, so a key never changes. */
export const AGENTS = {
  'claude-code': claudeCode,
  codex,
  opencode: openCode,
  'gemini-cli': geminiCli,
  'copilot-cli': copilotCli,
};

export type AgentPreset = keyof typeof AGENTS;
export const AGENT_PRESETS = Object.keys(AGENTS) as AgentPreset[];
