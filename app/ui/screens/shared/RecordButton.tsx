import { Button } from '../../components/Button';
import { store } from '../../store/store';
import { commitTyping } from '../../store/typing';

function open(): void {
  commitTyping();
  store().showRecording(true);
}

export const RecordButton = ({ isPrimary = false }: { isPrimary?: boolean }) => (
  <Button primary={isPrimary} onClick={open}>
    Record the decision…
  </Button>
);
