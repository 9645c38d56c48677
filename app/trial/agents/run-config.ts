// How Carryover itself runs a plan's attempts. A plan for another harness has none of this.

export const AGENT_PRESETS = ['claude-code', 'codex', 'opencode'] as const;
export type AgentPreset = (typeof AGENT_PRESETS)[number];

export const PRESET_NAMES: Record<AgentPreset, string> = {
  'claude-code': 'Claude Code',
  codex: 'Codex',
  opencode: 'OpenCode',
};

/** How one candidate is run. `model` and `effort` are spelled as its agent takes them. */
export type CandidateAgent = { candidate: string } & (
  | { kind: 'preset'; preset: AgentPreset; model: string; effort: string | null }
  | { kind: 'command'; command: string }
);

/** A preset's program on this machine. The version is null if the program would not say it. */
export interface FoundAgent {
  preset: AgentPreset;
  version: string | null;
}

/** Shell commands, run at the top of a copy. In `grading`, {tests} and {junit} are filled in. */
export interface RepositoryCommands {
  /** As a task's details name it. */
  repository: string;
  setup: string;
  grading: string;
}

export interface Running {
  agents: CandidateAgent[];
  commands: RepositoryCommands[];
  /** Seconds for an agent's attempt. Setup and grading each get as long. */
  timeLimit: number;
  /** Put before every command, to run it in a container. Empty for none. */
  wrapper: string;
}

export const NEW_RUNNING: Running = { agents: [], commands: [], timeLimit: 1800, wrapper: '' };

/** What a task's check showed: the empty patch failed, and the reference passed twice. */
export interface TaskCheck {
  /** The hash of the commands and the wrapper that it was checked with. */
  commands: string;
  /** By a JUnit report: the tests that the reference turns to passing, and those that it keeps passing. Null where the exit status grades. */
  tests: { turned: string[]; kept: string[] } | null;
  /** Names that the tests use and the base commit lacks. The prompt must give them. */
  newNames: string[];
}
