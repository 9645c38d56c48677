// A runs folder as it stands. Nothing here runs a command or writes a file.
import type { Runs } from '../../../app/trial/attempts/attempt';
import type { AttemptId, Receipt, RunStatus } from '../../../app/trial/attempts/run-status';
import { recordsOf } from '../../../app/trial/importers/journal';
import { attemptKey } from '../../../app/trial/journal/entries';
import { readJournal } from '../../../app/trial/journal/journal';
import type { LockedPlan } from '../../../app/trial/plan/plan';
import { isUnderWay } from '../../../app/trial/review/record';
import { RunState } from '../../../app/trial/schedule/run-state';
import { readRecord } from '../files/review-record';
import { importRuns } from '../files/runs';
import { journalFor, journalTexts, receiptAt, type ReceiptKind } from './folder';
import { savedSettings } from './settings';

export async function readStatus(locked: LockedPlan, folder: string): Promise<RunStatus> {
  const journal = await journalFor(locked, folder);
  const state = new RunState(locked.plan, journal?.entries ?? [], locked.lock);
  // A run that was killed did not record why it stopped.
  const end = journal?.end?.lines === journal?.lines ? journal?.end : null;
  const status = state.status(state.isFinished ? 'finished' : (end?.stop ?? 'paused'), {
    usedUp: end?.budget,
  });
  return { ...status, limits: (await savedSettings(folder))?.limits };
}

/** `runs` is null until an attempt has ended. */
export async function readRun(
  locked: LockedPlan,
  folder: string,
): Promise<{ status: RunStatus; runs: Runs | null }> {
  const status = await readStatus(locked, folder);
  const hasResults = status.attempts.some(({ state }) => state !== 'waiting');
  return { status, runs: hasResults ? await importRuns(folder) : null };
}

/** The receipts of the attempt's latest try. A failed setup's log stands in the place of the grading's. */
export async function readReceipt(folder: string, attempt: AttemptId): Promise<Receipt> {
  // A damaged review hides nothing: opening it says what is wrong.
  const review = await readRecord(folder).catch(() => null);
  if (review && isUnderWay(review) && review.open.some(({ task }) => task === attempt.task))
    return { patch: null, transcript: null, grading: null, inReview: true };
  const { entries } = readJournal(...(await journalTexts(folder)));
  const { work, ending } = recordsOf(entries).get(attemptKey(attempt)) ?? {};
  const textOf = async (line: { try: number } | undefined, kind: ReceiptKind) =>
    (line && (await receiptAt(folder, line.try, kind))?.toString()) ?? null;
  return {
    models: work?.models,
    effort: work?.effort,
    patch: await textOf(work, 'patch'),
    transcript: await textOf(work, 'transcript'),
    grading: await textOf(ending, ending?.kind === 'fault' ? 'fault' : 'grading'),
  };
}
