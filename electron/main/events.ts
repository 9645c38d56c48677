import type { BrowserWindow, WebContents } from 'electron';
import type { Events } from '../../app/bridge';

/** The messages queued for each window until its preload script listens. */
const queued = new WeakMap<WebContents, (() => void)[]>();

/** Queues events while the window has no page to receive them: at launch, and after a crash. */
export function queueUntilListening({ webContents }: BrowserWindow): void {
  const hold = () => queued.has(webContents) || queued.set(webContents, []);
  hold();
  webContents.on('render-process-gone', hold);
  webContents.ipc.on('listening', () => {
    const held = queued.get(webContents) ?? [];
    queued.delete(webContents);
    for (const send of held) send();
  });
}

export function sendEvent<E extends keyof Events>(window: BrowserWindow, event: E, payload: Events[E]): void {
  if (window.isDestroyed()) return;
  const { webContents } = window;
  const send = () => webContents.send(event, payload);
  const held = queued.get(webContents);
  if (held) held.push(send);
  else send();
}
