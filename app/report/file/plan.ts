import { type Fields, InputError } from '../../core/base';
import { lockHolds } from '../../trial/plan/lock';
import { LockedPlan, Plan } from '../../trial/plan/plan';
import { checkSaved, openEnvelope, parseSaved, type SavedKind } from './envelope';

const KIND: SavedKind = {
  format: 'carryover-plan',
  version: 3,
  noun: 'trial plan',
  choose: 'Choose the file that Carryover saved when the plan was made or locked.',
  restore: 'Use the copy that was committed or sent, or save the plan again from its report.',
  correct: 'Correct it, or save the plan again from Carryover.',
};

const write = (content: Fields): string =>
  `${JSON.stringify({ format: KIND.format, version: KIND.version, ...content }, null, 2)}\n`;

const open = (file: string, text: string): Fields => openEnvelope(KIND, file, parseSaved(KIND, file, text));

export function writePlanFile(locked: LockedPlan): string {
  const { plan, lock } = LockedPlan.parse(locked);
  return write({ lock, plan });
}

export const writeDraftFile = (plan: Plan): string => write({ lock: null, plan: Plan.parse(plan) });

export function readPlanFile(file: string, text: string): LockedPlan {
  const data = open(file, text);
  if (data.lock === null) {
    throw new InputError({
      file,
      problem: 'This plan is a draft: it has not been locked.',
      remedy: 'Lock it with "carryover trial lock" before any attempt is run.',
    });
  }
  const locked = checkSaved(KIND, file, LockedPlan, data);
  if (!lockHolds(locked)) {
    throw new InputError({
      file,
      problem: 'The plan was changed after it was locked: it no longer fits its hash.',
      remedy: 'Use the copy that was committed or sent, or make the change in a new plan and lock that.',
    });
  }
  return locked;
}

/** A locked plan is refused, since locking it again would hide its first lock. */
export function readDraftFile(file: string, text: string): Plan {
  const data = open(file, text);
  if (data.lock !== null && data.lock !== undefined) {
    throw new InputError({
      file,
      problem: 'This plan is already locked.',
      remedy: 'Use it as it is, or make a new plan to change it.',
    });
  }
  return checkSaved(KIND, file, LockedPlan.pick({ plan: true }), data).plan;
}
