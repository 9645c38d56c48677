import { commandsFor, repositoriesOf } from '../../../report/edits/draft-plan';
import { NEW_RUNNING, type RepositoryCommands, type Running } from '../../../trial/agents/run-config';
import type { Plan } from '../../../trial/plan/plan';
import { LinkButton } from '../../components/Button';
import { NumberField } from '../../components/fields';
import { Card } from '../../components/layout';
import { editRunning } from '../../store/draft-plan';
import { guessMissingCommands } from '../../store/draw-tasks';
import { CommandField } from './CommandField';
import { SandboxFields } from './SandboxFields';

const MINUTES_IN_A_DAY = 1440;

export function CommandsCard({ plan, running }: { plan: Plan; running: Running }) {
  const all = repositoriesOf(plan).map((repository) => commandsFor(running, repository));
  const set = (own: RepositoryCommands, change: Partial<RepositoryCommands>) =>
    editRunning({ commands: all.map((each) => (each === own ? { ...own, ...change } : each)) });
  return (
    <Card label="Commands" title="3 How each attempt is graded">
      {all.map((own) => (
        <div key={own.repository} className="stack">
          <CommandField
            label={`Setup in ${own.repository}`}
            placeholder="What installs its dependencies, if any"
            value={own.setup}
            onChange={(setup) => set(own, { setup })}
          />
          <CommandField
            label={`Grading in ${own.repository}`}
            placeholder="What runs its tests, such as: pytest {tests}"
            value={own.grading}
            onChange={(grading) => set(own, { grading })}
          />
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
    </Card>
  );
}
