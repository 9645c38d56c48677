// What the window may ask of the main process, and what it may be told.
import type { Progress } from '../core/base';
import type { ImportedBoards } from '../core/model/board';
import type { LibraryBoard, LibraryEntry, LibraryUpdate } from '../core/model/library';
import type { KeptPriceList, ListPrices, PriceList } from '../core/model/price-list';
import type { ReadOptions } from '../core/model/read-options';
import type { Profile, Scan } from '../core/profile';
import type { FoundAgent, RepositoryCommands, SealProblem } from '../trial/agents/run-config';
import type { ImportedRuns, Runs } from '../trial/attempts/attempt';
import type { AttemptId, Receipt, RunLimits, RunStatus } from '../trial/attempts/run-status';
import type { Regraded } from '../trial/grading/regrade';
import type { LockedPlan, Plan, TaskDetails } from '../trial/plan/plan';
import type { PlacedMark } from '../trial/review/record';
import type { ReviewView } from '../trial/review/view';
import type { CheckedTasks } from '../trial/tasks/findings';

/** How an operation ended. A fault's message is fit to show as it is. */
export type Outcome<T> =
  { status: 'done'; value: T } | { status: 'cancelled' } | { status: 'failed'; message: string };

/**
 * A file or folder that the user chose.
 * The main process keeps its path, and gives the window a ticket: a random id for that path.
 */
export interface Picked {
  ticket: string;
  name: string;
  kind:
    | 'board'
    | 'board-folder'
    | 'runs'
    | 'runs-folder'
    | 'plan'
    | 'repository'
    | 'profile'
    | 'report'
    | 'prices';
}

/** The file that a report came from. Save may write to it only if it has a ticket: an exported page has none. */
export interface ReportFile {
  name: string;
  ticket: string | null;
}

/** A file to export. `name` suggests the file's name; a PDF's content is the page to print. */
export type Export = { name: string } & (
  | { format: 'carryover' | 'html' | 'pdf' | 'md' | 'csv' | 'json' | 'svg'; content: string }
  | { format: 'png' | 'pptx'; content: Uint8Array }
);

/** An OpenedReport as JSON text, which crosses to the page faster than objects do. */
export interface ReadReport {
  json: string;
  file: ReportFile | null;
}

/** A report opened or saved lately. `folder` is only the name of the folder that holds it. */
export type RecentReport = Picked & { folder: string };

export type MenuCommand =
  | 'new'
  | 'open'
  | 'save'
  | 'save-as'
  | 'save-to-share'
  | 'undo'
  | 'redo'
  | 'present'
  | 'show-report'
  | 'add-board'
  | 'choose-repository'
  | 'load-profile'
  | 'save-profile'
  | 'open-example'
  | `export-${'html' | 'pdf' | 'md' | 'csv' | 'talk-pptx' | 'talk-pdf'}`;

/** `repositories` are tickets. `spares` are the changes that may stand in for tasks that fail, in the seeded order. */
export interface CheckRequest extends Pick<RunRequest, 'priceList' | 'listPrices'> {
  /** The candidate whose agent writes the prompts that are short or flagged. */
  writer?: string;
  plan: Plan;
  spares: TaskDetails[];
  repositories: string[];
  /** Whether the user insists on going on where nothing seals. */
  unsealed?: boolean;
}

/** `folder` and `repositories` are tickets. */
export interface RunRequest extends RunLimits {
  locked: LockedPlan;
  folder: string;
  repositories: string[];
  unsealed?: boolean;
  /** It prices the attempts whose agent gives only tokens. */
  priceList?: KeptPriceList | null;
  /** The library's, for models that the user's list lacks. */
  listPrices?: KeptPriceList | null;
}

/** What a runs folder holds of a plan. `runs` is null before its first attempt has ended. */
export interface RunSnapshot {
  status: RunStatus;
  runs: Runs | null;
}

/** `folder` is a ticket, and so are `earlier`, the folders that may hold the baseline's kept runs. */
export interface ReviewRequest {
  folder: string;
  /** The ids of the report's attempts, which tell its run from another of the same plan. */
  attempts: string[];
  earlier: string[];
  /** Whether to go on without the baseline's patches if none of `earlier` holds them. */
  withoutKept: boolean;
  /** Whether to draw further tasks for a review that is done. */
  more: boolean;
}

/** Of these, only `checkTasks`, `runTrial` and `regrade` run the repository's code or an agent. The window asks for consent first. */
interface TrialOperations {
  findAgents(job: string): Promise<Outcome<FoundAgent[]>>;
  /** Null if this machine can seal a trial. */
  sealProblem(job: string): Promise<Outcome<SealProblem | null>>;
  /** A command that cannot be guessed is empty. */
  guessCommands(job: string, ticket: string, branch?: string): Promise<Outcome<RepositoryCommands>>;
  /** The reference's diff. `repositories` are tickets. */
  readReference(job: string, task: TaskDetails, repositories: string[]): Promise<Outcome<string>>;
  /** `stopJob` ends it early, with the tasks checked so far. */
  checkTasks(job: string, request: CheckRequest): Promise<Outcome<CheckedTasks>>;
  /** Where this plan's receipts go unless the user picks a `runs-folder`. `place` is its path, to show. */
  usualRunsFolder(lockHash: string): Promise<Picked & { place: string }>;
  readRun(job: string, locked: LockedPlan, folder: string): Promise<Outcome<RunSnapshot>>;
  /** Starts or resumes a run, and answers once it stops. Meanwhile it sends `run` events, and keeps the machine awake. */
  runTrial(job: string, request: RunRequest): Promise<Outcome<RunSnapshot>>;
  /** `pause` lets the attempts under way finish; `cancel` ends them. The job then answers with what it has. */
  stopJob(job: string, how: 'pause' | 'cancel'): Promise<void>;
  readReceipt(job: string, folder: string, attempt: AttemptId): Promise<Outcome<Receipt>>;
  regrade(
    job: string,
    locked: LockedPlan,
    folder: string,
    repositories: string[],
    unsealed: boolean,
  ): Promise<Outcome<Regraded>>;
  /** Nothing that it gives for an open review says who wrote a patch. */
  openReview(job: string, request: ReviewRequest): Promise<Outcome<ReviewView>>;
  /** It is on the disk by the time that this answers. */
  markPatch(folder: string, mark: PlacedMark): Promise<Outcome<null>>;
  /** Makes the judgements final. */
  finishReview(folder: string): Promise<Outcome<null>>;
  showFolder(folder: string): Promise<void>;
  /** Asks where to write the dataset; gives the folder's name. */
  exportHarbor(job: string, locked: LockedPlan, repositories: string[]): Promise<Outcome<string>>;
}

