import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InputError } from '../../../app/core/base';
import { readDraftFile } from '../../../app/report/file/plan';
import type { Lock, Plan } from '../../../app/trial/plan/plan';
import { readText, writeFileAtomic } from '../../host/files';
import { warn } from '../../terminal/terminal';
import { readPlan } from '../files/plans';

type PlanKind = 'draft' | 'locked';

const isFile = async (path: string) => (await stat(path).catch(() => null))?.isFile() ?? false;

/**
 * Recognises a plan by its "format" field alone, so that a damaged plan is refused as a plan and not read as
 * results.
 */
export async function planKindAt(path: string): Promise<PlanKind | null> {
  if (!(await isFile(path))) return null;
  const text = await readText(path);
  if (!/^\s*\{/.test(text) || !/"format"\s*:\s*"carryover-plan"/.test(text)) return null;
  return /"lock"\s*:\s*\{/.test(text) ? 'locked' : 'draft';
}

export async function planAt(path: string): Promise<{ plan: Plan; lock: Lock | null }> {
  return (await planKindAt(path)) === 'locked'
    ? readPlan(path)
    : { plan: readDraftFile(path, await readText(path)), lock: null };
}

export interface Saving {
  flag: string;
  path: string | undefined;
  content: () => string;
  /** Whether an existing file may be overwritten. */
  mayReplace: (existing: string, kind: PlanKind | null) => boolean;
}

/** Refuses to overwrite what cannot be made again, such as a locked plan or a filled sheet. */
export async function checkSavings(savings: readonly Saving[]) {
  const wanted = savings.flatMap(({ path, content, ...rest }) =>
    path === undefined ? [] : [{ ...rest, path, content: content() }],
  );
  for (const [index, { flag, path, content, mayReplace }] of wanted.entries()) {
    const refuse = (problem: string) =>
      new InputError({ file: path, place: flag, problem, remedy: 'Choose another name.' });
    if (wanted.slice(0, index).some((other) => resolve(other.path) === resolve(path)))
      throw refuse('Another option writes that file too.');
    if (!(await isFile(path))) continue;
    const existing = await readText(path);
    const isSame = existing.trim() === content.trim();
    if (existing !== '' && !isSame && !mayReplace(existing, await planKindAt(path)))
      throw refuse('That file already exists, and what it holds would be lost.');
  }
  return wanted;
}

/** Checks every file before it writes any. */
export async function saveAll(savings: readonly Saving[]): Promise<void> {
  for (const { path, content } of await checkSavings(savings)) {
    await writeFileAtomic(path, content);
    warn(`Saved ${path}.`);
  }
}
