// The folder where each kind of dialog was last used. Electron's dialogs do not remember it.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { settingsFile } from './settings-file';

const Folders = z.array(z.object({ purpose: z.string(), folder: z.string() }));
const file = settingsFile('folders.json', (json) => Folders.parse(json));

/** Newest first. */
const remembered = () => file.read() ?? [];

/** The last folder for this purpose that is still there, or else the last for any. */
export function lastFolder(purpose: string): string | undefined {
  const known = remembered().filter(({ folder }) => existsSync(folder));
  return (known.find((each) => each.purpose === purpose) ?? known[0])?.folder;
}

export function rememberFolderOf(path: string, purpose: string): void {
  const others = remembered().filter((each) => each.purpose !== purpose);
  file.write([{ purpose, folder: dirname(path) }, ...others]);
}

/** Where the first file is saved. The working folder may be anywhere, even inside the app. */
export function documentsFolder(): string {
  try {
    return [app.getPath('documents')].find((folder) => existsSync(folder)) ?? app.getPath('home');
  } catch {
    return app.getPath('home');
  }
}
