import type { Command, CommandResult } from '../shell/launch';

/** What a command is for. A sandbox may give each role its own files, network and variables. */
export type Role = 'setup' | 'agent' | 'grading';

/** Where a trial's commands run. */
export interface Sandbox {
  /** Runs a command and ends whatever it left running. A command that fails is a result, not an error. */
  run: (role: Role, command: Command) => Promise<CommandResult>;
}
