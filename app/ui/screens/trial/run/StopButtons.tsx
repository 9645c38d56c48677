import { Button } from '../../../components/Button';
import type { Run } from '../../../store/run';
import { stopRun } from '../../../store/running';

/** A disabled button would drop the keyboard's focus, so these only say that they were heard. */
export function StopButtons({ run: { stopping } }: { run: Run }) {
  return (
    <>
      <Button
        title="Lets the attempts under way finish"
        aria-disabled={stopping !== null}
        onClick={() => stopRun('pause')}
      >
        Pause
      </Button>
      <Button
        title="Ends the attempts under way. Those that are done are kept."
        aria-disabled={stopping === 'cancel'}
        onClick={() => stopRun('cancel')}
      >
        Cancel
      </Button>
    </>
  );
}
