import { useState } from 'react';
import type { Picked } from '../../../../bridge';
import { listOf } from '../../../../core/base';
import type { RunLimits, RunStatus } from '../../../../trial/attempts/run-status';
import { heldOut, type LockedPlan } from '../../../../trial/plan/plan';
import { basisFor } from '../../../../trial/results/sizing';
import { consentOf } from '../../../../trial/words/running';
import { Button } from '../../../components/Button';
import { focusInvalidField } from '../../../components/invalid-field';
import { hasEnded } from '../../../store/run';
import { startRun } from '../../../store/running';
import { snapshot, useStore } from '../../../store/store';
import { trialRepositories } from '../../../store/trial';
import { ConsentDialog } from '../../shared/ConsentDialog';

interface Props {
  locked: LockedPlan;
  status: RunStatus;
  limits: RunLimits;
  label: string;
  isPrimary: boolean;
  /** Whether the report already holds attempts that this would make again. */
  repeats: boolean;
}

/** By the run's own attempts once some have ended, and until then by the boards. */
function costLeft({ plan }: LockedPlan, status: RunStatus): number | null {
  if (status.attempts.some(hasEnded)) return status.costLeft;
  const { report, results } = snapshot();
  const { attemptCost } = basisFor(plan, report, results.decision.columns);
  return attemptCost === null ? null : attemptCost * heldOut(plan).length * plan.attempts;
}

/** The only way to start or resume a run, and it always asks first. */
export function StartButton({ locked, status, limits, label, isPrimary, repeats }: Props) {
  const [repositories, setRepositories] = useState<Picked[]>([]);
  const isBusy = useStore((state) => state.run !== null);
  const priceList = useStore((state) => state.report.priceList);
  const ask = async () => {
    // Do not start while the budget is invalid: the run would have no limit.
    if (!focusInvalidField(document.querySelector('.run-settings')))
      setRepositories(await trialRepositories());
  };
  const action = status.attempts.some(hasEnded) ? 'Resume' : 'Run';
  return (
    <>
      <Button primary={isPrimary} disabled={isBusy} onClick={() => void ask()}>
        {label}
      </Button>
      {repositories.length > 0 && (
        <ConsentDialog
          title={`${action} the trial on ${listOf(
            repositories.map(({ name }) => name),
            3,
          )}?`}
          consent={consentOf(locked.plan, {
            agents: true,
            budget: limits.budget,
            cost: costLeft(locked, status),
            priceList,
            repeats,
          })}
          action={action}
          onAgree={() => void startRun(locked, repositories, limits)}
          onClose={() => setRepositories([])}
        />
      )}
    </>
  );
}
