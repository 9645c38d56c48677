import { useState } from 'react';
import { formatCount, listOf, plural, sentences } from '../../../core/base';
import type { Running } from '../../../trial/agents/run-config';
import { BEFORE_A_CHECK, gapsIn } from '../../../trial/drafts/gaps';
import type { PlanGap } from '../../../trial/plan/findings';
import { heldOut, type Plan, shortHash } from '../../../trial/plan/plan';
import { isChecked } from '../../../trial/tasks/checked';
import { planGapWords } from '../../../trial/words/plan';
import { checkTimeWords } from '../../../trial/words/time-left';
import { Button } from '../../components/Button';
import { focusInvalidField } from '../../components/invalid-field';
import { checkTasks, stopChecking } from '../../store/checking';
import { editPlan } from '../../store/draft-plan';
import { drawTasks } from '../../store/draw-tasks';
import { usePlanning } from '../../store/planning';
import { useStore } from '../../store/store';
import { lockCurrentPlan } from '../../store/trial';
import { ConsentDialog } from '../shared/ConsentDialog';
import { focusCommands } from './CommandsCard';
import { StartRace } from './StartRace';

interface Props {
  plan: Plan;
  running: Running;
  wanted: number;
  /** What a race costs if no option stops. */
  mostCost: number | null;
  onReview: (task: string) => void;
}

interface Step {
  title: string;
  text: string;
  action: string;
  /** Null while something must be fixed first. */
  act: (() => void) | null;
  /** Another way on, beside the main one. */
  other?: { label: string; act: () => void } | false;
}

const first = (gaps: PlanGap[]) => `First ${listOf(gaps.map(planGapWords), 3)}.`;

function taskToMend(gap: PlanGap): string[] {
  if (gap.reason === 'namesNotInPrompt') return [gap.figures.task];
  return gap.reason === 'noPrompt' || gap.reason === 'flaggedPrompts' ? gap.figures.tasks : [];
}

/** A sum that was refused must not be passed over: the race would start with another. */
const onceValid = (act: () => void) => () => {
  if (!focusInvalidField(document.querySelector('.race-terms'))) act();
};

/** What the user is being asked to agree to: the check, or a race of this plan. */
type Asked = 'check' | Plan | null;

function useStep({ plan, running, wanted, onReview }: Props, ask: (what: Asked) => void): Step {
  const fewestTasks = useStore((state) => state.report.thresholds.fewestTrialTasks);
  const checking = usePlanning((state) => state.checking);
  const replaces = useStore((state) => state.report.trial.earlierLocks.at(-1)?.hash);
  if (checking)
    return {
      title: checking.isStopping ? 'Stopping the check' : 'Checking the tasks',
      text: checking.progress?.label ?? 'Starting',
      action: 'Stop, and keep what is checked',
      act: () => stopChecking(checking.job),
    };
  const gaps = gapsIn(plan);
  const tasks = heldOut(plan).flatMap(({ id, details }) => (details ? { id, ...details } : []));
  if (tasks.length === 0)
    return {
      title: 'Next: draw the tasks',
      text: 'They come from the history of your repository.',
      action: `Propose ${plan.race ? 'tasks' : plural(wanted, 'task')} from history`,
      act: () => void drawTasks(wanted, plan.seed),
    };
  const unchecked = tasks.filter((task) => !isChecked(task, running));
  if (unchecked.length > 0) {
    const blocking = gaps.filter(({ reason }) => BEFORE_A_CHECK.includes(reason));
    if (blocking.length > 0)
      return {
        title: 'Next: check the tasks',
        text: first(blocking),
        action: 'Go to the commands',
        act: focusCommands,
      };
    const stale = unchecked.filter(({ check }) => check).length;
    const why =
      stale > 0
        ? `A command changed, so ${plural(stale, 'task')} must be checked again.`
        : unchecked.length < tasks.length
          ? `${formatCount(unchecked.length)} of the ${plural(tasks.length, 'task')} still to check.`
          : 'Each must fail before its real change and pass after it. No model is used.';
    const checked = plan.tasks.filter(({ id }) => !unchecked.some((task) => task.id === id));
    return {
      title: 'Next: check the tasks',
      text: sentences(why, checkTimeWords(unchecked.length)),
      other: !!plan.race &&
        checked.length >= fewestTasks && {
          label: `Go on with the ${formatCount(checked.length)} checked`,
          act: () => editPlan({ tasks: checked }),
        },
      action: 'Check the tasks…',
      act: () => ask('check'),
    };
  }
  const toMend = new Set(gaps.flatMap(taskToMend));
  const toOpen = tasks.find(({ id }) => toMend.has(id))?.id;
  if (toOpen !== undefined) {
    const rest = plan.tasks.filter(({ id }) => !toMend.has(id));
    const canLock = gapsIn({ ...plan, tasks: rest }).length === 0;
    return {
      title: 'Next: review the prompts',
      text: `${formatCount(toMend.size)} of ${plural(tasks.length, 'prompt')} ${toMend.size === 1 ? 'is' : 'are'} flagged. A flagged task is left out unless you mend or accept it.`,
      action: 'Review the flagged prompts…',
      act: () => onReview(toOpen),
      other:
        canLock &&
        (plan.race
          ? { label: 'Leave them out and start…', act: onceValid(() => ask({ ...plan, tasks: rest })) }
          : {
              label: 'Leave them out and lock',
              act: () => {
                editPlan({ tasks: rest });
                lockCurrentPlan();
              },
            }),
    };
  }
  const isReady = gaps.length === 0;
  return {
    title: 'Next: lock the plan',
    text: sentences(
      isReady ? 'That fixes the tasks and the rule before anyone sees a result.' : first(gaps),
      replaces && `This will be a new plan, replacing ${shortHash(replaces)}.`,
    ),
    action: plan.race ? 'Lock and start the race…' : 'Lock the plan',
    act: isReady ? onceValid(plan.race ? () => ask(plan) : lockCurrentPlan) : null,
    other: isReady && !!plan.race && { label: 'Lock the plan', act: onceValid(lockCurrentPlan) },
  };
}

/** The one thing to do next. It stays in view, and its button keeps the focus from step to step. */
export function NextStep(props: Props) {
  const [asked, ask] = useState<Asked>(null);
  const checking = usePlanning((state) => state.checking);
  const { title, text, action, act, other } = useStep(props, ask);
  const { plan } = props;
  return (
    <section className="card toolbar next-step" aria-label="Next step">
      <div className="grow">
        <h2 aria-live="polite">{title}</h2>
        <p className="muted">{text}</p>
        {checking && <progress aria-label={title} value={checking.progress?.share ?? undefined} />}
      </div>
      {other && <Button onClick={other.act}>{other.label}</Button>}
      <Button primary={!checking} disabled={!act} onClick={() => act?.()}>
        {action}
      </Button>
      {asked !== null && asked !== 'check' && (
        <StartRace plan={asked} cost={props.mostCost} onClose={() => ask(null)} />
      )}
      {asked === 'check' && (
        <ConsentDialog
          title="Check the tasks?"
          plan={plan}
          asking={{ agents: false }}
          action="Run these commands"
          onAgree={(unsealed) => void checkTasks(plan, unsealed)}
          onClose={() => ask(null)}
        />
      )}
    </section>
  );
}
