import { useState } from 'react';
import { listOf, plural } from '../../../core/base';
import { taskList } from '../../../report/brief/trial-sheets';
import { gapsIn } from '../../../trial/drafts/gaps';
import { type Plan, shortHash } from '../../../trial/plan/plan';
import { bareTasks } from '../../../trial/plan/trial';
import { hypothesisOf, LOCK_LIMITS, planGapWords } from '../../../trial/words/plan';
import { Button } from '../../components/Button';
import { CheckField, TextField } from '../../components/fields';
import { Card } from '../../components/layout';
import { editPlan } from '../../store/draft-plan';
import { lockCurrentPlan, saveCsv } from '../../store/trial';

export const HypothesisField = ({ plan }: { plan: Plan }) => (
  <TextField
    label="Hypothesis"
    placeholder={hypothesisOf({ ...plan, hypothesis: '' })}
    value={plan.hypothesis}
    onChange={(hypothesis) => editPlan({ hypothesis: hypothesis ?? '' })}
  />
);

/** The last step of a plan for the user's own harness. */
export function LockCard({ plan, replaces }: { plan: Plan; replaces: string | undefined }) {
  const gaps = gapsIn(plan).map(planGapWords);
  const bare = bareTasks(plan).length;
  const [acceptsBare, setAcceptsBare] = useState(false);
  return (
    <Card label="Lock" title="4 Lock it before anything runs">
      <div className="form">
        <TextField
          label="Harness"
          placeholder="Its name, version and settings"
          value={plan.harness}
          onChange={(harness) => editPlan({ harness: harness ?? '' })}
        />
        <TextField
          label="Grading command"
          placeholder="What decides a pass, such as: npm test"
          value={plan.grading}
          onChange={(grading) => editPlan({ grading: grading ?? '' })}
        />
      </div>
      <HypothesisField plan={plan} />
      {bare > 0 && (
        <CheckField checked={acceptsBare} onChange={setAcceptsBare}>
          Lock it although {plural(bare, 'task has', 'tasks have')} only an id, and no commit to start from.{' '}
          <span className="muted">
            A shared copy leaves the commits out. Open the author’s own file, or draw other tasks.
          </span>
        </CheckField>
      )}
      <div className="toolbar">
        <p className="muted grow">
          {gaps.length > 0 ? `First ${listOf(gaps)}.` : LOCK_LIMITS}{' '}
          {replaces && `This will be a new plan, replacing ${shortHash(replaces)}.`}
        </p>
        <Button disabled={plan.tasks.length === 0} onClick={() => saveCsv('trial-tasks', taskList(plan))}>
          Export the task list…
        </Button>
        <Button primary disabled={gaps.length > 0 || (bare > 0 && !acceptsBare)} onClick={lockCurrentPlan}>
          Lock the plan
        </Button>
      </div>
    </Card>
  );
}
