import type { Finding, NoFigures } from '../../core/findings/finding';
import type { Task, TaskDetails } from '../plan/plan';

/** Why a change cannot be a task. */
export interface DropFigures {
  setupFailed: NoFigures;
  passesUnchanged: NoFigures;
  referenceFails: NoFigures;
  flaky: NoFigures;
  changingNames: NoFigures;
  contentMissing: { paths: string[] };
  outOfTime: NoFigures;
  flagged: { warnings: PromptWarning[] };
}

export interface DroppedTask {
  details: TaskDetails;
  finding: Finding<DropFigures>;
  /** The end of the log that shows it. It is never saved in a report. */
  log: string;
}

/** A repository whose first tasks all failed, so that its commands are the likelier cause. */
export interface Halt {
  repository: string;
  tried: number;
  inSetup: boolean;
  log: string;
}

export interface CheckedTasks {
  /** The plan's tasks after the check: those that held, each with its prompt, and stand-ins for the others. */
  tasks: Task[];
  dropped: DroppedTask[];
  /** Their tasks stay in the list, unchecked. */
  halted?: Halt[];
  written?: Written;
}

/** What came of asking an agent for prompts. */
export interface Written {
  prompts: number;
  /** Dollars, apart from the `uncosted` calls. */
  cost: number;
  uncosted: number;
  /** The cause of each call that gave no prompt. */
  failures: string[];
}

export interface PromptWarningFigures {
  thin: { words: number };
  /** A line of the reference that the prompt quotes. */
  givesAway: { line: string };
  lacksNames: { names: string[] };
  /** Wording that the reference adds and the tests look for. */
  lacksText: { text: string };
  hasGap: { text: string };
  instructionsTell: { path: string; text: string };
}

export type PromptWarning = Finding<PromptWarningFigures>;
