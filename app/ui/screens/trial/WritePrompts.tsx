import { useState } from 'react';
import { formatCount, plural } from '../../../core/base';
import { heldOut, type Plan } from '../../../trial/plan/plan';
import { isChecked } from '../../../trial/tasks/checked';
import { isWorthWriting } from '../../../trial/tasks/warnings';
import { writingCostWords } from '../../../trial/words/running';
import { Button } from '../../components/Button';
import { checkTasks } from '../../store/checking';
import { usePlanning } from '../../store/planning';
import { priceLists } from '../../store/run-limits';
import { ConsentDialog } from '../shared/ConsentDialog';

/** Offers today's agent to write the prompts that say too little. */
export function WritePrompts({ plan }: { plan: Plan }) {
  const [isAsking, setAsking] = useState(false);
  const isChecking = usePlanning((state) => state.checking !== null);
  const { running, baseline } = plan;
  const agent = running?.agents.find(({ candidate }) => candidate === baseline);
  const tasks = heldOut(plan).flatMap(({ details }) => details ?? []);
  const prompts = tasks.filter(isWorthWriting).length;
  if (!running || !agent || prompts === 0 || !tasks.every((task) => isChecked(task, running))) return null;
  const asking = { agents: false, writing: { agent, prompts }, ...priceLists() };
  return (
    <div className="toolbar">
      <p className="grow">
        {formatCount(prompts)} of {plural(tasks.length, 'prompt')} {prompts === 1 ? 'is' : 'are'} short or
        flagged. <span className="muted">{writingCostWords(asking.writing, asking)}</span>
      </p>
      <Button disabled={isChecking} onClick={() => setAsking(true)}>
        Have {baseline} write {prompts === 1 ? 'it' : 'them'}…
      </Button>
      {isAsking && (
        <ConsentDialog
          title={`Write ${plural(prompts, 'prompt')}?`}
          plan={plan}
          asking={asking}
          action="Write the prompts"
          onAgree={(unsealed) => void checkTasks(plan, unsealed, baseline)}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
