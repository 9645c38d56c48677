import { Button } from '../../components/Button';
import { Bullets } from '../../components/layout';
import { Modal } from '../../components/Modal';
import { store, useStore } from '../../store/store';

const close = () => store().showRefresh(null);

export function RefreshDialog() {
  const refresh = useStore((state) => state.refresh);
  if (!refresh) return null;
  const { name, changes, ask } = refresh;
  if (ask) {
    const replace = () => {
      ask.accept();
      close();
    };
    return (
      <Modal
        wide
        title={`Replace ${name} with ${ask.file}?`}
        description={ask.doubts.join(' ')}
        onClose={close}
        actions={
          <>
            <Button onClick={replace}>Replace it</Button>
            <Button primary onClick={close}>
              Keep the board
            </Button>
          </>
        }
      >
        {changes.length > 0 && (
          <>
            <h3>What would change</h3>
            <Bullets items={changes} />
          </>
        )}
      </Modal>
    );
  }
  return (
    <Modal
      wide={changes.length > 0}
      title={changes.length > 0 ? `What changed on ${name}` : `Nothing changed on ${name}`}
      description={
        changes.length > 0
          ? 'Your candidates and other choices are kept. Undo restores the earlier rows.'
          : 'No row has changed.'
      }
      onClose={close}
    >
      {changes.length > 0 && <Bullets items={changes} />}
    </Modal>
  );
}
