import { formatCount, listOf, plural } from '../../core/base';
import { wordedBy } from '../../core/words/wording';
import type { Plan } from '../plan/plan';
import type { DropFigures, Halt, PromptWarningFigures } from '../tasks/findings';
import { consentLines, consentOf } from './running';

export const dropWords = wordedBy<DropFigures>({
  setupFailed: () => 'Setup failed at its base commit.',
  passesUnchanged: () => 'Its tests pass with no change at all.',
  referenceFails: () => 'Its tests fail even with the real change.',
  flaky: () => 'Its tests passed on one run of the real change and not on the other.',
  changingNames: () => 'A test that it needs has another name on every run.',
  outOfTime: () => 'Its tests ran out of time.',
});

export const haltWords = ({ repository, tried, inSetup }: Halt): { problem: string; remedy: string } => ({
  problem: inSetup
    ? `Setup failed for the first ${formatCount(tried)} tasks of ${repository}, so its check stopped.`
    : `None of the first ${formatCount(tried)} tasks of ${repository} held, so its check stopped.`,
  remedy: inSetup
    ? 'Fix the setup command, and check again.'
    : 'See that the grading command runs the copy’s own code and that setup installs all it needs; then check again.',
});

export const promptWarningWords = wordedBy<PromptWarningFigures>({
  thin: ({ words }) =>
    words === 0
      ? 'The prompt is empty. Say what should change.'
      : `With ${plural(words, 'word')}, the prompt may be too thin to solve. Say what should change.`,
  givesAway: ({ line }) => `The prompt quotes a line of the fix: ${line}`,
  lacksNames: ({ names }) => `The tests use ${listOf(names, 5)}, which the prompt does not give.`,
  lacksText: ({ text }) => `The tests may look for the words “${text}”, which the prompt does not give.`,
  hasGap: ({ text }) => `Something was taken out where it says “${text}”. Check that it stands without it.`,
});

/** What a check will run, for a terminal. It starts no agent. */
export const checkConsent = (plan: Plan, unsealed?: boolean): string[] =>
  consentLines(consentOf(plan, { agents: false, unsealed }));
