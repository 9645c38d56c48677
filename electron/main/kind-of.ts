import { stat } from 'node:fs/promises';
import type { Picked } from '../../app/bridge';
import { isPage } from '../../app/report/file/report';
import { looksLikeBoards } from '../host/board-folder';
import { readAsciiHead, readText } from '../host/files';
import { looksLikeRuns } from '../trial/files/runs-guess';
import { isReportPath } from './tickets';

/** Tells what a file or folder is from its contents. It returns null if they do not say. */
export async function kindOf(path: string): Promise<Picked['kind'] | null> {
  const stats = await stat(path).catch(() => null);
  if (stats?.isDirectory()) {
    if (await looksLikeRuns(path).catch(() => false)) return 'runs-folder';
    return (await looksLikeBoards(path).catch(() => false)) ? 'board-folder' : 'repository';
  }
  if (isReportPath(path)) return 'report';
  if (!stats?.isFile()) return null;
  const start = await readAsciiHead(path);
  if (/"format"\s*:\s*"carryover-profile"/.test(start)) return 'profile';
  if (/^\s*\{\s*"format"\s*:\s*"carryover-report"/.test(start)) return 'report';
  if (/"format"\s*:\s*"carryover-plan"/.test(start)) return 'plan';
  // A page may hold its report anywhere.
  if (isPage(start) && (await readText(path)).includes('carryover-report')) return 'report';
  return (await looksLikeRuns(path)) ? 'runs' : null;
}
