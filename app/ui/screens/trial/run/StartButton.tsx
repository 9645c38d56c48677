import { useState } from 'react';
import type { Picked } from '../../../../bridge';
import { listOf } from '../../../../core/base';
import type { RunLimits, RunStatus } from '../../../../trial/attempts/run-status';
import type { LockedPlan } from '../../../../trial/plan/plan';
import { Button } from '../../../components/Button';
import { focusInvalidField } from '../../../components/invalid-field';
import { hasEnded } from '../../../store/run';
import { priceLists } from '../../../store/run-limits';
import { startRun } from '../../../store/running';
import { useStore } from '../../../store/store';
import { trialRepositories } from '../../../store/trial';
import { ConsentDialog } from '../../shared/ConsentDialog';

interface Props {
  locked: LockedPlan;
  status: RunStatus;
  limits: RunLimits;
  /** What the attempts still to run should cost. */
  cost: number | null;
  label: string;
  isPrimary: boolean;
  /** Whether the report already holds attempts that this would make again. */
  repeats: boolean;
}

/** The only way to start or resume a run, and it always asks first. */
export function StartButton({ locked, status, limits, cost, label, isPrimary, repeats }: Props) {
  const [repositories, setRepositories] = useState<Picked[]>([]);
  const isBusy = useStore((state) => state.run !== null);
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
          plan={locked.plan}
          asking={{
            agents: true,
            ...limits,
            ...priceLists(),
            cost,
            repeats,
          }}
          action={action}
          onAgree={(unsealed) => void startRun(locked, repositories, limits, unsealed)}
          onClose={() => setRepositories([])}
        />
      )}
    </>
  );
}