/** What the window may ask of main. `job` is the window's own id for progress and cancel. */
interface Operations extends TrialOperations {
  /** Shows the native dialog; empty if the user dismisses it. */
  pick(kind: Picked['kind']): Promise<Picked[]>;
  readBoards(job: string, ticket: string, options?: ReadOptions): Promise<Outcome<ImportedBoards>>;
  /**
   * Only this and `updateLibrary` use the network.
   * Boards read with the returned ticket record the address as their source.
   */
  download(job: string, address: string): Promise<Outcome<Picked>>;
  /** The library's boards, with any updates that were kept. */
  library(): Promise<LibraryEntry[]>;
  libraryPrices(): Promise<ListPrices>;
  /** In the order asked; an id that the library lacks gives nothing. */
  libraryBoards(ids: string[]): Promise<LibraryBoard[]>;
  /** Gets the latest of every board, and keeps it for later reports. What was kept before a cancel stays. */
  updateLibrary(job: string): Promise<Outcome<LibraryUpdate[]>>;
  /** A ticket for what the user pasted: the HTML where it holds a table, else the text. */
  pickPasted(html: string, text: string): Promise<Picked>;
  scanRepository(job: string, ticket: string, branch?: string): Promise<Outcome<Scan>>;
  listBranches(job: string, ticket: string): Promise<Outcome<string[]>>;
  readPrices(job: string, ticket: string): Promise<Outcome<PriceList>>;
  readRuns(job: string, ticket: string, options: ReadOptions): Promise<Outcome<ImportedRuns>>;
  readPlan(job: string, ticket: string): Promise<Outcome<LockedPlan>>;
  /** A repository's changes that could be a trial's tasks. */
  listChanges(job: string, ticket: string, branch?: string): Promise<Outcome<TaskDetails[]>>;
  readProfile(job: string, ticket: string): Promise<Outcome<Profile>>;
  /** Asks where to save; gives the file's name. */
  saveProfile(profile: Profile): Promise<Outcome<string>>;
  saveExport(file: Export): Promise<Outcome<string>>;
  copyImage(png: Uint8Array): Promise<Outcome<null>>;
  copyText(text: string): Promise<Outcome<null>>;
  setFullScreen(on: boolean): Promise<void>;
  readReport(job: string, ticket: string): Promise<Outcome<ReadReport>>;
  /** Takes a SavedReport as JSON text. With no ticket, it asks where to save and suggests `name`. */
  saveReport(json: string, ticket: string | null, name: string): Promise<Outcome<ReportFile>>;
  recentReports(): Promise<RecentReport[]>;
  /** Sets the window's title and unsaved mark. With nothing unsaved, the recovery copy is removed. */
  showDocument(name: string, unsaved: boolean): Promise<void>;
  askToSave(): Promise<'save' | 'discard' | 'cancel'>;
  keepRecovery(json: string, file: ReportFile | null): Promise<Outcome<null>>;
  /** The unsaved work that a crash left behind, if there is any. */
  recover(): Promise<Outcome<ReadReport | null>>;
  /** The answer to the `close` event: `wait` shows that the page is alive, and one of the others follows. */
  answerClose(answer: 'wait' | 'close' | 'stay'): Promise<void>;
  cancel(job: string): Promise<void>;
}

/** The events that the main process sends to the window. */
export interface Events {
  progress: Progress & { job: string };
  run: { job: string; status: RunStatus };
  menu: MenuCommand;
  /** Files from the command line, the system or the list of recent reports. */
  open: Picked[];
  recent: RecentReport[];
  close: null;
}

export interface Desktop extends Operations {
  /** Tickets for dropped files and folders, each with what it appears to be. */
  pickDropped(files: File[]): Promise<Picked[]>;
  /** Returns the function that stops listening. */
  on<E extends keyof Events>(event: E, listener: (payload: Events[E]) => void): () => void;
}

/** Everything that the preload may ask. It alone sends paths, and only those of files that were really dropped. */
export interface Channels extends Omit<Operations, 'readBoards' | 'libraryBoards'> {
  /** The boards as JSON text, which the preload parses inside the page. */
  readBoards(job: string, ticket: string, options: ReadOptions): Promise<Outcome<string>>;
  libraryBoards(ids: string[]): Promise<string>;
  pickDropped(paths: string[]): Promise<Picked[]>;
}
