import { isFields } from '../../base';
import type { DraftRow } from '../draft/draft';

export const MINI = 'mini-SWE-agent';

/** A board as SWE-bench's file holds it. */
export interface PublishedBoard {
  name: string;
  results: unknown[];
}

const NAME_PREFIX = /^mini-swe-agent \+ /i;
/** The start of a submission's id marks these rows in every edition of the file. */
const FOLDER = /^\d{8}_mini-v(\d+(?:\.\d+)*)?/;

const inFolder = ({ folder }: Record<string, unknown>) =>
  typeof folder === 'string' ? FOLDER.exec(folder) : null;

/** The model's part of a row's name. Older editions put the harness before it on Verified. */
export const withoutMini = (name: string): string => name.replace(NAME_PREFIX, '');

/** The version of mini-SWE-agent that ran a row, if it is stated; null for a row of another harness. */
export function miniRunOf(entry: Record<string, unknown>): { version: string | null } | null {
  const stated = entry['mini-swe-agent_version'];
  const version = (typeof stated === 'string' && stated.trim()) || (inFolder(entry)?.[1] ?? null);
  const named = entry.agent === MINI || NAME_PREFIX.test(String(entry.name));
  return version !== null || named || inFolder(entry) ? { version } : null;
}

/**
 * Since September 2026 the file has no bash-only board, and its rows are only in Verified.
 * They keep their ids there, so the board made from them follows on from the published one.
 */
export function withBashOnly(boards: PublishedBoard[]): PublishedBoard[] {
  const called = (wanted: string) => boards.find(({ name }) => name.trim().toLowerCase() === wanted);
  if (called('bash-only')) return boards;
  const results = (called('verified')?.results ?? [])
    .filter(isFields)
    .filter((entry) => inFolder(entry) !== null || entry.agent === MINI)
    .map((entry) => (typeof entry.name === 'string' ? { ...entry, name: withoutMini(entry.name) } : entry));
  return results.length > 0 ? [{ name: 'bash-only', results }, ...boards] : boards;
}

/** The publisher says that scores from before version 2 cannot be compared with later ones. */
export function doubtOlderVersions(rows: DraftRow[]): void {
  const major = ({ row }: DraftRow) => (row.harness === MINI ? parseInt(row.harnessSetting ?? '', 10) : NaN);
  if (!rows.some((row) => major(row) >= 2)) return;
  for (const { row, doubts } of rows.filter((row) => major(row) < 2))
    doubts.push({ reason: 'olderHarness', figures: { version: row.harnessSetting ?? '' } });
}
