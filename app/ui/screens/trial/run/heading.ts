// What the top of the Run tab says.
import { formatCount, listOf, plural, sentences, verb } from '../../../../core/base';
import type { KeptPriceList } from '../../../../core/model/price-list';
import type { AttemptStatus, RunStatus } from '../../../../trial/attempts/run-status';
import { attemptsEach, candidatesOf, candidatesToRun, heldOut, type Plan } from '../../../../trial/plan/plan';
import { looksFor } from '../../../../trial/rules/race-looks';
import { rateLimitWords, runStopWords } from '../../../../trial/words/running';
import { hasEnded, type Run } from '../../../store/run';

export interface Heading {
  title: string;
  text: string;
}

export function runningHeading({ stopping, status }: Run): Heading {
  if (stopping === 'cancel')
    return { title: 'Cancelling the run', text: 'The attempts that have ended are kept.' };
  if (!stopping && status?.rateLimit)
    return {
      title: 'The trial is waiting',
      text: `${rateLimitWords(status.rateLimit)} It then goes on by itself, and this counts against no candidate.`,
    };
  if (stopping)
    return { title: 'Pausing the run', text: 'The attempts under way finish first. Cancel ends them now.' };
  const race = status?.race;
  return race
    ? {
        title: 'The race is running',
        text: sentences(
          race.endedBy === null && race.hasEnoughTasks && `${race.leader} leads so far, which may change.`,
          'This computer stays awake, and the standings go into the report as they change.',
        ),
      }
    : {
        title: 'The trial is running',
        text: 'This computer stays awake, and you can use the other screens. The results go into the report when it stops.',
      };
}

export const isNotStarted = ({ stop, attempts }: RunStatus): boolean =>
  stop === 'paused' && !attempts.some(hasEnded);

export function idleHeading(plan: Plan, status: RunStatus, priceList: KeptPriceList | null): Heading {
  if (!isNotStarted(status))
    return {
      title:
        status.stop === 'finished'
          ? 'The run is finished'
          : status.race?.endedBy === 'budget'
            ? 'The race has used its budget'
            : 'The run is unfinished',
      text: sentences(
        runStopWords(status, plan, priceList),
        status.attempts.some(({ state }) => state === 'fault') && 'A cell marked ! opens its log.',
      ),
    };
  if (plan.race)
    return {
      title: `Ready to race ${listOf(candidatesOf(plan), 3)}`,
      text: `Each makes up to ${plural(attemptsEach(plan), 'attempt')} at ${plural(heldOut(plan).length, 'task')}, and is first compared after ${formatCount(looksFor(attemptsEach(plan))[0] ?? 0)}. One that cannot win stops. Nothing runs until you have seen every command.`,
    };
  return {
    title: `Ready to run ${plural(status.attempts.length, 'attempt')}`,
    text: `${listOf(candidatesToRun(plan))} ${verb(candidatesToRun(plan), 'gets', 'each get')} ${plural(plan.attempts, 'attempt')} at ${plural(heldOut(plan).length, 'task')}. Nothing runs until you have seen every command.`,
  };
}

export const reportOnlyHeading = (attempts: readonly AttemptStatus[]): Heading => ({
  title: `This report holds ${formatCount(attempts.filter(hasEnded).length)} of ${plural(attempts.length, 'attempt')}`,
  text: 'A report holds no patches, transcripts or logs. They are in the runs folder, which is somewhere else. Find it to continue: running these attempts again would make the trial exploratory.',
});

export const WITHOUT_TASKS: Heading = {
  title: 'This copy cannot be run',
  text: 'It was shared without its tasks’ commits and prompts. To run it, open the full report or the plan’s file.',
};
