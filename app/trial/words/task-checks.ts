import { formatCount, formatDollars, listOf, plural, sentences } from '../../core/base';
import { wordedBy } from '../../core/words/wording';
import type { Plan } from '../plan/plan';
import type { DropFigures, Halt, PromptWarningFigures, Written } from '../tasks/findings';
import { type Asking, consentLines, consentOf } from './running';

export const dropWords = wordedBy<DropFigures>({
  setupFailed: () => 'Setup failed at its base commit.',
  passesUnchanged: () => 'Its tests pass with no change at all.',
  referenceFails: () => 'Its tests fail even with the real change.',
  flaky: () => 'Its tests passed on one run of the real change and not on the other.',
  changingNames: () => 'A test that it needs has another name on every run.',
  contentMissing: ({ paths }) =>
    `It changes ${listOf(paths, 3)}, whose content your clone lacks. Fetch its submodules, or run “git lfs fetch --all”.`,
  outOfTime: () => 'Its tests ran out of time.',
  flagged: ({ warnings }) => sentences(...warnings.map(promptWarningWords)),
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
      : `With ${plural(words, 'word')}, the prompt says too little to be solved. Say what should change.`,
  givesAway: ({ line }) => `The prompt quotes a line of the fix: ${line}`,
  lacksNames: ({ names }) => `The tests use ${listOf(names, 5)}, which the prompt does not give.`,
  lacksText: ({ text }) => `The tests may look for the words “${text}”, which the prompt does not give.`,
  hasGap: ({ text }) => `Something was taken out where it says “${text}”. Check that it stands without it.`,
  instructionsTell: ({ path, text }) =>
    `Today’s ${path}, which the agent gets, may describe the fix: “${text}”`,
});

export const writtenWords = ({ prompts, cost, uncosted, failures }: Written): string =>
  sentences(
    `The agent wrote ${plural(prompts, 'prompt')}${cost > 0 ? `, for ${uncosted > 0 ? 'at least ' : ''}${formatDollars(cost)}` : uncosted > 0 ? ', at an unknown cost' : ''}.`,
    failures.length > 0 &&
      `It gave none for ${plural(failures.length, 'task')}: ${listOf([...new Set(failures)], 2)}.`,
  );

/** What a check will run, for a terminal. */
export const checkConsent = (plan: Plan, asking: Omit<Asking, 'agents'>): string[] =>
  consentLines(consentOf(plan, { ...asking, agents: false }));
