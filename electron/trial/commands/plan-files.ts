import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InputError } from '../../../app/core/base';
import { decodeBytes } from '../../../app/core/tables';
import { FOREIGN_WORK } from '../../../app/report/file/lost-work';
import { isUneditedDraft, readDraftFile } from '../../../app/report/file/plan';
import type { Lock, Plan } from '../../../app/trial/plan/plan';
import { readText, writeFileAtomic } from '../../host/files';
import { type ForceFlag, refuseToLose } from '../../terminal/replacing';
import { warn } from '../../terminal/terminal';
import { readPlan } from '../files/plans';

type PlanKind = 'draft' | 'locked';

const isFile = async (path: string) => (await stat(path).catch(() => null))?.isFile() ?? false;

/**
 * Recognises a plan by its "format" field alone, so that a damaged plan is refused as a plan and not read as
 * results.
 */
function kindOf(text: string): PlanKind | null {
  if (!/^\s*\{/.test(text) || !/"format"\s*:\s*"carryover-plan"/.test(text)) return null;
  return /"lock"\s*:\s*\{/.test(text) ? 'locked' : 'draft';
}

export const planKindAt = async (path: string): Promise<PlanKind | null> =>
  (await isFile(path)) ? kindOf(await readText(path)) : null;

export async function planAt(path: string): Promise<{ plan: Plan; lock: Lock | null }> {
  return (await planKindAt(path)) === 'locked'
    ? readPlan(path)
    : { plan: readDraftFile(path, await readText(path)), lock: null };
}

export interface Saving {
  flag: string;
  path: string | undefined;
  content: () => string;
  /** The work in an existing file that would be lost. */
  lostIn: (existing: string) => string[];
}

/** What a file holds that a new plan would not. A check is slow and may be paid for, so only `isChecked` replaces one. */
export function lostInPlan(existing: string, isChecked: boolean): string[] {
  const kind = kindOf(existing);
  if (kind !== 'draft') return [kind ? 'a locked plan' : FOREIGN_WORK];
  if (!isUneditedDraft(existing)) return ['a draft that was edited, or that an older Carryover wrote'];
  const hasChecks = readDraftFile('', existing).tasks.some(({ details }) => details?.check);
  return hasChecks && !isChecked ? ['a draft whose tasks were checked'] : [];
}

export async function checkSavings(savings: readonly Saving[], flags: ForceFlag) {
  const wanted = savings.flatMap(({ path, content, ...rest }) =>
    path === undefined ? [] : [{ ...rest, path, content: content() }],
  );
  for (const [index, { flag, path, content, lostIn }] of wanted.entries()) {
    if (wanted.slice(0, index).some((other) => resolve(other.path) === resolve(path))) {
      const problem = 'Another option writes that file too.';
      throw new InputError({ file: path, place: flag, problem, remedy: 'Choose another name.' });
    }
    const loss = async (bytes: Uint8Array) => {
      const existing = await decodeBytes(bytes);
      return existing.trim() === content.trim() ? [] : lostIn(existing);
    };
    await refuseToLose(flag, path, loss, flags);
  }
  return wanted;
}

/** Checks every file before it writes any. */
export async function saveAll(savings: readonly Saving[], flags: ForceFlag): Promise<void> {
  for (const { path, content } of await checkSavings(savings, flags)) {
    await writeFileAtomic(path, content);
    warn(`Saved ${path}.`);
  }
}
