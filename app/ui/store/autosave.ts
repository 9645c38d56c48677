import { desktop } from './desktop';
import { documentName, isUnsaved, writeAsJson } from './document';
import { firstPaint } from './first-paint';
import { snapshot, store, useStore } from './store';
import { typedText, watchTyping } from './typing';

const DELAY_MS = 1000;
const RETRY_MS = 5000;

const hasWork = () => isUnsaved(store()) || typedText() !== undefined;

/** Keeps the window's title and the recovery copy in step with the report, and with the text being typed. */
export function startAutosave(): void {
  let timer: number | undefined;
  let isFailing = false;

  async function keep() {
    const outcome = hasWork()
      ? await writeAsJson({ ...snapshot(), typing: typedText() }, (json) =>
          desktop().keepRecovery(json, store().file),
        )
      : null;
    const wasFailing = isFailing;
    isFailing = outcome?.status === 'failed';
    if (outcome?.status !== 'failed') {
      if (wasFailing) store().retract('recovery');
      return;
    }
    keepAfter(RETRY_MS);
    if (wasFailing) return;
    store().say({
      kind: 'fault',
      about: 'recovery',
      lasts: true,
      text: `The recovery copy could not be written, so save your work soon. ${outcome.message}`,
    });
  }

  // Later edits do not restart the timer, or someone who keeps editing would never get a recovery copy.
  function keepAfter(delay: number) {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      requestIdleCallback(() => void keep(), { timeout: DELAY_MS });
    }, delay);
  }

  function follow() {
    const [name, unsaved] = [documentName(store()), hasWork()];
    void firstPaint().then(() => desktop().showDocument(name, unsaved));
    keepAfter(DELAY_MS);
  }

  follow();
  const lookAtTyping = watchTyping(follow);
  useStore.subscribe((now, before) => {
    if (now.report !== before.report || now.kept !== before.kept) follow();
    lookAtTyping();
  });
}
