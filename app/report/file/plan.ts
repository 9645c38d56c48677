import { z } from 'zod';
import { type Fields, hashOf, InputError } from '../../core/base';
import { lockHolds } from '../../trial/plan/lock';
import { LockedPlan, Plan, shortHash } from '../../trial/plan/plan';
import { checkEdited, openEnvelope, parseEdited, type SavedKind } from './envelope';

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

const open = (file: string, text: string): Fields => openEnvelope(KIND, file, parseEdited(KIND, file, text));

export function writePlanFile(locked: LockedPlan): string {
  const { plan, lock } = LockedPlan.parse(locked);
  return write({ lock, plan });
}

const Draft = z.object({
  lock: z.null().optional(),
  /** A hash of the plan as Carryover wrote it, by which an edit is noticed. */
  written: z.string().optional(),
  plan: Plan.extend({ grading: z.string().default('') }),
});

/** A plan with commands for its repositories is graded by those alone. */
const hasCommands = ({ running }: Plan): boolean => !!running?.commands.length;

/** `holdsEdits` says that the plan has changes by hand that no other file has. */
export function writeDraftFile(draft: Plan, holdsEdits = false): string {
  const plan = { ...Plan.parse(draft), ...(hasCommands(draft) && { grading: undefined }) };
  return write({ lock: null, ...(!holdsEdits && { written: shortHash(hashOf(plan)) }), plan });
}

export function isUneditedDraft(text: string): boolean {
  try {
    const { lock, written, plan } = open('', text);
    return lock === null && written === shortHash(hashOf(plan));
  } catch {
    return false;
  }
}

export function readPlanFile(file: string, text: string): LockedPlan {
  const data = open(file, text);
  if (data.lock === null) {
    throw new InputError({
      file,
      problem: 'This plan is a draft: it has not been locked.',
      remedy: 'Lock it with "carryover trial lock" before any attempt is run.',
    });
  }
  const locked = checkEdited(KIND, file, LockedPlan, data);
  if (!lockHolds(locked) || locked.lock.shared !== undefined) {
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
  const { plan } = checkEdited(KIND, file, Draft, data);
  if (!hasCommands(plan)) return plan;
  // Earlier releases wrote the command in both places.
  if (plan.grading === '' || plan.running?.commands.every(({ grading }) => grading === plan.grading))
    return { ...plan, grading: '' };
  throw new InputError({
    file,
    place: 'plan.grading',
    problem: 'This command would be ignored: the draft is graded by each repository’s own.',
    remedy: 'Put it in "grading" under plan.running.commands, and take it out here.',
  });
}
