import type { Channels } from '.';

/** For main and the preload, which need the names before the operations' code is loaded. The type allows no gap. */
// prettier-ignore
export const CHANNELS = Object.keys({
  answerClose: 0, askToSave: 0, cancel: 0, checkTasks: 0, copyImage: 0, copyText: 0,
  download: 0, exportHarbor: 0, findAgents: 0, finishReview: 0, guessCommands: 0, keepRecovery: 0,
  library: 0, libraryBoards: 0, libraryPrices: 0, listBranches: 0, listChanges: 0, markPatch: 0,
  openReview: 0, pick: 0, pickDropped: 0, pickPasted: 0, readBoards: 0, readPlan: 0,
  readPrices: 0, readProfile: 0, readReceipt: 0, readReference: 0, readReport: 0, readRun: 0,
  readRuns: 0, recentReports: 0, recover: 0, regrade: 0, runTrial: 0, saveExport: 0,
  saveProfile: 0, saveReport: 0, scanRepository: 0, sealProblem: 0, setFullScreen: 0, showDocument: 0,
  showFolder: 0, stopJob: 0, updateLibrary: 0, usualRunsFolder: 0,
} satisfies Record<keyof Channels, 0>) as (keyof Channels)[];
