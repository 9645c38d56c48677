// The attempts in a runs folder that Carryover wrote.
import { hashOf } from '../../core/base';
import { sum } from '../../core/stats';
import { decodeText } from '../../core/tables';
import type { Attempt } from '../attempts/attempt';
import type { AttemptId } from '../attempts/run-status';
import {
  attemptKey,
  type Entry,
  type Head,
  isJournal,
  JOURNAL_END_FILE,
  JOURNAL_FILE,
  type Work,
} from '../journal/entries';
import { readJournal } from '../journal/journal';
import type { RunsFormat } from './format';

/** Where an attempt stands: its agent's latest work, and the latest line that ended a try. */
export interface AttemptRecord {
  work?: Work;
  ending?: Exclude<Entry, { kind: 'start' | 'spend' }>;
}

export function recordAfter(record: AttemptRecord, entry: Entry): AttemptRecord {
  if (entry.kind === 'start' || entry.kind === 'spend') return record;
  if (entry.kind === 'work') return { work: entry, ending: entry.end === 'fault' ? entry : undefined };
  return { ...record, ending: entry };
}

/** By the attempts' keys. */
export function recordsOf(entries: readonly Entry[]): Map<string, AttemptRecord> {
  const records = new Map<string, AttemptRecord>();
  for (const entry of entries)
    records.set(attemptKey(entry), recordAfter(records.get(attemptKey(entry)) ?? {}, entry));
  return records;
}

/** Null for an attempt that has not ended. What its earlier faults cost is not the candidate's doing. */
export function attemptFrom({ work, ending }: AttemptRecord): Attempt | null {
  if (!ending) return null;
  const { candidate, task, number, cause, at } = ending;
  const grade = ending.kind === 'grade' ? ending : undefined;
  const usage = work?.usage;
  const attempt: Attempt = {
    candidate,
    task,
    number,
    outcome: grade?.outcome ?? 'fault',
    cause,
    disqualified: grade?.disqualified,
    failedTests: grade?.failedTests,
    cost: work?.cost,
    seconds: work?.seconds,
    tokens: (usage && usage.input + usage.cacheRead + usage.cacheWrite + usage.output) || undefined,
    lines: grade?.lines,
    files: grade?.files,
    farFiles: grade?.farFiles,
    newDependencies: grade?.newDependencies,
    namesRepository: work?.namesRepository,
    sealed: grade?.sealed === false ? false : work?.sealed,
    agentVersion: work?.agentVersion,
    repository: work?.repository,
    at,
  };
  return Object.fromEntries(
    Object.entries<unknown>(attempt).filter(([, value]) => value !== undefined),
  ) as Attempt;
}

/** The id stays through every try, so an earlier and a later state of the folder count once. */
export const harnessIdOf = ({ run }: Head, attempt: AttemptId): string =>
  hashOf([run, attemptKey(attempt)]).slice(0, 16);

const ENOUGH_TO_TELL = 4096;

export const readJournalRuns: RunsFormat = async (files) => {
  const [file, ...others] = files.filter(({ name }) => name !== JOURNAL_END_FILE);
  if (!file || others.length > 0) return null;
  if (!isJournal(new TextDecoder().decode(file.bytes.subarray(0, ENOUGH_TO_TELL)))) return null;
  const end = file.name === JOURNAL_FILE && files.find(({ name }) => name === JOURNAL_END_FILE);
  const {
    head,
    entries,
    lines,
    end: stopped,
  } = readJournal(file.name, await decodeText(file), end ? await decodeText(end) : null);
  const attempts = [...recordsOf(entries).values()].flatMap((record) => {
    const attempt = attemptFrom(record);
    return attempt && record.ending
      ? [{ plan: head.plan, ...attempt, harnessId: harnessIdOf(head, record.ending) }]
      : [];
  });
  // Two lines may give a try's cost.
  const costs = new Map(
    entries.flatMap((entry) => ('cost' in entry && entry.cost ? [[entry.try, entry.cost]] : [])),
  );
  return {
    candidates: [...new Set(entries.map(({ candidate }) => candidate))],
    attempts,
    ...(costs.size > 0 && { spent: sum([...costs.values()]) }),
    ...(stopped?.budget && stopped.lines === lines && { stoppedAtBudget: stopped.budget }),
    notes: [],
  };
};
