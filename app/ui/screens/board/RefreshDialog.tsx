import { Modal } from '../../components/Modal';
import { store, useStore } from '../../store/store';

function Bullets({ lines }: { lines: string[] }) {
  return (
    <ul className="bullets">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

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
            <button className="button" onClick={replace}>
              Replace it
            </button>
            <button className="button primary" onClick={close}>
              Keep the board
            </button>
          </>
        }
      >
        {changes.length > 0 && (
          <>
            <h3>What would change</h3>
            <Bullets lines={changes} />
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
      {changes.length > 0 && <Bullets lines={changes} />}
    </Modal>
  );
}
