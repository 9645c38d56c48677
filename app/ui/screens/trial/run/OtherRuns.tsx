import { listOf } from '../../../../core/base';
import { candidatesOf, type LockedPlan, shortHash } from '../../../../trial/plan/plan';
import { Button } from '../../../components/Button';
import { dismissOtherRun, keepResults } from '../../../store/running';
import { useStore } from '../../../store/store';
import { StopButtons } from './StopButtons';

const nameOf = ({ plan, lock }: LockedPlan) => `Plan ${shortHash(lock.hash)} (${listOf(candidatesOf(plan))})`;

/** Runs of plans that this report no longer has, or never had: the user changed the plan, or opened another report. */
export function OtherRuns() {
  const hash = useStore((state) => state.report.trial.lock?.hash);
  const run = useStore((state) => state.run);
  const strays = useStore((state) => state.strays);
  return (
    <>
      {run && run.locked.lock.hash !== hash && (
        <section className="card toolbar" aria-label="Another plan’s run">
          <p className="grow">
            <strong>Another plan is {run.stopping ? 'stopping' : 'still running'}.</strong>{' '}
            {nameOf(run.locked)} is not this report’s, so its results will not be added here unless you ask.
          </p>
          <StopButtons run={run} />
        </section>
      )}
      {strays
        .filter(({ lock }) => lock.hash !== hash)
        .map((locked) => (
          <section key={locked.lock.hash} className="card toolbar" aria-label="Another plan’s results">
            <p className="grow">
              <strong>Another plan has results.</strong> {nameOf(locked)} is not this report’s. Open the
              report that has it, or make it this report’s plan.
            </p>
            <Button onClick={() => keepResults(locked)}>Use its plan and results</Button>
            <Button onClick={() => dismissOtherRun(locked)}>Leave them in their folder</Button>
          </section>
        ))}
    </>
  );
}
