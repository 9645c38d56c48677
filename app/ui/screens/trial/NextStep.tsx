import { useState } from 'react';
import { formatCount, listOf, plural, sentences } from '../../../core/base';
import type { Running } from '../../../trial/agents/run-config';
import { gapsIn } from '../../../trial/drafts/gaps';
import type { PlanGap } from '../../../trial/plan/findings';
import { heldOut, type Plan, shortHash } from '../../../trial/plan/plan';
import { isChecked } from '../../../trial/tasks/checked';
import { planGapWords } from '../../../trial/words/plan';
import { Button } from '../../components/Button';
import { checkTasks, stopChecking } from '../../store/checking';
import { editPlan } from '../../store/draft-plan';
import { drawTasks } from '../../store/draw-tasks';
import { usePlanning } from '../../store/planning';
import { useStore } from '../../store/store';
import { lockCurrentPlan } from '../../store/trial';
import { ConsentDialog } from '../shared/ConsentDialog';

interface Props {
  plan: Plan;
  running: Running;
  wanted: number;
  onReview: (task: string) => void;
}

interface Step {
  title: string;
  text: string;
  action: string;
  /** Null while something must be fixed first. */
  act: (() => void) | null;
  /** Locks the plan without the tasks that this step is about. */
  skip?: () => void;
}

const BEFORE_A_CHECK: readonly PlanGap['reason'][] = ['noGradingIn', 'keyInCommand'];
const first = (gaps: PlanGap[]) => `First ${listOf(gaps.map(planGapWords), 3)}.`;

function taskToMend(gap: PlanGap): string[] {
  if (gap.reason === 'namesNotInPrompt') return [gap.figures.task];
  return gap.reason === 'noPrompt' || gap.reason === 'flaggedPrompts' ? gap.figures.tasks : [];
}

function useStep({ plan, running, wanted, onReview }: Props, askConsent: () => void): Step {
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
      action: `Propose ${plural(wanted, 'task')} from history`,
      act: () => void drawTasks(wanted, plan.seed),
    };
  const unchecked = tasks.filter((task) => !isChecked(task, running));
  if (unchecked.length > 0) {
    const blocking = gaps.filter(({ reason }) => BEFORE_A_CHECK.includes(reason));
    const stale = unchecked.filter(({ check }) => check).length;
    const why =
      stale > 0
        ? `A command changed, so ${plural(stale, 'task')} must be checked again.`
        : unchecked.length < tasks.length
          ? `${formatCount(unchecked.length)} of the ${plural(tasks.length, 'task')} still to check.`
          : 'Each must fail before its real change and pass after it. No model is used.';
    return {
      title: 'Next: check the tasks',
      text: blocking.length > 0 ? first(blocking) : why,
      action: 'Check the tasks…',
      act: blocking.length > 0 ? null : askConsent,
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
      skip: canLock
        ? () => {
            editPlan({ tasks: rest });
            lockCurrentPlan();
          }
        : undefined,
    };
  }
  return {
    title: 'Next: lock the plan',
    text: sentences(
      gaps.length > 0 ? first(gaps) : 'That fixes the tasks and the rule before anyone sees a result.',
      replaces && `This will be a new plan, replacing ${shortHash(replaces)}.`,
    ),
    action: 'Lock the plan',
    act: gaps.length > 0 ? null : lockCurrentPlan,
  };
}

/** The one thing to do next. It stays in view, and its button keeps the focus from step to step. */
export function NextStep(props: Props) {
  const [isAsking, setAsking] = useState(false);
  const checking = usePlanning((state) => state.checking);
  const { title, text, action, act, skip } = useStep(props, () => setAsking(true));
  const { plan } = props;
  return (
    <section className="card toolbar next-step" aria-label="Next step">
      <div className="grow">
        <h2 aria-live="polite">{title}</h2>
        <p className="muted">{text}</p>
        {checking && <progress aria-label={title} value={checking.progress?.share ?? undefined} />}
      </div>
      {skip && <Button onClick={skip}>Leave them out and lock</Button>}
      <Button primary={!checking} disabled={!act} onClick={() => act?.()}>
        {action}
      </Button>
      {isAsking && (
        <ConsentDialog
          title="Check the tasks?"
          plan={plan}
          asking={{ agents: false }}
          action="Run these commands"
          onAgree={(unsealed) => void checkTasks(plan, unsealed)}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}
