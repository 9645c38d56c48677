// Finding a review's runs folder, and bringing its judgements into the report.
import type { Picked } from '../../bridge';
import { keepReview } from '../../report/edits/review';
import type { Attempt, Runs } from '../../trial/attempts/attempt';
import type { Trial } from '../../trial/plan/trial';
import type { ReviewView } from '../../trial/review/view';
import { desktop } from './desktop';
import { store } from './store';

/** Runs folders that were added or found since launch. A report keeps no paths. */
const seen = new Set<string>();

export function rememberRunsFolder({ kind, ticket }: Picked): void {
  if (kind === 'runs-folder') seen.add(ticket);
}

/** Only Carryover's own runner counts a patch's files, and keeps the patch. */
const hasPatch = ({ outcome, disqualified, plan, files }: Attempt) =>
  outcome === 'pass' && disqualified === undefined && plan !== undefined && files !== undefined;

/** The results whose patches a review would show: the latest of the locked plan, if it has any. */
export const reviewable = ({ runs, lock }: Trial): Runs | undefined =>
  runs.findLast(({ attempts }) => attempts.some((each) => hasPatch(each) && each.plan === lock?.hash)) ??
  runs.findLast(({ attempts }) => attempts.some(hasPatch));

export interface Asking {
  /** The folders that the user has pointed to, the latest first. */
  chosen: Picked[];
  withoutKept: boolean;
  more: boolean;
}

export type Opened = (ReviewView & { folder: string }) | { state: 'fault'; message: string };

async function foldersFor(lock: string | undefined): Promise<string[]> {
  const own =
    lock === undefined ? [] : [store().receipts[lock]?.folder, await desktop().usualRunsFolder(lock)];
  return [...new Set([...[...seen].reverse(), ...own.flatMap((folder) => folder?.ticket ?? [])])];
}

/** Opens the review of the results with this hash, in the first known folder that holds their run. */
export async function openReview(hash: string, { chosen, ...asked }: Asking): Promise<Opened> {
  const { runs: all, plan } = store().report.trial;
  const runs = all.find(({ source }) => source.sha256 === hash);
  const attempts = runs?.attempts.flatMap(({ harnessId }) => harnessId ?? []) ?? [];
  for (const folder of chosen.toReversed()) seen.add(folder.ticket);
  const earlier = await foldersFor(plan?.kept?.lock);
  let fault: string | undefined;
  for (const folder of await foldersFor(runs?.attempts.find(hasPatch)?.plan)) {
    const outcome = await desktop().openReview(crypto.randomUUID(), { ...asked, folder, attempts, earlier });
    if (outcome.status === 'failed') fault ??= outcome.message;
    if (outcome.status !== 'done' || outcome.value.state === 'no-run') continue;
    const view = outcome.value;
    if (runs && view.state === 'done') store().edit(keepReview, { ...runs, review: view.judgements });
    return { ...view, folder };
  }
  return fault === undefined ? { state: 'no-run', folder: '' } : { state: 'fault', message: fault };
}

export const closeReview = (): void => store().show({ name: 'trial', tab: 'results' });
