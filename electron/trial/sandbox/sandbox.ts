import type { Agent } from '../../../app/trial/agents/agent';
import type { Command, CommandResult } from '../shell/launch';

/**
 * What a command is for. Each role has its own files, network and variables. "patched-setup" is the setup command in a
 * copy that holds a patch: it runs the candidate's code, so it sees no more files than grading does.
 */
export type Role = 'setup' | 'patched-setup' | 'agent' | 'grading';

export interface Job extends Command {
  /** What a preset's agent needs. No other command gets it. */
  access?: Agent['access'];
  /** A folder of its own outside the copy, which it may write to. */
  folder?: string;
  /** A folder for build caches, which later commands that name it will share. */
  cache?: string;
  /** Gets the copy ready while the sandbox starts. The command and its time limit wait for it. */
  prepare?: () => Promise<void>;
}

/** Runs a command with just these variables, and ends whatever it left running. */
export type Launcher = (role: Role, job: Job, variables: Record<string, string>) => Promise<CommandResult>;

/** Where a trial's commands run. */
export interface Sandbox {
  /** Whether a probe showed that its commands can neither read the answer nor write outside their copy. */
  sealed: boolean;
  /** Runs a command and ends whatever it left running. A command that fails is a result, not an error. */
  run: (role: Role, job: Job) => Promise<CommandResult>;
}
