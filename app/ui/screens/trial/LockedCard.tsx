import { blankSheet, taskList } from '../../../report/brief/trial-sheets';
import { planAgain } from '../../../report/edits/rounds';
import type { LockedPlan } from '../../../trial/plan/plan';
import type { Trial } from '../../../trial/plan/trial';
import { LOCK_LIMITS, planLines } from '../../../trial/words/plan';
import { Button, LinkButton } from '../../components/Button';
import { Bullets } from '../../components/layout';
import { Mark } from '../../components/Mark';
import { snapshot, store } from '../../store/store';
import { exportHarbor, isSharedPlan, saveCsv, savePlanFile } from '../../store/trial';

export function LockedCard({ locked, trial }: { locked: LockedPlan; trial: Trial }) {
  const bare = isSharedPlan(locked);
  const { running, race } = locked.plan;
  return (
    <section className="card stack" aria-label="The locked plan">
      <Bullets items={planLines(locked.plan, trial)} />
      <Mark kind="caution">{LOCK_LIMITS}</Mark>
      {bare && (
        <p>This copy keeps only the tasks’ ids. For their details and commands, open the plan’s own file.</p>
      )}
      <div className="buttons">
        {running && (
          <Button primary onClick={() => store().show({ name: 'trial', tab: 'run' })}>
            Go to the run
          </Button>
        )}
        <Button primary={!running} disabled={bare} onClick={() => savePlanFile(locked)}>
          Save the plan’s file…
        </Button>
        <Button disabled={bare} onClick={() => saveCsv('trial-tasks', taskList(locked.plan))}>
          Export the task list…
        </Button>
        {running && (
          <Button disabled={bare} onClick={() => void exportHarbor(locked)}>
            Export for Harbor…
          </Button>
        )}
        {!race && (
          <Button onClick={() => saveCsv('trial-results', blankSheet(locked))}>
            Export a blank results sheet…
          </Button>
        )}
        <LinkButton onClick={() => store().edit(() => planAgain(snapshot()))}>
          Change it, as a new plan
        </LinkButton>
      </div>
      {trial.runs.length > 0 && (
        <p className="small muted">
          A new plan starts with no results. These stay in the report, as a closed round.
        </p>
      )}
    </section>
  );
}
