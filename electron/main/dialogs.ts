import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron';
import type { Picked } from '../../app/bridge';
import { listOf } from '../../app/core/base';
import { BOARD_ENDINGS } from '../host/board-folder';
import { documentsFolder, lastFolder, rememberFolderOf } from './folders';
import { isReportPath } from './tickets';

const ALL_FILES = { name: 'All files', extensions: ['*'] };
const PROFILES = { name: 'Carryover profiles', extensions: ['json'] };
const REPORTS = { name: 'Carryover reports', extensions: ['carryover'] };

const OPEN: Record<Picked['kind'], OpenDialogOptions> = {
  board: {
    title: 'Add boards',
    properties: ['openFile', 'multiSelections'],
    filters: [{ name: 'Boards', extensions: BOARD_ENDINGS }, ALL_FILES],
  },
  'board-folder': { title: 'Add a folder of runs or boards', properties: ['openDirectory'] },
  runs: {
    title: 'Add a trial’s results',
    properties: ['openFile', 'multiSelections'],
    filters: [
      { name: 'Results', extensions: ['csv', 'tsv', 'xlsx', 'json', 'jsonl', 'ndjson', 'eval'] },
      ALL_FILES,
    ],
  },
  'runs-folder': {
    title: 'Choose a folder of results',
    properties: ['openDirectory', 'multiSelections', 'createDirectory'],
  },
  plan: {
    title: 'Open a locked plan',
    properties: ['openFile'],
    filters: [{ name: 'Carryover trial plans', extensions: ['json'] }, ALL_FILES],
  },
  report: {
    title: 'Open a report',
    properties: ['openFile'],
    filters: [{ ...REPORTS, extensions: ['carryover', 'html'] }, ALL_FILES],
  },
  prices: {
    title: 'Choose a price list',
    properties: ['openFile'],
    filters: [{ name: 'Price lists', extensions: ['json'] }, ALL_FILES],
  },
  repository: { title: 'Choose repositories', properties: ['openDirectory', 'multiSelections'] },
  profile: { title: 'Load a profile', properties: ['openFile'], filters: [PROFILES, ALL_FILES] },
};

export const PICK_KINDS = Object.keys(OPEN) as Picked['kind'][];

export async function askToOpen(window: BrowserWindow, kind: Picked['kind']): Promise<string[]> {
  const purpose = kind.replace(/-folder$/, '');
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    ...OPEN[kind],
    defaultPath: lastFolder(purpose),
  });
  if (canceled) return [];
  if (filePaths[0]) rememberFolderOf(filePaths[0], purpose);
  return filePaths;
}

export async function askForFolder(window: BrowserWindow, title: string): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title,
    properties: ['openDirectory', 'createDirectory'],
    defaultPath: lastFolder('export'),
  });
  return canceled ? null : (filePaths[0] ?? null);
}

export async function askWhereToSave(
  window: BrowserWindow,
  purpose: 'report' | 'profile' | 'export',
  { title, name, filter }: { title: string; name: string; filter: FileFilter },
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: join(lastFolder(purpose) ?? documentsFolder(), name),
    filters: [filter],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return null;
  rememberFolderOf(filePath, purpose);
  return filePath;
}

/** The label of the button that was chosen. The first is the default, and Escape chooses Cancel. */
async function ask(window: BrowserWindow, message: string, detail: string, buttons: string[]) {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message,
    detail,
    buttons: [...buttons, 'Cancel'],
    defaultId: 0,
    cancelId: buttons.length,
    noLink: true,
  });
  return buttons[response] ?? 'Cancel';
}

export async function askToSave(window: BrowserWindow, name: string): Promise<'save' | 'discard' | 'cancel'> {
  const answer = await ask(
    window,
    `Save the changes to “${name}”?`,
    'They will be lost if you don’t save them.',
    ['Save', 'Don’t Save'],
  );
  if (answer === 'Cancel') return 'cancel';
  return answer === 'Save' ? 'save' : 'discard';
}

export async function askToCloseAnyway(window: BrowserWindow): Promise<boolean> {
  const detail =
    'If you close it, Carryover will restore your unsaved work when it next opens, except perhaps the last few seconds.';
  return (await ask(window, 'The window is not responding.', detail, ['Close Anyway'])) !== 'Cancel';
}

export async function askToStopTrial(window: BrowserWindow): Promise<boolean> {
  const detail = 'Closing ends whatever is under way. What has finished is kept, and you can resume later.';
  return (await ask(window, 'A trial is running. Stop it?', detail, ['Stop and Close'])) !== 'Cancel';
}

export async function askAboutChangedFile(
  window: BrowserWindow,
  path: string,
): Promise<'save-as' | 'replace' | 'cancel'> {
  const answer = await ask(
    window,
    `“${basename(path)}” has changed on disk.`,
    'Something else has written to it since you opened or saved it. Replacing it loses those changes.',
    ['Save As…', 'Replace'],
  );
  if (answer === 'Cancel') return 'cancel';
  return answer === 'Replace' ? 'replace' : 'save-as';
}

export async function askToLoseWork(window: BrowserWindow, path: string, work: string[]): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `“${basename(path)}” holds work that this export does not.`,
    detail: `Replacing it loses ${listOf(work)}.`,
    buttons: ['Cancel', 'Replace'],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return response === 1;
}

export async function askToSaveReport(window: BrowserWindow, name: string): Promise<string | null> {
  const filePath = await askWhereToSave(window, 'report', {
    title: 'Save the report',
    name,
    filter: REPORTS,
  });
  if (filePath === null || isReportPath(filePath)) return filePath;
  // On Linux the dialog adds no extension, so it has not asked about overwriting the file that has one.
  const path = `${filePath}.carryover`;
  if (!existsSync(path)) return path;
  const answer = await ask(window, `Replace “${basename(path)}”?`, 'A file of that name is already there.', [
    'Replace',
  ]);
  return answer === 'Replace' ? path : null;
}

export const askToSaveProfile = (window: BrowserWindow, name: string): Promise<string | null> =>
  askWhereToSave(window, 'profile', {
    title: 'Save the profile',
    name: `${name.replace(/[^\p{L}\p{N}_-]+/gu, '-')}.profile.json`,
    filter: PROFILES,
  });
