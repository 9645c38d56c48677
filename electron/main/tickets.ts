import { basename } from 'node:path';
import type { Outcome, Picked, ReportFile } from '../../app/bridge';

const paths = new Map<string, string>();

/** The window can reach only what the user chose, because it never names a path. */
export function issueTicket(path: string, kind: Picked['kind']): Picked {
  const ticket = crypto.randomUUID();
  paths.set(ticket, path);
  return { ticket, name: basename(path) || path, kind };
}

export const pathOf = (ticket: string): string | undefined => paths.get(ticket);

export const NO_TICKET: Outcome<never> = { status: 'failed', message: 'Choose the file or folder again.' };

export const isReportPath = (path: string): boolean => /\.carryover$/i.test(path);

export interface Writable {
  path: string;
  /** The hash of what the file held when it was last opened or saved; null if that is not known. */
  seen: string | null;
}

const writable = new Map<string, Writable>();

/**
 * Lets Save write to a report that was opened or saved.
 * It may write to no other file, and never over an exported page.
 */
export function reportFile(path: string, seen: string | null): ReportFile {
  const ticket = isReportPath(path) ? crypto.randomUUID() : null;
  if (ticket) writable.set(ticket, { path, seen });
  return { name: basename(path), ticket };
}

export const writableOf = (ticket: string): Writable | undefined => writable.get(ticket);
