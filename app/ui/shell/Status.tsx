import { Button } from '../components/Button';
import { Mark } from '../components/Mark';
import { desktop } from '../store/desktop';
import { store, useStore } from '../store/store';

const MARKS = { fault: 'fail', note: 'caution', done: 'pass' } as const;

/** Work in progress and messages, in a corner, so that the window stays usable. */
export function Status() {
  const jobs = useStore((state) => state.jobs);
  const messages = useStore((state) => state.messages);
  return (
    <section className="status stack" aria-label="Progress and messages" aria-live="polite">
      {jobs.map(({ id, title, progress }) => (
        <div key={id} className="toast">
          <div className="grow">
            <strong>{title}</strong>
            <progress aria-label={title} value={progress?.share ?? undefined} />
            <span className="muted">{progress?.label}</span>
          </div>
          <Button onClick={() => void desktop().cancel(id)}>Cancel</Button>
        </div>
      ))}
      {messages.map(({ id, kind, text, retry }) => (
        <div key={id} className="toast" role={kind === 'fault' ? 'alert' : undefined}>
          <p className="grow">
            <Mark kind={MARKS[kind]}>
              <span className="plain">{text}</span>
            </Mark>
          </p>
          {retry && (
            <Button
              onClick={() => {
                store().dismiss(id);
                retry();
              }}
            >
              Try again
            </Button>
          )}
          <Button onClick={() => store().dismiss(id)}>Dismiss</Button>
        </div>
      ))}
    </section>
  );
}
