import { homedir } from 'node:os';
import { join } from 'node:path';
import { productName } from '../../package.json';

function settingsFolder(): string {
  const given = (name: string) => [process.env[name]].find(Boolean);
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  if (process.platform === 'win32') return given('APPDATA') ?? join(homedir(), 'AppData', 'Roaming');
  return given('XDG_CONFIG_HOME') ?? join(homedir(), '.config');
}

/** The folder that Electron gives the window for the user's data, so that the two share the library's updates. */
export const userFolder = (): string => join(settingsFolder(), productName);
