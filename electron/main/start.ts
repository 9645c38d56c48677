// Opens the window with as little code as that takes.
import { app, BrowserWindow, Menu } from 'electron';
import { userPath } from '../host/git/search-path';
import { sendEvent } from './events';
import { openLaunchedFiles } from './launch';
import { installMenu } from './menu';
import { registerScheme, serveUi } from './protocol';
import { onRecentChange, recentReports } from './recent';
import { answerRequests } from './requests';
import { confineSessions, confineWindows } from './safety';
import { openWindow } from './window';
import { stopJobsOnQuit } from './workers';

function start(): void {
  // Without this, Electron would spend time building its default menu first.
  Menu.setApplicationMenu(null);
  registerScheme();
  confineSessions();
  confineWindows();
  answerRequests();
  stopJobsOnQuit();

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
