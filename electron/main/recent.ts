import { basename, dirname } from 'node:path';
import type { RecentReport } from '../../app/bridge';
import { settingsFile } from './settings-file';
import { issueTicket } from './tickets';

const MOST = 8;
const file = settingsFile('recent.json', (json) =>
  (json as unknown[]).filter((path) => typeof path === 'string'),
);
const listeners: (() => void)[] = [];

/** Newest first. */
export const recentPaths = (): string[] => file.read() ?? [];

function keep(paths: string[]): void {
  file.write(paths.slice(0, MOST));
  for (const listener of listeners) listener();
}

const without = (path: string) => recentPaths().filter((each) => each !== path);

export const addRecent = (path: string): void => keep([path, ...without(path)]);
export const forgetRecent = (path: string): void => keep(without(path));
export const clearRecent = (): void => keep([]);
export const onRecentChange = (listener: () => void): void => void listeners.push(listener);

export const recentReports = (): RecentReport[] =>
  recentPaths().map((path) => ({ ...issueTicket(path, 'report'), folder: basename(dirname(path)) }));
