import type { Finding, NoFigures } from '../../core/findings/finding';
import type { Intent } from '../../core/profile';
import type { Upkeep } from './upkeep';

/** What a plan lacks before it can be locked. */
export type PlanGapFigures = Record<
  | 'noBaseline'
  | 'noChallenger'
  | 'candidateTwice'
  | 'noHeldOutTask'
  | 'taskIdTwice'
  | 'keptOnOtherTerms'
  | 'tooManyChallengers'
  | 'raceElsewhere'
  | 'noHarness'
  | 'noGrading',
  NoFigures
> & {
  noAgent: { candidates: string[] };
  noModel: { candidates: string[] };
  noAgentCommand: { candidates: string[] };
  noGradingIn: { repositories: string[] };
  noDetails: { tasks: string[] };
  unchecked: { tasks: string[] };
  flaggedPrompts: { tasks: string[] };
  noPrompt: { tasks: string[] };
  namesNotInPrompt: { task: string; names: string[] };
  keyInInstructions: { candidate: string };
  /** `of` is the candidate or the repository. The key itself is never repeated. */
  keyInCommand: { command: 'agent' | 'setup' | 'grading' | 'wrapper'; of: string };
};
export type PlanGap = Finding<PlanGapFigures>;

/** A language and one of the size bins. */
export interface TaskKind {
  language: string;
  bin: number;
}

/** Where the tasks proposed for a plan fall short of what was asked. `intent` gives the sizes handed over. */
export interface ProposalNoteFigures {
  noChange: { intent: Intent; someOutOfRange: boolean; since?: string };
  tooFewChanges: { intent: Intent; changes: number; wanted: number; heldOut: number; tuning: number };
  /** Too few changes for a race of full length. `attempts` is the most that an option can then make. */
  shortRace: { intent: Intent; changes: number; attempts: number };
  /** `missed` has an entry for each held-out task that stands in for another kind. */
  poorMatch: { missed: TaskKind[]; heldOut: number };
  noProfile: NoFigures;
  upkeepLeftOut: { kinds: [Upkeep, number][] };
  /** The day of the oldest change that was drawn from, where a year held too few. */
  reachedBack: { to: string };
}
export type ProposalNote = Finding<ProposalNoteFigures>;

/** The gap that a board shows, in points, and the tasks that it would take: about that many, or over. */
export interface ReachShortfall {
  board: string;
  gap: number;
  tasks: number;
  over: boolean;
}

/** What a trial of some size can show. */
export interface ReachFigures {
  overnight: NoFigures;
  tooFewTasks: { tasks: number; attempts: number; fewestTasks: number };
  outOfReach: { tasks: number; attempts: number };
  noRoom: { candidate: string; room: number; points: number };
  confirms: { tasks: number; attempts: number; points: number; shortfall: ReachShortfall | null };
}
