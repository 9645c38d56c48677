import { app, BrowserWindow, Menu, ipcMain, type IpcMainInvokeEvent } from 'electron';
import { z } from 'zod';
import { userPath } from '../host/git/search-path';
import { noticeQuitting } from './closing';
import { sendEvent } from './events';
import type { Handler } from './handler';
import { openLaunchedFiles } from './launch';
import { installMenu } from './menu';
import { OPERATIONS } from './operations';
import { isUiUrl, registerScheme, serveUi } from './protocol';
import { onRecentChange, recentReports } from './recent';
import { confineSessions, confineWindows } from './safety';
import { openWindow } from './window';
import { stopJobsOnQuit } from './workers';

/** The window that asked, provided that the app's own page did the asking. */
function checkSender({ sender, senderFrame }: IpcMainInvokeEvent): BrowserWindow {
  const window = BrowserWindow.fromWebContents(sender);
  if (window && senderFrame === sender.mainFrame && isUiUrl(senderFrame.url)) return window;
  throw new Error("Refused: the request did not come from Carryover's page.");
}

function answerOperations(): void {
  // The table's type ties each schema to its own handler; a loop cannot see that.
  const handlers = Object.entries(OPERATIONS) as [string, Handler<unknown[], unknown>][];
  for (const [channel, { args, run }] of handlers) {
    ipcMain.handle(channel, (event, ...given: unknown[]) => {
      const window = checkSender(event);
      const parsed = args.safeParse(given);
      if (!parsed.success) throw new Error(`Refused: invalid arguments.\n${z.prettifyError(parsed.error)}`);
      return run(window, ...parsed.data);
    });
  }
}

function start(): void {
  // Without this, Electron would spend time building its default menu first.
  Menu.setApplicationMenu(null);
  registerScheme();
  confineSessions();
  confineWindows();
  answerOperations();
  stopJobsOnQuit();
  noticeQuitting();

  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  onRecentChange(() => {
    installMenu();
    for (const window of BrowserWindow.getAllWindows()) sendEvent(window, 'recent', recentReports());
  });

  void app.whenReady().then(() => {
    serveUi();
    installMenu();
    openWindow();
    app.on('activate', openWindow);
    // The shell is asked after the launch and before the first scan, so that it delays neither.
    setTimeout(() => void userPath(), 1500);
  });
  openLaunchedFiles();
}

// A second instance hands its files to the first, which alone keeps the recovery copy.
if (app.requestSingleInstanceLock()) start();
else app.quit();
