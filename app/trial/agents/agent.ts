import type { AgentOutput } from './reading';

/** A candidate's model, as a board or the user names it. */
interface NamedModel {
  /** The first word of its name, such as "claude" or "gpt". */
  family: string;
  /** Its id as its maker spells it. */
  id: string;
  /** The provider, if the name starts with one, as "openrouter/qwen3" does. */
  provider: string | undefined;
}

/** A command that shows, before any money is spent, whether the agent can work on this machine. */
export interface Preflight {
  args: string[];
  /** Gives the problem that the command's result shows, or null if there is none. */
  problem: (result: { exitCode: number | null; log: string }) => string | null;
  remedy: string;
}

/** Everything that Carryover knows about one coding agent. */
export interface Agent {
  name: string;
  /** Matches its name as boards and users write it. */
  namePattern: RegExp;
  program: string;
  /** The prompt goes to standard input. Edits and commands need no approval. Web tools are off, since the fix may be public. */
  args: (model: string, effort: string | null) => string[];
  env?: Record<string, string>;
  /** The efforts that it accepts, lowest first. No model supports them all. */
  efforts: string[];
  /** The model families that its maker offers it for, or "any" if it runs every maker's models. */
  families: string[] | 'any';
  /** How it spells a model, if not by the maker's id. */
  modelId?: (model: NamedModel) => string;
  preflight?: Preflight;
  /** For an agent that reports no cost: the warning shown when a budget is set and its model has no listed price. */
  unpricedWarning?: string;
  /** Reads its output. `isCut` says that the middle of a very long output is missing. */
  read: (lines: string[], isCut: boolean) => AgentOutput;
}
