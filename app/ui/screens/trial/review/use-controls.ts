import { useEffect } from 'react';
import type { StoreApi } from 'zustand';
import type { Session } from './session';

/** The most reading time that a kill can lose. */
const SAVE_EVERY_MS = 10_000;

function actionFor({ key, repeat, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent, session: Session) {
  const letter = key.toLowerCase();
  if (ctrlKey || metaKey || altKey) return letter === 'z' && !altKey && !shiftKey && !repeat && session.undo;
  if (key === 'ArrowRight' || key === 'ArrowLeft') return () => session.step(key === 'ArrowRight' ? 1 : -1);
  if (letter === 'n' || letter === 'p') return () => session.go(session.task + (letter === 'n' ? 1 : -1));
  if (/^[1-9]$/.test(key)) return () => session.go(session.task, Number(key) - 1);
  // A key that is held down must not judge patches that were never seen.
  if (repeat) return false;
  if (letter === 'a' || letter === 'r') return () => session.judge(letter === 'a');
  return letter === 'u' && session.undo;
}

/** Ties the session to the keyboard, and its clock to whether anybody is there. */
export function useControls(session: StoreApi<Session>): void {
  useEffect(() => {
    const { stir, rest, saveTime } = session.getState();
    const controller = new AbortController();
    const options = { signal: controller.signal, capture: true };
    for (const type of ['keydown', 'pointerdown', 'pointermove', 'wheel'])
      addEventListener(type, stir, options);
    addEventListener('focus', stir, { signal: controller.signal });
    addEventListener('blur', rest, { signal: controller.signal });
    document.addEventListener('visibilitychange', () => (document.hidden ? rest() : stir()), options);
    addEventListener(
      'keydown',
      (event) => {
        const action = actionFor(event, session.getState());
        if (!action) return;
        event.preventDefault();
        action();
      },
      options,
    );
    const timer = setInterval(saveTime, SAVE_EVERY_MS);
    return () => {
      controller.abort();
      clearInterval(timer);
      rest();
    };
  }, [session]);
}
