import { useState } from 'react';
import { formatCount, plural } from '../../../core/base';
import { setShareTasks } from '../../../report/edits/trial';
import { heldOut, type Plan, RACE, type Task } from '../../../trial/plan/plan';
import type { Trial } from '../../../trial/plan/trial';
import { isChecked } from '../../../trial/tasks/checked';
import { landedSince } from '../../../trial/tasks/reach';
import { Button, LinkButton } from '../../components/Button';
import { CheckField, CountField, DayField, TextField } from '../../components/fields';
import { editPlan } from '../../store/draft-plan';
import { canDrawUnasked, drawTasks } from '../../store/draw-tasks';
import { usePlanning } from '../../store/planning';
import { store } from '../../store/store';
import { DroppedTasks } from './DroppedTasks';
import { TaskTable } from './TaskTable';
import { WritePrompts } from './WritePrompts';

const FIRST_TASKS = 8;

const idsIn = (typed: string) => [...new Set(typed.split(',').map((id) => id.trim()))].filter(Boolean);
const ownTask = (id: string): Task => ({ id, part: 'held-out', details: null });

interface Props {
  plan: Plan;
  trial: Trial;
  wanted: number;
  onWanted: (tasks: number | null) => void;
  onDrawn: () => void;
  onReview: (task: string) => void;
}

export function TasksCard({ plan, trial, wanted, onWanted, onDrawn, onReview }: Props) {
  const [all, setAll] = useState(false);
  const { tasks, seed, running, race } = plan;
  const firstTasks = race ? 0 : FIRST_TASKS;
  const notes = usePlanning((state) => state.drawn?.notes);
  const open = trial.lock === null && !plan.kept;
  const deciding = heldOut(plan).length;
  const draw = (next: number) => void drawTasks(wanted, next).then(onDrawn);
  const setSince = (since: string | null) => {
    const isRecent = ({ details }: Task) => !details || landedSince([details], since ?? '').length > 0;
    editPlan({ since: since ?? undefined, tasks: tasks.filter(isRecent) });
    if (canDrawUnasked()) draw(seed);
  };
  const drop = (task: Task) => {
    usePlanning.setState(({ declined }) => ({ declined: declined.concat(task.details?.reference ?? []) }));
    editPlan({ tasks: tasks.filter((each) => each !== task) });
  };
  const holding = tasks.filter(({ details }) => running && details && isChecked(details, running)).length;
  const tuning = tasks.length - deciding;
  const counts = running
    ? `${formatCount(deciding)}${race ? '' : ' held-out'}${tuning > 0 ? ` and ${formatCount(tuning)} for tuning` : ''}, ${holding === tasks.length ? 'all' : holding > 0 ? formatCount(holding) : 'none'} checked`
    : `${formatCount(deciding)} held-out, which alone decide, and ${formatCount(tuning)} for tuning the harness`;
  const taken = (id: string) =>
    tasks.some((task) => task.id === id) ? 'A task has that id already.' : undefined;
  return (
    <section className="card stack" aria-label="Tasks">
      <div className="toolbar">
        <h2 className="grow">
          {open && !race && (running ? '4 ' : '3 ')}Tasks{tasks.length > 0 && `: ${counts}`}
        </h2>
        {open && race && (
          <CountField
            layout="inline"
            label="At most"
            max={RACE.mostAttempts}
            value={wanted}
            onChange={onWanted}
          />
        )}
        {open && (
          <DayField layout="inline" label="Changes since" value={plan.since ?? null} onChange={setSince} />
        )}
        {open && tasks.length > 0 && (
          <LinkButton onClick={() => draw(seed + 1)}>Draw other tasks (seed {seed + 1})</LinkButton>
        )}
        {open && !race && deciding !== wanted && !(running && deciding === 0) && (
          <Button primary={!running} onClick={() => draw(seed)}>
            Propose {plural(wanted, 'task')} from history
          </Button>
        )}
      </div>
      {open && notes && notes.length > 0 && (
        <p className="small muted" role="status">
          {notes.join(' ')}
        </p>
      )}
      {open && <WritePrompts plan={plan} />}
      {open && running && <DroppedTasks running={running} />}
      {tasks.length === 0 ? (
        <p className="muted">
          Merged changes that touch both source and tests, sampled to match your profile. A candidate starts
          at the base commit, and must pass the change’s tests without breaking others.
        </p>
      ) : (
        (all || !race) && (
          <TaskTable
            tasks={tasks.slice(0, all ? undefined : firstTasks)}
            running={running}
            onReview={onReview}
            onDrop={open ? drop : undefined}
          />
        )
      )}
      {tasks.length > firstTasks && (
        <LinkButton onClick={() => setAll(!all)}>
          {race
            ? `${all ? 'Hide' : 'Show'} the tasks`
            : all
              ? 'Show fewer'
              : `Show the other ${formatCount(tasks.length - FIRST_TASKS)}`}
        </LinkButton>
      )}
      {open && !running && (
        <TextField
          label="Add held-out tasks of your own"
          placeholder="The ids that your results will use, with commas; then Enter"
          value={null}
          check={(ids) => idsIn(ids).map(taken).find(Boolean)}
          onChange={(ids) => editPlan({ tasks: [...idsIn(ids ?? '').map(ownTask), ...tasks] })}
        />
      )}
      {(all || !race) && tasks.some(({ details }) => details) && (
        <CheckField
          checked={trial.shareTasks}
          onChange={(shareTasks) => store().edit(setShareTasks, shareTasks)}
        >
          Put these titles, commits
          {running ? ', file names, prompts, commands and instruction files' : ' and file names'} in exports
          and copies to share.{' '}
          <span className="muted">Otherwise they have only the ids. Your own file keeps everything.</span>
        </CheckField>
      )}
    </section>
  );
}
