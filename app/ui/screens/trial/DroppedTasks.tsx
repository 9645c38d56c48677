import { plural } from '../../../core/base';
import type { Running } from '../../../trial/agents/run-config';
import { dropWords } from '../../../trial/words/task-checks';
import { failureOf, usePlanning } from '../../store/planning';

/** The changes that failed their check, each opening to the end of its log. */
export function DroppedTasks({ running }: { running: Running }) {
  const all = usePlanning((state) => state.dropped);
  const dropped = all.filter(({ details }) => failureOf(details, running, all));
  if (dropped.length === 0) return null;
  return (
    <section className="stack dropped" aria-label="Failed the check">
      <h3>{plural(dropped.length, 'change')} failed the check</h3>
      {dropped.map(({ details, finding, log }) => (
        <details key={details.reference}>
          <summary>
            {details.title} <span className="muted">· {dropWords(finding)}</span>
          </summary>
          <pre className="check-log" tabIndex={0} role="group" aria-label="The end of its log">
            {log.trim() || 'The command printed nothing.'}
          </pre>
        </details>
      ))}
    </section>
  );
}
