import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import pLimit from 'p-limit';
import type { Outcome, ReadReport, ReportFile } from '../../app/bridge';
import { readFileBytes } from '../host/files';
import { sha256 } from '../host/hash';
import { askAboutChangedFile, askToSaveReport } from './dialogs';
import { rememberFolderOf } from './folders';
import { addRecent, forgetRecent, recentPaths } from './recent';
import { clearRecovery } from './recovery';
import { NO_TICKET, pathOf, reportFile, type Writable, writableOf } from './tickets';
import { runJob } from './workers';

let current = { name: 'Untitled', unsaved: false };

/** The report's name and whether it is unsaved, as the page last gave them. */
export const currentDocument = (): typeof current => current;

export async function showDocument(window: BrowserWindow, name: string, unsaved: boolean): Promise<void> {
  const wasUnsaved = current.unsaved;
  current = { name, unsaved };
  const isMac = process.platform === 'darwin';
  window.setTitle(isMac ? name : `${unsaved ? '• ' : ''}${name} — ${app.name}`);
  if (isMac) window.setDocumentEdited(unsaved);
  if (wasUnsaved && !unsaved) await clearRecovery();
}

const hashOnDisk = (path: string): Promise<string | null> => readFileBytes(path).then(sha256, () => null);

export async function readReport(id: string, ticket: string): Promise<Outcome<ReadReport>> {
  const path = pathOf(ticket);
  if (path === undefined) return NO_TICKET;
  if (recentPaths().includes(path) && !existsSync(path)) {
    forgetRecent(path);
    const message = `${basename(path)}: It has been moved or deleted, and is no longer listed as recent. If it was moved, open it from its new place.`;
    return { status: 'failed', message };
  }
  const seen = await hashOnDisk(path);
  const outcome = await runJob({ id, task: 'readReport', path });
  if (outcome.status !== 'done') return outcome;
  addRecent(path);
  rememberFolderOf(path, 'report');
  return { status: 'done', value: { json: outcome.value, file: reportFile(path, seen) } };
}

/** A name that every system allows. */
function suggestName(name: string): string {
  const stem = name.replace(/\.(carryover|html?|json)$/i, '').replace(/[\p{Cc}<>:"/\\|?*]+/gu, ' ');
  return `${stem.trim().slice(0, 80) || 'Untitled'}.carryover`;
}

/** The report's own file, unless it has none, or it has changed on disk and the user would keep it. */
async function pathToSave(window: BrowserWindow, own: Writable | null, name: string): Promise<string | null> {
  if (own) {
    const now = await hashOnDisk(own.path);
    const answer = now === null || now === own.seen ? 'replace' : await askAboutChangedFile(window, own.path);
    if (answer !== 'save-as') return answer === 'replace' ? own.path : null;
  }
  return askToSaveReport(window, suggestName(name));
}

// Saves run one at a time, so that a save does not mistake the previous one for an outside change.
const enqueue = pLimit(1);

export const saveReport = (
  window: BrowserWindow,
  json: string,
  ticket: string | null,
  name: string,
): Promise<Outcome<ReportFile>> =>
  enqueue(async () => {
    const own = ticket === null ? null : writableOf(ticket);
    if (own === undefined) return NO_TICKET;
    const path = await pathToSave(window, own, name);
    if (path === null) return { status: 'cancelled' };
    const outcome = await runJob({ id: randomUUID(), task: 'writeReport', path, json });
    if (outcome.status !== 'done') return outcome;
    const seen = await hashOnDisk(path);
    if (own?.path === path) own.seen = seen;
    addRecent(path);
    return { status: 'done', value: reportFile(path, seen) };
  });
