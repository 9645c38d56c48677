// What the user can do about the Decision. The first step is its one button; the others stand under the cards.
import { listNames } from '../../../core/base';
import type { ShownReport } from '../../../report/results/saved';
import { isTrialRecorded, suiteOf } from '../../../report/results/suite';
import { Button } from '../../components/Button';
import { commands } from '../../store/commands';
import { trials } from '../../store/later';
import { addLibraryBoards, missingLibraryBoards, type useLibrary } from '../../store/library';
import { store } from '../../store/store';
import { RecordButton } from '../shared/RecordButton';

export type Step = 'record' | { label: string; take: () => void; isPlan?: boolean };

/** The most useful first. There is always one. */
export function stepsOf(saved: ShownReport, library: ReturnType<typeof useLibrary>): Step[] {
  const { report } = saved;
  const { decision, trial, recommendation } = saved.results;
  const { action, pair, unlisted } = decision;
  const isSettled = recommendation.cards.some(({ id }) => id === 'next');
  const isUnfinished = !isSettled && (trial ? !!trial.detail.unfinished : report.trial.lock !== null);
  const lacksEvidence = action === 'need-evidence' && !isSettled;
  const boards = lacksEvidence || unlisted.length > 0 ? missingLibraryBoards(report, library) : [];
  const lacksRival = !pair && decision.refuted.length === 0 && !isSettled;

  const resume = isUnfinished && {
    label: 'Continue the trial',
    take: () => store().show({ name: 'trial', tab: report.trial.plan?.running ? 'run' : 'results' }),
  };
  const goOn = isSettled &&
    trial?.race?.endedBy === 'budget' && {
      label: 'Go on with a larger budget',
      take: () => store().show({ name: 'trial', tab: 'run' }),
    };
  const plan = !isSettled &&
    !isUnfinished &&
    pair && {
      label: 'Plan this trial',
      take: () => void trials().then(({ planTrial }) => planTrial(pair)),
      isPlan: true,
    };
  const newcomer = isSettled &&
    isTrialRecorded(report) &&
    suiteOf(saved) !== null && {
      label: 'Try a newcomer',
      take: () => store().show({ name: 'trial', tab: 'plan' }),
    };
  const record = !isUnfinished && (!newcomer || action === 'switch') && 'record';
  const fromLibrary = boards.length > 0 && {
    label: `Add ${listNames(boards, 2)} from the library`,
    take: () => void addLibraryBoards(boards),
  };
  const name = (decision.suggested !== null || lacksRival || (unlisted.length > 0 && !isSettled)) && {
    label: 'Name our options',
    take: () => store().show({ name: 'models' }),
  };
  const addBoard = lacksEvidence && { label: 'Add a board…', take: commands['add-board'] };

  if (decision.race?.bearing === 'too-few-tasks' && goOn) return [goOn, 'record'];
  const steps: (Step | false | null)[] = lacksEvidence
    ? [resume, fromLibrary, plan, name, addBoard, record]
    : action === 'trial' || action === 'shortlist'
      ? [resume, plan, name, fromLibrary, record]
      : [resume, record, newcomer, goOn, plan, name, fromLibrary];
  return steps.filter((step) => !!step);
}

export const StepButton = ({ step, isPrimary }: { step: Step; isPrimary?: boolean }) =>
  step === 'record' ? (
    <RecordButton isPrimary={isPrimary} />
  ) : (
    <Button primary={isPrimary} onClick={step.take}>
      {step.label}
    </Button>
  );
