import { useMemo } from 'react';
import { setFailureCost } from '../../../report/edits/money';
import { isTrialRecorded, suiteOf } from '../../../report/edits/rounds';
import type { DecisionCard } from '../../../report/recommendation/recommendation';
import type { ShownReport } from '../../../report/results/saved';
import { NumberField } from '../../components/fields';
import { store } from '../../store/store';
import { planTrial } from '../../store/trial';
import { RecordButton } from '../shared/RecordButton';

/** What the user can do about one of the Decision's cards. */
export function CardControls({ id, saved }: { id: DecisionCard['id']; saved: ShownReport }) {
  const { report } = saved;
  const { decision, trial } = saved.results;
  const isUnfinished = id === 'settle' && (trial ? !!trial.detail.unfinished : report.trial.lock !== null);
  const hasSuite = useMemo(() => id === 'next' && suiteOf(saved) !== null, [id, saved]);
  const { pair, action } = decision;
  if (isUnfinished)
    return (
      <button
        className="button primary"
        onClick={() => store().show({ name: 'trial', tab: report.trial.plan?.running ? 'run' : 'results' })}
      >
        Continue the trial
      </button>
    );
  if (id === 'settle' && pair)
    return (
      <>
        <button className={action === 'keep' ? 'button' : 'button primary'} onClick={() => planTrial(pair)}>
          Plan this trial
        </button>
        <RecordButton />
      </>
    );
  if (id === 'next')
    return isTrialRecorded(report) ? (
      <>
        {hasSuite && (
          <button className="button" onClick={() => store().show({ name: 'trial', tab: 'plan' })}>
            Try a newcomer
          </button>
        )}
        {(action === 'switch' || !hasSuite) && <RecordButton />}
      </>
    ) : (
      <RecordButton isPrimary />
    );
  if (id !== 'worth' || decision.breakEven.length === 0) return null;
  return (
    <NumberField
      layout="inline"
      label="A failed task costs us"
      placeholder="$"
      value={report.costing.failureCost}
      onChange={(dollars) => store().edit(setFailureCost, dollars)}
    />
  );
}
