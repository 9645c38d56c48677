import { groupBy, listOf, plural, sentences } from '../../../core/base';
import type { LibraryUpdate } from '../../../core/model/library';
import { libraryAgeSentence } from '../../../core/words/library';
import { Button } from '../../components/Button';
import { Caution } from '../../components/Mark';
import { Modal } from '../../components/Modal';
import { today } from '../../store/document';
import { updateBoards, useLibrary, useLibraryState } from '../../store/library';

export function UpdateButton({ withReport = true }: { withReport?: boolean }) {
  const updating = useLibraryState((state) => state.updating);
  return (
    <Button disabled={updating} onClick={() => void updateBoards(withReport)}>
      Update boards
    </Button>
  );
}

/** Says that the library has aged, or that a kept update could not be read. */
export function LibraryNotices() {
  const entries = useLibrary();
  const aged = entries.length > 0 && libraryAgeSentence(entries, today());
  const notices = [...new Set(entries.flatMap(({ notice }) => notice ?? []))];
  return [...(aged ? [`${aged} Update boards gets the latest.`] : []), ...notices].map((notice) => (
    <Caution key={notice}>{notice}</Caution>
  ));
}

const namesOf = (updates: readonly LibraryUpdate[]) => listOf(updates.map(({ name }) => name));

export function UpdateDialog() {
  const updates = useLibraryState((state) => state.updates);
  if (!updates) return null;
  const updated = updates.filter(({ status }) => status === 'updated');
  const unchanged = updates.filter(({ status }) => status === 'unchanged');
  const failed = updates.filter((update) => update.status === 'failed');
  return (
    <Modal
      wide={failed.length > 0}
      title={
        updated.length > 0
          ? `${plural(updated.length, 'board was', 'boards were')} updated`
          : 'No board was updated'
      }
      description={sentences(
        updated.length > 0 && `New figures, kept for later reports too: ${namesOf(updated)}.`,
        unchanged.length > 0 && `Unchanged: ${namesOf(unchanged)}.`,
        failed.length > 0 && `${plural(failed.length, 'board keeps its', 'boards keep their')} last figures.`,
      )}
      onClose={() => useLibraryState.setState({ updates: null })}
    >
      {[...groupBy(failed, ({ why }) => why)].map(([why, boards]) => (
        <p key={why}>
          <strong>{namesOf(boards)}</strong> <span className="muted">{why}</span>
        </p>
      ))}
    </Modal>
  );
}
