import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Channels, Desktop, Events } from '../../app/bridge';
import { CHANNELS } from '../../app/bridge/channels';
import type { ImportedBoards } from '../../app/core/model/board';
import type { LibraryBoard } from '../../app/core/model/library';

const operation = <C extends keyof Channels>(channel: C) =>
  ((...args: unknown[]) => ipcRenderer.invoke(channel, ...args)) as Channels[C];

const listeners: { [E in keyof Events]: Set<(payload: Events[E]) => void> } = {
  progress: new Set(),
  run: new Set(),
  menu: new Set(),
  open: new Set(),
  recent: new Set(),
  close: new Set(),
};

/** Commands that arrive before the page listens are queued here. Progress and the list of recent reports are not. */
const waiting: { [E in keyof Events]?: Events[E][] } = { menu: [], open: [], close: [] };

function deliver<E extends keyof Events>(event: E, payload: Events[E]): void {
  if (listeners[event].size === 0) waiting[event]?.push(payload);
  listeners[event].forEach((listener) => listener(payload));
}

for (const event of Object.keys(listeners) as (keyof Events)[]) {
  ipcRenderer.on(event, (_event, payload: Events[typeof event]) => deliver(event, payload));
}
ipcRenderer.send('listening');

type AsText = 'readBoards' | 'libraryBoards';

const operations = Object.fromEntries(CHANNELS.map((name) => [name, operation(name)]));

const bridge: Omit<Desktop, AsText> & Pick<Channels, AsText> = {
  ...(operations as unknown as Channels),
  // Only a file that was really dropped has a path, so the page cannot name one of its own.
  pickDropped: (files) =>
    operation('pickDropped')(files.map((file) => webUtils.getPathForFile(file)).filter(Boolean)),
  on(event, listener) {
    listeners[event].add(listener);
    queueMicrotask(() => waiting[event]?.splice(0).forEach((payload) => deliver(event, payload)));
    return () => void listeners[event].delete(listener);
  },
};

/** This runs in the page, so it can use nothing else in this file. Parsing boards there saves copying them across. */
function expose(given: typeof bridge): void {
  const desktop: Desktop = {
    ...given,
    libraryBoards: async (ids) => JSON.parse(await given.libraryBoards(ids)) as LibraryBoard[],
    async readBoards(job, ticket, options = {}) {
      const outcome = await given.readBoards(job, ticket, options);
      if (outcome.status !== 'done') return outcome;
      return { status: 'done', value: JSON.parse(outcome.value) as ImportedBoards };
    },
  };
  Object.defineProperty(window, 'carryover', { value: Object.freeze(desktop) });
}

contextBridge.executeInMainWorld({ func: expose, args: [bridge] });
