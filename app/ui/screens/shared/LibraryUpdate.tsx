import { groupBy, listOf, plural, sentences } from '../../../core/base';
import { type LibraryUpdate, PRICES_ID } from '../../../core/model/library';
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
  const boardsIn = (some: readonly LibraryUpdate[]) => some.filter(({ id }) => id !== PRICES_ID).length;
  return (
    <Modal
      wide={failed.length > 0}
      title={
        boardsIn(updated) > 0
          ? `${plural(boardsIn(updated), 'board was', 'boards were')} updated`
          : updated.length > 0
            ? 'The list prices were updated'
            : 'No board was updated'
      }
      description={sentences(
        updated.length > 0 && `New figures, kept for later reports too: ${namesOf(updated)}.`,
        unchanged.length > 0 && `Unchanged: ${namesOf(unchanged)}.`,
        boardsIn(failed) > 0 &&
          `${plural(boardsIn(failed), 'board keeps its', 'boards keep their')} last figures.`,
        boardsIn(failed) < failed.length && 'The list prices stay as they were.',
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
