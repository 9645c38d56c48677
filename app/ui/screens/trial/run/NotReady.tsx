import type { Trial } from '../../../../trial/plan/trial';
import { Button } from '../../../components/Button';
import { Headline } from '../../../components/layout';
import { store } from '../../../store/store';

function reasonOf({ plan, lock }: Trial) {
  if (!plan)
    return {
      title: 'Nothing to run yet',
      text: 'Choose the candidates and the tasks, check the tasks, and lock the plan. Then Carryover can run it here.',
      action: 'Plan a trial',
      tab: 'plan' as const,
    };
  if (!lock)
    return {
      title: 'Lock the plan to run it',
      text: 'The plan is a draft. Locking it first shows that the tasks and the rule were fixed before anyone saw a result.',
      action: 'Go to the plan',
      tab: 'plan' as const,
    };
  return {
    title: 'This plan is for your own harness',
    text: 'Run its attempts there, and add the results here. To have Carryover run them, change the plan and give each candidate an agent.',
    action: 'Go to the results',
    tab: 'results' as const,
  };
}

/** Stands in for the run until the report holds a locked plan that Carryover can run. */
export function NotReady({ trial }: { trial: Trial }) {
  const { title, text, action, tab } = reasonOf(trial);
  return (
    <>
      <Headline title={title}>{text}</Headline>
      <div className="buttons">
        <Button primary onClick={() => store().show({ name: 'trial', tab })}>
          {action}
        </Button>
      </div>
    </>
  );
}
