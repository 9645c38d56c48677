import { plural } from '../../../core/base';
import type { Running } from '../../../trial/agents/run-config';
import type { Task, TaskDetails } from '../../../trial/plan/plan';
import { isChecked } from '../../../trial/tasks/checked';
import { useLinesToDraw } from '../../components/after-paint';
import { LinkButton } from '../../components/Button';
import { HorizontalScroll } from '../../components/HorizontalScroll';
import { Mark } from '../../components/Mark';
import { failureOf, usePlanning } from '../../store/planning';

function CheckState({ details, running }: { details: TaskDetails; running: Running }) {
  const hasFailed = usePlanning(({ dropped }) => failureOf(details, running, dropped) !== undefined);
  const isReplacement = usePlanning(({ replacements }) => replacements.includes(details.reference));
  if (isChecked(details, running))
    return <Mark kind="pass">{isReplacement ? 'Valid (replacement)' : 'Valid'}</Mark>;
  if (hasFailed) return <Mark kind="fail">Failed</Mark>;
  return details.check ? <Mark kind="caution">Check again</Mark> : <span className="muted">Not checked</span>;
}

function PromptLink({ id, details, onOpen }: { id: string; details: TaskDetails; onOpen: () => void }) {
  const isWarned = details.flags !== undefined;
  return (
    <LinkButton
      aria-label={`Prompt of ${id}${isWarned ? (details.accepted ? ', accepted' : ', flagged') : ''}`}
      onClick={onOpen}
    >
      {isWarned ? <Mark kind="caution">{details.accepted ? 'Accepted' : 'Flagged'}</Mark> : 'Prompt'}
    </LinkButton>
  );
}

interface Props {
  tasks: Task[];
  running: Running | undefined;
  onReview: (task: string) => void;
  onDrop: ((task: Task) => void) | undefined;
}

function TaskLine({ task, running, onReview, onDrop }: Omit<Props, 'tasks'> & { task: Task }) {
  const { id, part, details } = task;
  return (
    <tr>
      <th scope="row" className="nowrap">
        {id}
      </th>
      <td className="nowrap">{part === 'tuning' ? 'Tuning' : 'Held-out'}</td>
      <td className="task-title">
        {details?.title}
        {details && (
          <p className="small muted" title={details.testFiles.join('\n')}>
            {details.repository} {details.base.slice(0, 8)} → {details.reference.slice(0, 8)} ·{' '}
            {details.testFiles[0]}
            {details.testFiles.length > 1 && ` and ${details.testFiles.length - 1} more`}
          </p>
        )}
      </td>
      <td className="number">{details && plural(details.lines, 'line')}</td>
      {running && <td className="nowrap">{details && <CheckState details={details} running={running} />}</td>}
      <td className="number">
        {details?.prompt !== undefined && (
          <PromptLink id={id} details={details} onOpen={() => onReview(id)} />
        )}
      </td>
      <td className="number">
        {onDrop && (
          <LinkButton aria-label={`Drop ${id}`} onClick={() => onDrop(task)}>
            Drop
          </LinkButton>
        )}
      </td>
    </tr>
  );
}

export function TaskTable({ tasks, ...rest }: Props) {
  return (
    <HorizontalScroll>
      <table aria-label="Tasks">
        <tbody>
          {tasks.slice(0, useLinesToDraw(46)).map((task) => (
            <TaskLine key={task.id} task={task} {...rest} />
          ))}
        </tbody>
      </table>
    </HorizontalScroll>
  );
}
