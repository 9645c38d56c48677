import { setImmediate } from 'node:timers/promises';

const TURN_MS = 20;
let since = 0;

/**
 * Blocking calls go through many small files several times faster than promises do. A loop of them awaits this, so
 * that the window and the other attempts get their turn.
 */
export async function takeTurns(): Promise<void> {
  if (performance.now() - since < TURN_MS) return;
  await setImmediate();
  since = performance.now();
}
