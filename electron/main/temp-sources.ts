// Boards that are pasted or downloaded wait in private temporary files, so that workers read them like any other.
import { mkdtempSync, rmSync } from 'node:fs';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import type { Outcome, Picked } from '../../app/bridge';
import { InputError, type Progress } from '../../app/core/base';
import { readAddress } from '../host/address';
import { download } from '../host/download';
import type { Origin } from '../host/sources';
import { failure } from './failure';
import { fetchInApp } from './network';
import { issueTicket } from './tickets';
import { trackJob } from './workers';

const PASTED = 'Pasted table';

const origins = new Map<string, Origin>();
let folder: string | undefined;

export const originOf = (ticket: string): Origin | undefined => origins.get(ticket);

function makeFolder(): string {
  const made = mkdtempSync(join(tmpdir(), 'carryover-boards-'));
  app.once('quit', () => rmSync(made, { recursive: true, force: true, maxRetries: 3 }));
  return made;
}

async function keep(data: Uint8Array | string, origin: Origin, label: string): Promise<Picked> {
  try {
    folder ??= makeFolder();
    const path = join(await mkdtemp(join(folder, 'board-')), label);
    await writeFile(path, data, { mode: 0o600 });
    const picked = issueTicket(path, 'board');
    origins.set(picked.ticket, origin);
    return { ...picked, name: origin.fileName };
  } catch {
    // The system may have cleared the folder away.
    folder = undefined;
    throw new InputError({
      file: origin.name,
      problem: 'It could not be kept in the temporary folder.',
      remedy: 'Check that the disk has room, then try again.',
    });
  }
}

export const pickPasted = (html: string, text: string): Promise<Picked> =>
  keep(/<table\b/i.test(html) ? html : text, { name: PASTED, fileName: PASTED }, PASTED);

export function downloadBoard(
  id: string,
  text: string,
  onProgress: (progress: Progress) => void,
): Promise<Outcome<Picked>> {
  return trackJob<Picked>(id, async (signal) => {
    try {
      const address = readAddress(text);
      const bytes = await download(fetchInApp, address, { signal, onProgress });
      const origin = { name: address.shown, address: address.shown, fileName: address.fileName };
      return { status: 'done', value: await keep(bytes, origin, 'Download') };
    } catch (error) {
      return signal.aborted ? { status: 'cancelled' } : failure(error, 'Download');
    }
  });
}
