import { InputError, listOf } from '../../../app/core/base';
import { blocks, list, text } from '../../../app/report/brief/blocks';
import { blankSheet } from '../../../app/report/brief/trial-sheets';
import { lockPlan } from '../../../app/report/edits/lock-plan';
import { writePlanFile } from '../../../app/report/file/plan';
import { gapsIn } from '../../../app/trial/drafts/gaps';
import { shortHash } from '../../../app/trial/plan/plan';
import { LOCK_LIMITS, planGapWords, planLines } from '../../../app/trial/words/plan';
import { readText } from '../../host/files';
import type { ForceFlag } from '../../terminal/replacing';
import { printBlocks, printJson, warn } from '../../terminal/terminal';
import { readPlan } from '../files/plans';
import { lostInPlan, planAt, saveAll } from './plan-files';
import { asLocked } from './plan-running';

export interface LockFlags extends ForceFlag {
  out?: string;
  sheet?: string;
  replaces?: string;
  json?: boolean;
}

export async function runLock(path: string, flags: LockFlags): Promise<void> {
  const { plan: given, lock } = await planAt(path);
  const plan = lock ? given : asLocked(given);
  const found = gapsIn(plan);
  const gaps = found.map(planGapWords);
  if (gaps.length > 0) {
    throw new InputError({
      file: path,
      problem: `The plan is not ready to lock: first ${listOf(gaps)}.`,
      remedy: found.every(({ reason }) => reason === 'unchecked')
        ? 'Run "carryover trial check" on the draft.'
        : 'Edit the draft, or run "carryover trial plan" again; its --help lists the options.',
    });
  }
  const earlier = flags.replaces === undefined ? null : (await readPlan(flags.replaces)).lock;
  const kept = lock && !earlier ? { plan, lock } : null;
  if (kept)
    warn(
      `${path} is already locked, and its lock stands. To make a new plan in its place, add --replaces with its file.`,
    );
  const locked = kept ?? lockPlan(plan, new Date().toISOString(), earlier?.hash ?? null, lock?.limits);
  const out = flags.out ?? (kept ? undefined : `trial-plan-${shortHash(locked.lock.hash)}.json`);
  const source = await readText(path);
  await saveAll(
    [
      {
        flag: '--out',
        path: out,
        content: () => writePlanFile(locked),
        // A draft that is locked in place keeps its edits.
        lostIn: (old) => (!lock && old === source ? [] : lostInPlan(old, true)),
      },
      {
        flag: '--sheet',
        path: flags.sheet,
        content: () => blankSheet(locked),
        lostIn: () => ['another sheet'],
      },
    ],
    flags,
  );
  const { hash, at, replaces } = locked.lock;
  if (flags.json) {
    printJson({ hash, at, replaces, file: out ?? path, notes: [LOCK_LIMITS] });
    return;
  }
  const lines = planLines(locked.plan, { lock: locked.lock, earlierLocks: earlier ? [earlier] : [] });
  await printBlocks(blocks(list(lines), text(`Hash: ${hash}`), text(LOCK_LIMITS)));
}
