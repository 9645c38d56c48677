import type { KnownModel } from './known-models';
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

/** What a sealed agent needs, and what it must not see. Paths start with "~/", and need not exist. */
interface Access {
  /** Its provider's hosts. "*.example.com" stands for every subdomain. */
  hosts: string[];
  /** Its provider's variables. "*" stands for any characters. */
  variables: string[];
  /** Where its login and state are. A login is used where it is, since refreshing a copy would sign the user out. */
  writable: string[];
  /** What it only needs to read. */
  readable?: string[];
  /** Its past transcripts and the user's personal set-up, which may lie inside a writable folder. */
  hidden: string[];
}

/** How an agent is started for one attempt. */
export interface Launch {
  model: string;
  effort: string | null;
  /** Whether it runs in Carryover's sandbox, inside which its own cannot start. */
  sealed: boolean;
  /** The attempt's share of the budget, in dollars. */
  budget?: number;
  /** A private temporary folder for its settings and output files, outside the copy. */
  folder: string;
  /** The user's own set-up. Behind a wrapper there is none: the agent may see neither this machine's files nor `folder`. */
  user?: UserSetUp;
}

/** Where to find the user's login among their settings. */
export interface UserSetUp {
  home: string;
  variables: Partial<Record<string, string>>;
  /** Reads a file of JSON or TOML. One that does not exist is empty. */
  settingsAt: (path: string) => Record<string, unknown>;
}

/** How to ask an agent, at no cost, which models it knows. */
interface ModelList {
  /** `model` is the one in question, if there is one. */
  args: (launch: Launch) => string[];
  input?: string;
  read: (stdout: string) => KnownModel[];
  /** Whether it names an older model only when it is asked about that one. */
  isPartial?: boolean;
  /** How to make it know another model. */
  remedy: string;
}

/** Everything that Carryover knows about one coding agent. */
export interface Agent {
  name: string;
  /** Matches its name as boards and users write it. */
  namePattern: RegExp;
  program: string;
  /** Where, at the top of a repository, it looks for instructions. */
  instructionFiles: string[];
  /** The prompt goes to standard input. Edits and commands need no approval. Web tools are off, since the fix may be public. */
  args: (launch: Launch) => string[];
  env?: (launch: Launch) => Record<string, string>;
  /** The texts of files to write in its private folder before it starts, by their relative paths. */
  files?: (launch: Launch) => Record<string, string>;
  /** Symbolic links to make there, by their relative paths. */
  links?: (launch: Launch) => Record<string, string>;
  /** Matches the whole lines of its output that are not worth keeping. */
  noise?: RegExp;
  /** A file that it writes in its private folder, or a folder of files with one event a line. `read` is given the text. */
  outputFile?: string;
  access: Access;
  /** What it needs besides: for this model's provider, and for the login that the user's settings name. */
  providerOf?: (launch: Launch) => Partial<Omit<Access, 'hidden'>>;
  modelList?: ModelList;
  /** The efforts that it accepts, lowest first. No model supports them all. */
  efforts: string[];
  /** The effort that it is given if the plan names none, where its own default would mislead. */
  defaultEffort?: string;
  /** The model families that its maker offers it for, or "any" if it runs every maker's models. */
  families: string[] | 'any';
  /** How it spells a model, if not by the maker's id. */
  modelId?: (model: NamedModel) => string;
  preflight?: Preflight;
  /** For an agent that reports no cost: the warning shown when a budget is set and its model has no listed price. */
  unpricedWarning?: string;
  /** Reads its output. `isCut` says that the middle of a very long output is missing. */
  read: (lines: string[], isCut: boolean, outputFile?: string) => AgentOutput;
}
