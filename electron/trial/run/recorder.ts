import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { writePlanFile } from '../../../app/report/file/plan';
import type { RunStop } from '../../../app/trial/attempts/run-status';
import {
  type Entry,
  JOURNAL_END_FILE,
  JOURNAL_FILE,
  type JournalEnd,
  journalHead,
} from '../../../app/trial/journal/entries';
import { sealLine } from '../../../app/trial/journal/journal';
import type { LockedPlan } from '../../../app/trial/plan/plan';
import { RunState } from '../../../app/trial/schedule/run-state';
import { explainWriting, writeFileAtomic } from '../../host/files';
import { sha256 } from '../../host/hash';
import { journalFor, PLAN_FILE, type ReceiptKind, receiptName } from './folder';

/** Writes a runs folder. A file is on the disk before the line that names it, so a kill never leaves a line without its file. */
export interface Recorder {
  state: RunState;
  /** Gives the next unused try number. */
  newTry(): number;
  /** Saves a receipt, and gives its hash. */
  save(tryNumber: number, kind: ReceiptKind, content: string | Buffer): Promise<string>;
  append(entry: Entry): void;
  /** `budget` is the one that ran out, if that is why the run stopped. */
  close(stop: RunStop, budget?: number): Promise<void>;
}

/** Takes off the half line that a kill may have left, so that the next line starts a line. */
async function repairEnd(path: string, torn: boolean): Promise<void> {
  const text = await readFile(path, 'utf8');
  if (!text.endsWith('\n'))
    await writeFileAtomic(path, torn ? text.slice(0, text.lastIndexOf('\n') + 1) : `${text}\n`);
}

/** Starts the plan's journal, or resumes it. The caller has claimed the folder. */
export async function openRecorder(locked: LockedPlan, folder: string): Promise<Recorder> {
  const path = join(folder, JOURNAL_FILE);
  const journal = await journalFor(locked, folder);
  const first = sealLine(journalHead(locked.lock.hash, randomUUID()), null);
  await writeFileAtomic(join(folder, PLAN_FILE), writePlanFile(locked));
  await (journal ? repairEnd(path, journal.torn) : writeFileAtomic(path, first.text));

  const state = new RunState(locked.plan, journal?.entries ?? [], locked.lock);
  let last = { lines: journal?.lines ?? 1, hash: journal?.hash ?? first.hash };
  let { tries } = state;
  // A write that failed may have left half a line, which is harmless only while it stays the last.
  let failure: { error: unknown } | undefined;
  return {
    state,
    newTry: () => ++tries,
    async save(tryNumber, kind, content) {
      const file = join(folder, receiptName(tryNumber, kind));
      try {
        await mkdir(dirname(file), { recursive: true });
        await writeFile(file, content, { flush: true });
      } catch (error) {
        throw explainWriting(error, file);
      }
      return sha256(content);
    },
    append(entry) {
      if (failure) throw failure.error;
      const { text, hash } = sealLine(entry, last.hash);
      try {
        appendFileSync(path, text, { flush: true });
      } catch (error) {
        failure = { error: explainWriting(error, path) };
        throw failure.error;
      }
      last = { lines: last.lines + 1, hash };
      state.add(entry);
    },
    close: (stop, budget) =>
      writeFileAtomic(
        join(folder, JOURNAL_END_FILE),
        `${JSON.stringify({ ...last, stop, budget } satisfies JournalEnd)}\n`,
      ),
  };
}
