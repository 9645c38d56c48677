import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import type { Picked } from '../../app/bridge';
import { sendEvent } from './events';
import { pickPaths } from './pick-paths';
import { openWindow } from './window';

export async function openPaths(paths: readonly string[], kind?: Picked['kind']): Promise<void> {
  await app.whenReady();
  const window = openWindow();
  if (window.isMinimized()) window.restore();
  window.focus();
  if (paths.length > 0) sendEvent(window, 'open', await pickPaths(paths, kind));
}

/** Linux file managers pass file URLs. Run from source, Electron is also given the app's own folder. */
function pathsIn(argv: readonly string[], folder: string): string[] {
  return argv
    .slice(1)
    .filter((argument) => argument !== '' && !argument.startsWith('-'))
    .slice(process.defaultApp ? 1 : 0)
    .map((argument) =>
      argument.startsWith('file:///') ? fileURLToPath(argument) : resolve(folder, argument),
    )
    .filter((path) => path !== app.getAppPath());
}

async function openArguments(argv: readonly string[], folder: string): Promise<void> {
  const paths = pathsIn(argv, folder);
  await app.whenReady();
  if (argv.includes('--example')) sendEvent(openWindow(), 'menu', 'open-example');
  await openPaths(paths);
}

/** Opens what this launch, a later launch or the Finder names. Must run before the app is ready. */
export function openLaunchedFiles(): void {
  app.on('second-instance', (_event, argv, folder) => void openArguments(argv, folder));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void openPaths([path]);
  });
  void openArguments(process.argv, process.cwd());
}
