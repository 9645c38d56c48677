import { withSeenResults } from '../../report/edits/trial';
import { draftIn } from '../components/draft';
import { store, useStore } from './store';
import { isTyping } from './typing';

/**
 * Undoes or redoes text that has not taken effect, or else the report's last change.
 * A box's own history would bring back a value that the report no longer has.
 */
export function undoOrRedo(direction: 'undo' | 'redo'): void {
  const draft = draftIn(document.activeElement);
  if (draft?.travel(direction)) return;
  if (isTyping() && !draft) {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else reaches a field's own history.
    document.execCommand(direction);
    return;
  }
  // Ignore undo while a slide, a review or a file preview hides the report, since the user would not see the change.
  if (store().presenting || store().screen.name === 'review' || store().offers.length > 0) return;
  const history = useStore.temporal.getState();
  const left = store().report;
  history[direction]();
  // Recording the results that were seen must not add an undo step, or it could be undone too.
  history.pause();
  useStore.setState({ report: withSeenResults(left, store().report) });
  history.resume();
  const { screen, report, showHome } = store();
  if (screen.name === 'board' && !report.boards.some(({ id }) => id === screen.id)) showHome();
}

/**
 * Handles the undo and redo keys.
 * Otherwise Chromium would undo typing in a field that no longer has the focus.
 */
export function listenForUndo(): void {
  addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    const isOurs = (key === 'z' && (event.ctrlKey || event.metaKey)) || (key === 'y' && event.ctrlKey);
    if (!isOurs || event.altKey) return;
    event.preventDefault();
    undoOrRedo(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  });
}
