import { Button } from '../../../components/Button';
import { reviewable } from '../../../store/review';
import { store, useStore } from '../../../store/store';

/** Nothing where Carryover ran no patch that passed. */
export function ReviewButton() {
  const runs = useStore(({ report }) => reviewable(report.trial));
  const isRunning = useStore(
    ({ run, report }) => run !== null && run.locked.lock.hash === report.trial.lock?.hash,
  );
  if (!runs) return null;
  return (
    <Button
      disabled={isRunning}
      title={isRunning ? 'Patches can be reviewed once the run has stopped.' : undefined}
      onClick={() => store().show({ name: 'review', runs: runs.source.sha256 })}
    >
      Review patches
    </Button>
  );
}
