import { useEffect, useId, useState } from 'react';
import { withTask } from '../../../report/edits/draft-plan';
import type { Plan, TaskDetails } from '../../../trial/plan/plan';
import { needsReview, promptWarnings, withFlags } from '../../../trial/tasks/warnings';
import { promptWarningWords } from '../../../trial/words/task-checks';
import { Button } from '../../components/Button';
import { useDraftBox } from '../../components/draft';
import { CheckField } from '../../components/fields';
import { Mark } from '../../components/Mark';
import { Modal } from '../../components/Modal';
import { currentPlan, replacePlan } from '../../store/draft-plan';
import { usePlanning } from '../../store/planning';
import { commitTyping } from '../../store/typing';
import { ReferenceDiff } from '../shared/ReferenceDiff';

function PromptField({ task, isLocked }: { task: TaskDetails; isLocked: boolean }) {
  const id = useId();
  const { reference, prompt = '' } = task;
  const diff = usePlanning((state) => state.diffs[reference]);
  const save = (details: TaskDetails) => replacePlan(withTask(currentPlan(), details));
  const box = useDraftBox(prompt, (text) => {
    const edited = withFlags({ ...task, prompt: text }, diff ?? '');
    // Without the change, nothing shows that the prompt has stopped quoting it.
    const isUnproven = diff === undefined && task.flags?.includes('givesAway');
    save(isUnproven ? { ...task, prompt: text } : edited);
  });
  const warnings = promptWarnings({ ...task, prompt: box.value }, diff ?? '').map(promptWarningWords);
  return (
    <div className="field stacked">
      <label htmlFor={id}>Prompt</label>
      <textarea {...box} id={id} readOnly={isLocked} aria-describedby={`${id}-warnings`} />
      <ul id={`${id}-warnings`} className="stack" aria-label="Warnings">
        {warnings.map((warning) => (
          <li key={warning}>
            <Mark kind="caution">{warning}</Mark>
          </li>
        ))}
      </ul>
      {!isLocked && task.flags && (
        <div>
          <CheckField
            checked={task.accepted ?? false}
            onChange={(accepted) => save({ ...task, accepted: accepted || undefined })}
          >
            Keep this task as it is. <span className="muted">The verdict will count it as flagged.</span>
          </CheckField>
        </div>
      )}
    </div>
  );
}

interface Props {
  plan: Plan;
  /** The id of the task to begin with. */
  from: string;
  isLocked: boolean;
  onClose: () => void;
}

/** A prompt beside the change that it asks for. */
export function PromptReview({ plan, from, isLocked, onClose }: Props) {
  const all = plan.tasks.flatMap(({ id, details }) => (details?.prompt === undefined ? [] : { id, details }));
  // Begun at a flagged prompt, it shows only those that were flagged then, so that mending one does not hide it.
  const [flagged] = useState(() => all.filter(({ details }) => needsReview(details)).map(({ id }) => id));
  const tasks = flagged.includes(from) ? all.filter(({ id }) => flagged.includes(id)) : all;
  const [shown, setShown] = useState(from);
  const at = tasks.findIndex(({ id }) => id === shown);
  const task = tasks[at];
  const close = () => {
    commitTyping();
    onClose();
  };
  const move = (by: 1 | -1) => {
    commitTyping();
    const next = tasks[at + by];
    if (next) setShown(next.id);
    else if (by === 1) onClose();
  };
  useEffect(() => {
    // An undo may have removed the task under review.
    if (!task) onClose();
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      move(event.shiftKey ? -1 : 1);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  if (!task) return null;
  const isLast = at === tasks.length - 1;
  const control = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';
  return (
    <Modal
      wide
      title={`${flagged.includes(from) ? 'Flagged prompt' : 'Prompt'} ${at + 1} of ${tasks.length}: ${task.id}`}
      description={
        isLocked
          ? 'The prompts are under the lock.'
          : 'Could a colleague make this change from the prompt alone? Say what is wanted, and not how.'
      }
      onClose={close}
      actions={
        <>
          <p className="small muted grow">{control}+Enter for the next; with Shift, the previous.</p>
          {!isLast && <Button onClick={close}>Close</Button>}
          <Button disabled={at === 0} onClick={() => move(-1)}>
            Previous
          </Button>
          <Button primary onClick={() => move(1)}>
            {isLast ? 'Done' : 'Next'}
          </Button>
        </>
      }
    >
      <div className="prompt-review">
        <PromptField task={task.details} isLocked={isLocked} />
        <div className="field">
          <p className="small muted">The real change, which no candidate sees</p>
          <ReferenceDiff task={task.details} />
        </div>
      </div>
    </Modal>
  );
}
