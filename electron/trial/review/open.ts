// Prepares a review for the window. Who wrote each patch stays here, and in the runs folder.
import { join } from 'node:path';
import type { ReviewRequest } from '../../../app/bridge';
import { hashOf, InputError, pick } from '../../../app/core/base';
import { harnessIdOf } from '../../../app/trial/importers/journal';
import { attemptKey } from '../../../app/trial/journal/entries';
import { readJournal } from '../../../app/trial/journal/journal';
import { candidatesOf, type Plan } from '../../../app/trial/plan/plan';
import { blind } from '../../../app/trial/review/blind';
import type { DiffFile } from '../../../app/trial/review/diff-file';
import { drawTasks, type Pass, passesIn } from '../../../app/trial/review/draw';
import { parseDiff } from '../../../app/trial/review/parse-diff';
import {
  isUnderWay,
  judgementsIn,
  newRecord,
  REVIEW_FILE,
  type ReviewTask,
  START_AGAIN,
} from '../../../app/trial/review/record';
import type { BlindTask, ReviewView } from '../../../app/trial/review/view';
import { sha256 } from '../../host/hash';
import { readPlan } from '../files/plans';
import { readRecord, writeRecord } from '../files/review-record';
import { holdsJournal } from '../files/runs-folder';
import { journalTexts, PLAN_FILE, receiptAt, receiptName } from '../run/folder';

type Saved = Pass & { folder: string };

/** The other details of a task can name a candidate, such as the one that wrote its prompt. */
const SHOWN = [
  'repository',
  'title',
  'base',
  'reference',
  'language',
  'lines',
  'testFiles',
  'prompt',
] as const;

const placesOf = (tasks: readonly ReviewTask[]) =>
  hashOf(tasks.map(({ task, patches }) => [task, patches.map((each) => pick(each, 'candidate', 'number'))]));

const lacksBaseline = (tasks: readonly ReviewTask[], { baseline }: Plan) =>
  tasks.every(({ patches }) => patches.every(({ candidate }) => candidate !== baseline));

const journalIn = async (folder: string) =>
  (await holdsJournal(folder)) ? readJournal(...(await journalTexts(folder))) : null;

/** The baseline's kept passes, from the first of these folders that made them. Null if none did. */
async function keptPasses({ kept, baseline }: Plan, folders: readonly string[]): Promise<Saved[] | null> {
  const ids = new Set(
    kept?.attempts.flatMap(({ outcome, harnessId }) => (outcome === 'pass' && harnessId) || []),
  );
  if (ids.size === 0) return [];
  for (const folder of folders) {
    const journal = await journalIn(folder);
    const own =
      journal && passesIn(journal.entries).filter((pass) => ids.has(harnessIdOf(journal.head, pass)));
    if (own?.length) return own.map((pass) => ({ ...pass, candidate: baseline, folder }));
  }
  return null;
}

async function filesOf({ folder, try: number, patch }: Saved): Promise<DiffFile[]> {
  const bytes = await receiptAt(folder, number, 'patch');
  if (bytes && sha256(bytes) === patch) return parseDiff(bytes.toString());
  throw new InputError({
    file: join(folder, receiptName(number, 'patch')),
    problem: bytes ? 'This is no longer the patch that was graded.' : 'This patch is missing.',
    remedy: 'Use an untouched copy of the runs folder.',
  });
}

const namesIn = (plan: Plan) => [
  ...candidatesOf(plan),
  ...(plan.running?.agents ?? []).flatMap((agent) => (agent.kind === 'preset' ? agent.model : [])),
];

/** Resumes the review, or shows what it found. It draws tasks the first time, and when asked for `more`. */
export async function openReview(
  folder: string,
  request: Omit<ReviewRequest, 'folder'>,
): Promise<ReviewView> {
  const journal = await journalIn(folder);
  const known = new Set(request.attempts);
  if (!journal?.entries.some((entry) => known.has(harnessIdOf(journal.head, entry))))
    return { state: 'no-run' };
  const { plan } = await readPlan(join(folder, PLAN_FILE));
  const held = (await readRecord(folder)) ?? newRecord(journal.head.run);
  const own = passesIn(journal.entries).map((pass) => ({ ...pass, folder }));
  const kept = await keptPasses(plan, request.earlier);
  const passes = [...own, ...(kept ?? [])];

  const isDone = held.done.length > 0 && !request.more && !isUnderWay(held);
  const needsKept = isUnderWay(held) ? !lacksBaseline(held.open, plan) : !isDone && !request.withoutKept;
  if (!kept && needsKept) return { state: 'no-kept-run', mayGoOn: !isUnderWay(held) };
  const drawn = isDone ? [] : drawTasks(passes, held.done, [plan.seed, held.run]);
  const open = isUnderWay(held) || placesOf(drawn) === placesOf(held.open) ? held.open : drawn;
  if (open.length === 0) {
    const left = new Set(passes.map(({ task }) => task));
    for (const { task } of held.done) left.delete(task);
    return { state: 'done', judgements: judgementsIn(held), left: left.size };
  }

  const saved = new Map(passes.map((pass) => [attemptKey(pass), pass]));
  const misfit = (at: number) =>
    new InputError({
      file: join(folder, REVIEW_FILE),
      place: `open.${at}`,
      problem: 'This task or one of its patches is not in the run.',
      remedy: START_AGAIN,
    });
  const tasks = await Promise.all(
    open.map(async ({ task, patches }, at): Promise<BlindTask> => {
      const details = plan.tasks.find(({ id }) => id === task)?.details;
      if (!details) throw misfit(at);
      const read = await Promise.all(
        patches.map(({ candidate, number, patch }) => {
          const pass = saved.get(attemptKey({ candidate, task, number }));
          if (pass?.patch !== patch) throw misfit(at);
          return filesOf(pass);
        }),
      );
      const files = blind(read, namesIn(plan), details.prompt ?? details.title);
      return {
        place: held.done.length + at,
        details: pick(details, ...SHOWN),
        patches: patches.map(({ accepted, seconds }, index) => ({
          accepted,
          seconds,
          files: files[index] ?? [],
        })),
      };
    }),
  );
  if (open !== held.open) await writeRecord(folder, { ...held, open });
  return { state: 'open', tasks };
}
