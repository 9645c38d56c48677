import { basename } from 'node:path';
import type { Outcome } from '../../app/bridge';
import { InputError } from '../../app/core/base';

/** Words an error for the window, with file names but no paths. If it is a bug, its stack goes to the terminal. */
export function failure(error: unknown, path: string): Outcome<never> {
  const name = basename(path) || path;
  if (error instanceof InputError) {
    const file = error.fault.file === path ? name : error.fault.file;
    return { status: 'failed', message: new InputError({ ...error.fault, file }).message };
  }
  console.error(error);
  return {
    status: 'failed',
    message: `${name}: Carryover had an internal error, and nothing was changed. Try again; if it happens again, please report it.`,
  };
}
