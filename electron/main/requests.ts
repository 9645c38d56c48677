// Checks each request from the page, and hands it to its operation.
import { existsSync } from 'node:fs';
import { BrowserWindow, ipcMain, type IpcMainInvokeEvent } from 'electron';
import { CHANNELS } from '../../app/bridge/channels';
import type * as Operations from './operations';
import { isUiUrl } from './protocol';
import { recoveryCopy } from './user-data';

/** The window that asked, provided that the app's own page did the asking. */
function checkSender({ sender, senderFrame }: IpcMainInvokeEvent): BrowserWindow {
  const window = BrowserWindow.fromWebContents(sender);
  if (window && senderFrame === sender.mainFrame && isUiUrl(senderFrame.url)) return window;
  throw new Error("Refused: the request did not come from Carryover's page.");
}

/** Most of main's code. It loads at the first request that needs it. */
let loading: Promise<typeof Operations> | undefined;

export function answerRequests(): void {
  for (const channel of CHANNELS)
    ipcMain.handle(channel, async (event, ...given: unknown[]) => {
      const window = checkSender(event);
      // The first screen waits for this answer, which is mostly that there is nothing to recover.
      if (channel === 'recover' && !loading && !existsSync(recoveryCopy()))
        return { status: 'done', value: null };
      return (await (loading ??= import('./operations'))).operate(channel, window, given);
    });
}
