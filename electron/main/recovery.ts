// A copy of the unsaved work, which is an ordinary report, and a note of the file that it belongs to.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import pLimit from 'p-limit';
import type { Outcome, ReadReport, ReportFile } from '../../app/bridge';
import { writeFileAtomic } from '../host/files';
import { failure } from './failure';
import { reportFile, writableOf } from './tickets';
import { inUserData, recoveryCopy } from './user-data';
import { runJob } from './workers';

/** The file's path, and after a NUL the hash of what it held. */
const origin = () => inUserData('recovery-origin.txt');

// Writes and removals run in order, so that a slow write cannot bring back work that was discarded after it.
const enqueue = pLimit(1);

export const keepRecovery = (json: string, file: ReportFile | null): Promise<Outcome<null>> =>
  enqueue(async () => {
    try {
      const own = file?.ticket ? writableOf(file.ticket) : undefined;
      await writeFileAtomic(origin(), own ? `${own.path}\0${own.seen ?? ''}` : '');
    } catch (error) {
      return failure(error, origin());
    }
    return runJob({ id: randomUUID(), task: 'writeReport', path: recoveryCopy(), json });
  });

export const clearRecovery = (): Promise<void> =>
  enqueue(async () => {
    for (const path of [recoveryCopy(), origin()]) await rm(path, { force: true }).catch(console.error);
  });

export const recover = (): Promise<Outcome<ReadReport | null>> =>
  enqueue(async () => {
    if (!existsSync(recoveryCopy())) return { status: 'done', value: null };
    const outcome = await runJob({ id: randomUUID(), task: 'readReport', path: recoveryCopy() });
    if (outcome.status === 'cancelled') return outcome;
    if (outcome.status === 'failed') {
      const aside = inUserData(`unrecovered-${Date.now()}.carryover`);
      await rename(recoveryCopy(), aside).catch(console.error);
      const message = `Unsaved work from last time could not be read. It is kept as ${basename(aside)} in Carryover’s settings folder.`;
      return { status: 'failed', message };
    }
    const [path, seen = null] = (await readFile(origin(), 'utf8').catch(() => '')).split('\0');
    return { status: 'done', value: { json: outcome.value, file: path ? reportFile(path, seen) : null } };
  });
