// The page decides whether the window closes, since only it knows of half-typed text.
// If it does not answer in time, main decides.
import { app, type BrowserWindow } from 'electron';
import { askToCloseAnyway } from './dialogs';
import { currentDocument, showDocument } from './document';
import { sendEvent } from './events';
import { isTrialUnderWay, stopTrialJobs } from './trial-jobs';

const PATIENCE_MS = 4000;

let quitting = false;
let askingAboutTrial = false;
let silence: NodeJS.Timeout | undefined;

// Delaying the window's closing cancels a quit, so this remembers to quit again once the window has closed.
app.on('before-quit', () => (quitting = true));

function stopWaiting(): void {
  clearTimeout(silence);
  silence = undefined;
}

function close(window: BrowserWindow): void {
  stopWaiting();
  if (!window.isDestroyed()) window.destroy();
  if (quitting) app.quit();
}

/**
 * Closes a window whose page does not answer, asking first if work is unsaved.
 * The recovery copy stays for the next launch.
 */
async function overrule(window: BrowserWindow): Promise<void> {
  if (!currentDocument().unsaved || (await askToCloseAnyway(window))) {
    close(window);
    return;
  }
  stopWaiting();
  quitting = false;
}

export async function answerClose(window: BrowserWindow, answer: 'wait' | 'close' | 'stay'): Promise<void> {
  stopWaiting();
  if (answer === 'stay') quitting = false;
  if (answer !== 'close') return;
  await showDocument(window, currentDocument().name, false);
  close(window);
}

function askPage(window: BrowserWindow): void {
  silence ??= setTimeout(() => void overrule(window), PATIENCE_MS);
  sendEvent(window, 'close', null);
}

/** The trial stops first, so that its results are in the report when the page asks whether to save. */
async function stopTrialThenAskPage(window: BrowserWindow): Promise<void> {
  if (askingAboutTrial) return;
  askingAboutTrial = true;
  const stopped = await stopTrialJobs(window).finally(() => (askingAboutTrial = false));
  if (stopped) askPage(window);
  else quitting = false;
}

export function guardClosing(window: BrowserWindow): void {
  window.on('close', (event) => {
    if (window.webContents.isCrashed()) return;
    event.preventDefault();
    if (isTrialUnderWay()) void stopTrialThenAskPage(window);
    else askPage(window);
  });
  window.on('closed', stopWaiting);
}
