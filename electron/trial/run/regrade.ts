// Checks a runs folder's receipts, and grades its patches again. It calls no model, and writes nothing there.
import { groupBy, InputError } from '../../../app/core/base';
import type { Discrepancy, Regraded } from '../../../app/trial/grading/regrade';
import { type Entry, JOURNAL_FILE, type Work } from '../../../app/trial/journal/entries';
import { parseJournal } from '../../../app/trial/journal/journal';
import { sha256 } from '../../host/hash';
import { newTempFolder } from '../disk/folders';
import { openSandbox } from '../sandbox/choose';
import { EnvironmentFault } from '../workspace/fault';
import { journalTexts, RECEIPT_FILES, receiptAt, type ReceiptKind, receiptName } from './folder';
import { classOf, gradeWork } from './grading';
import { PreparedTasks } from './prepared-tasks';
import { type PlanJob, readyPlan } from './ready';
import { clearScratch } from './scratch';

const attemptOf = ({ candidate, task, number }: Entry) => ({ candidate, task, number });

async function editedReceipts(folder: string, entries: readonly Entry[]): Promise<Discrepancy[]> {
  const found: Discrepancy[] = [];
  for (const entry of entries) {
    const hashes: Partial<Record<ReceiptKind, string>> =
      entry.kind === 'start' || entry.kind === 'spend' ? {} : entry;
    for (const kind of Object.keys(RECEIPT_FILES) as ReceiptKind[]) {
      if (hashes[kind] === undefined) continue;
      const bytes = await receiptAt(folder, entry.try, kind);
      if (bytes && sha256(bytes) === hashes[kind]) continue;
      const file = receiptName(entry.try, kind);
      found.push({ kind: bytes ? 'edited' : 'missing', file, attempt: attemptOf(entry) });
    }
  }
  return found;
}

function cannotGrade(folder: string, task: string, { cause, log }: EnvironmentFault): InputError {
  const end = log.trim().split('\n').slice(-3).join(' ');
  return new InputError({
    file: folder,
    place: `task ${task}`,
    problem: `It cannot be graded on this machine (${cause}), which says nothing about the receipts. The log ends: ${end}`,
    remedy: 'Install what the plan’s commands need, then try again.',
  });
}

export async function regrade({
  locked,
  repositories,
  folder,
  signal,
  onProgress,
  unsealed,
}: PlanJob): Promise<Regraded> {
  const ready = await readyPlan(locked, repositories, signal);
  const { head, entries, breaks } = parseJournal(...(await journalTexts(folder)));
  const differences: Discrepancy[] = [
    ...breaks.map(({ line, problem }) => ({ kind: 'journal' as const, file: JOURNAL_FILE, line, problem })),
    ...(await editedReceipts(folder, entries)),
  ];
  if (head && head.plan !== locked.lock.hash)
    return { regraded: 0, differences: [{ kind: 'other-plan', file: JOURNAL_FILE }, ...differences] };

  const works = new Map<number, Work>(
    entries.flatMap((each) => (each.kind === 'work' ? [[each.try, each]] : [])),
  );
  const planned = new Set(locked.plan.tasks.map(({ id }) => id));
  const grades = entries.flatMap((each) => (each.kind === 'grade' && planned.has(each.task) ? [each] : []));
  // A run from before there was a sandbox was graded with all of the user's variables, which its plan could not name.
  const hadAll = unsealed && grades.every(({ sealed }) => sealed === undefined);
  const running = hadAll ? { ...ready.running, passEnv: ['*'] } : ready.running;
  const sandbox = await openSandbox(
    { ...locked.plan, running },
    { repositories, hide: [folder], unsealed, signal },
  );
  const scratch = await newTempFolder('regrade');
  const preparedTasks = new PreparedTasks({ ...ready, sandbox }, scratch, signal);
  let regraded = 0;
  try {
    for (const [task, ofTask] of groupBy(grades, (grade) => grade.task)) {
      for (const grade of ofTask) {
        onProgress?.({ label: `Regrading ${task}`, share: regraded / grades.length });
        const [work, patch] = [works.get(grade.try), await receiptAt(folder, grade.try, 'patch')];
        if (!work || !patch) continue;
        try {
          const prepared = await preparedTasks.of(task);
          if (prepared instanceof EnvironmentFault) throw prepared;
          const [recorded, found] = [
            grade.gradeOfMasked ?? classOf(grade),
            classOf(await gradeWork(prepared, work, patch)),
          ];
          const file = receiptName(grade.try, 'patch');
          // Earlier releases disqualified by rules that are gone, so only their tests' outcome can be found again.
          const isByOldRule =
            grade.sealed === undefined &&
            (recorded === 'disqualified' || (recorded === 'pass' && found === 'disqualified'));
          if (found !== recorded && !isByOldRule)
            differences.push({ kind: 'outcome', file, attempt: attemptOf(grade), recorded, found });
          regraded++;
        } catch (error) {
          throw error instanceof EnvironmentFault ? cannotGrade(folder, task, error) : error;
        }
      }
      await preparedTasks.drop(task);
    }
  } finally {
    await preparedTasks.dropAll();
    await clearScratch(scratch);
  }
  return { regraded, differences };
}
