import { useState } from 'react';
import { commandsFor, repositoriesOf } from '../../../report/edits/draft-plan';
import {
  labelledCommands,
  NEW_RUNNING,
  type RepositoryCommands,
  type Running,
} from '../../../trial/agents/run-config';
import { BEFORE_A_CHECK, gapsIn } from '../../../trial/drafts/gaps';
import type { Plan } from '../../../trial/plan/plan';
import { LinkButton } from '../../components/Button';
import { NumberField } from '../../components/fields';
import { Card } from '../../components/layout';
import { editRunning } from '../../store/draft-plan';
import { guessMissingCommands } from '../../store/draw-tasks';
import { failureOf, usePlanning } from '../../store/planning';
import { CommandField } from './CommandField';
import { SandboxFields } from './SandboxFields';

const MINUTES_IN_A_DAY = 1440;

const PLACEHOLDERS = {
  setup: 'What installs its dependencies, if any',
  grading: 'What runs its tests, such as: pytest {tests}',
  suite: 'If empty, the grading command runs the other test files',
  typecheck: 'What checks its types, if anything',
};

/** Goes to the first repository's grading command, which follows its setup. */
export function focusCommands(): void {
  const card = document.querySelector('section[aria-label="Commands"]');
  card?.querySelector('details.folded')?.setAttribute('open', '');
  card?.querySelectorAll('textarea')[1]?.focus();
}

interface Props {
  plan: Plan;
  running: Running;
}

function CommandFields({ plan, running }: Props) {
  const all = repositoriesOf(plan).map((repository) => commandsFor(running, repository));
  const set = (own: RepositoryCommands, change: Partial<RepositoryCommands>) =>
    editRunning({ commands: all.map((each) => (each === own ? { ...own, ...change } : each)) });
  return (
    <>
      {all.map((own) => (
        <div key={own.repository} className="stack">
          {labelledCommands(own).map(({ field, label, command }) => (
            <CommandField
              key={field}
              label={`${label} in ${own.repository}`}
              placeholder={PLACEHOLDERS[field]}
              value={command}
              onChange={(text) => set(own, { [field]: text })}
            />
          ))}
        </div>
      ))}
      {all.length === 0 ? (
        <p className="muted">
          Once there are tasks, Carryover guesses from each repository’s files how to set it up and run its
          tests.
        </p>
      ) : (
        <p className="small muted">
          <code>{'{tests}'}</code> stands for a task’s test files. <code>{'{junit}'}</code> is where to write
          a JUnit report, so that unrelated failures do not count.{' '}
          {all.length > running.commands.length && (
            <LinkButton onClick={() => void guessMissingCommands()}>Guess the commands</LinkButton>
          )}
        </p>
      )}
      <NumberField
        layout="inline"
        label="Time limit"
        suffix="minutes per attempt"
        min={0.1}
        max={MINUTES_IN_A_DAY}
        value={Number((running.timeLimit / 60).toFixed(2))}
        onChange={(minutes) =>
          editRunning({ timeLimit: minutes === null ? NEW_RUNNING.timeLimit : Math.round(minutes * 60) })
        }
      />
      <SandboxFields running={running} />
    </>
  );
}

/** In a race the guessed commands are folded away, until one is missing or has failed a check. */
export function CommandsCard(props: Props) {
  const { plan, running } = props;
  const hasFailed = usePlanning(({ dropped }) =>
    plan.tasks.some(({ details }) => details && failureOf(details, running, dropped)),
  );
  const [isOpen, setOpen] = useState(false);
  const isNeeded = hasFailed || gapsIn(plan).some(({ reason }) => BEFORE_A_CHECK.includes(reason));
  if (isNeeded && !isOpen) setOpen(true);
  if (!plan.race)
    return (
      <Card label="Commands" title="3 How each attempt is graded">
        <CommandFields {...props} />
      </Card>
    );
  return (
    <section className="card" aria-label="Commands">
      <details className="folded" open={isOpen}>
        <summary>
          <h2>How each attempt is graded</h2>
        </summary>
        <div className="stack">
          <CommandFields {...props} />
        </div>
      </details>
    </section>
  );
}
