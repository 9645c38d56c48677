import { formatShare } from '../base';
import { reaches, type ThresholdName } from '../model/thresholds';

/** Each label is completed by its value. */
export const THRESHOLD_WORDS: Record<ThresholdName, { label: string; unit: '%' | 'days' | 'tasks' }> = {
  taskSetGap: { label: 'Task sets count as different when further apart than', unit: '%' },
  saturated: { label: 'A public task set is saturated above', unit: '%' },
  languageOverlap: { label: 'Languages pass from an overlap of', unit: '%' },
  languageLacking: { label: 'Work in languages that the board lacks is a caution above', unit: '%' },
  languageTasks: {
    label:
      'A board lacks a group of your languages when its tasks in them are under (at 0, a small overlap fails instead)',
    unit: 'tasks',
  },
  languageShare: { label: 'Languages fail when the share of your work in such a group reaches', unit: '%' },
  sizePass: { label: 'Change size passes from an overlap of', unit: '%' },
  sizeCaution: { label: 'Change size fails below an overlap of', unit: '%' },
  testsPass: { label: 'The tests check passes when the share of your changes with tests reaches', unit: '%' },
  testsCaution: {
    label: 'The tests check fails when the share of your changes with tests is below',
    unit: '%',
  },
  matchedCover: {
    label: 'Tasks like yours are judged alone when the share of your work that they cover reaches',
    unit: '%',
  },
  matchedTasks: { label: 'Tasks like yours are judged alone when they are worth at least', unit: 'tasks' },
  shareBehind: {
    label: 'The margin passes when the share of candidates that can be dropped reaches',
    unit: '%',
  },
  movingBoardDays: { label: 'A board of votes, live use or changing tasks fails after', unit: 'days' },
  mostUngraded: { label: 'A trial’s candidate is not valid when its ungraded attempts are over', unit: '%' },
  worthwhileSaving: {
    label: 'An option that is never behind is worth a trial when its cost per task is lower by',
    unit: '%',
  },
  fewestTrialTasks: { label: 'A trial is inconclusive on fewer than', unit: 'tasks' },
  frozenBoardDays: { label: 'A board of frozen tasks is a caution after', unit: 'days' },
};

/** The value as the user reads and types it. */
export const shownThreshold = (name: ThresholdName, value: number): number =>
  THRESHOLD_WORDS[name].unit === '%' ? Math.round(value * 1000) / 10 : value;

export const formatThreshold = (name: ThresholdName, value: number): string =>
  `${shownThreshold(name, value)}${THRESHOLD_WORDS[name].unit === '%' ? '%' : ` ${THRESHOLD_WORDS[name].unit}`}`;

/** A share that is never rounded up to a threshold that it missed: "just under 60%". */
export function formatShareAgainst(share: number, ...thresholds: number[]): string {
  const shown = formatShare(share);
  const missed = thresholds.some(
    (each) => !reaches(share, each) && shown === `${Math.round(each * 1000) / 10}%`,
  );
  return missed ? `just under ${shown}` : shown;
}
