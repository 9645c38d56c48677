import { setMaxListeners } from 'node:events';
import { access, constants, realpath, stat } from 'node:fs/promises';
import { InputError, type Progress } from '../../app/core/base';
import { hasCode } from './error-code';
import { GitError } from './git/run';

export const FETCH_THE_REST = 'run "git fetch --refetch --no-filter" there and scan it again.';

/** The real path of a folder that can be read. */
async function checkedFolder(dir: string): Promise<string> {
  const refuse = (problem: string, remedy: string) => new InputError({ file: dir, problem, remedy });
  try {
    const folder = await realpath(dir);
    if (!(await stat(folder)).isDirectory()) {
      throw refuse('This is a file, not a folder.', 'Choose the folder that holds the repository.');
    }
    await access(folder, constants.R_OK | constants.X_OK);
    return folder;
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (hasCode(error, 'EACCES', 'EPERM')) {
      throw refuse('You may not read this folder.', 'Ask for access, or scan a copy of your own.');
    }
    throw /^(?:\w+:\/\/|git@)/.test(dir)
      ? refuse('Carryover reads only repositories on this machine.', 'Clone it, then choose the folder.')
      : refuse('There is no such folder.', 'Check the path.');
  }
}

export function explainGitError(dir: string, error: GitError): InputError {
  const refuse = (problem: string, remedy: string) => new InputError({ file: dir, problem, remedy });
  if (error.status === 'missing') {
    return refuse(
      'Git is needed to read a repository, and it is not on the PATH.',
      'Install git, or type the profile in.',
    );
  }
  if (/^(?:xcode-select|xcrun): /m.test(error.message)) {
    return refuse(
      'Git is needed to read a repository, and this Mac’s developer tools, which hold it, are missing.',
      'Run "xcode-select --install" in Terminal, or type the profile in.',
    );
  }
  if (/dubious ownership|unsafe repository/.test(error.message)) {
    const command = /git config --global --add safe\.directory .*/.exec(error.message)?.[0];
    return refuse(
      'Git refuses to read this repository because another user owns it.',
      `If you trust it, run: ${command ?? 'git config --global --add safe.directory FOLDER'}`,
    );
  }
  const format = /unknown repository extensions? found:\s+(\S+)|Expected git repo (version) /.exec(
    error.message,
  );
  if (format) {
    const [, extension = 'a later version'] = format;
    return refuse(
      `The git on this machine is too old for this repository’s format (${extension === 'refstorage' ? 'reftable, which needs git 2.45' : extension}).`,
      'Update git, or scan a clone that this git made from the remote.',
    );
  }
  if (error.message.includes('safe.bareRepository')) {
    return refuse(
      'This is a bare repository, which your safe.bareRepository setting tells git to refuse.',
      'Clone it and scan the clone, or choose the folder that holds its checked-out files.',
    );
  }
  const said = /^fatal: (.*)/m.exec(error.message)?.[1] ?? error.message.split('\n')[0];
  return refuse(
    `Git could not read this repository${said ? ` (${said})` : ''}.`,
    'Run "git fsck" there to see what is wrong, or scan a fresh clone.',
  );
}

export interface ScanOptions {
  /** Aborting ends the git processes, and the scan rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** By default the current branch, or the one whose work it releases. */
  branch?: string;
}

export interface Job extends Required<Omit<ScanOptions, 'branch'>>, Pick<ScanOptions, 'branch'> {
  /** The folder's path, as the user gave it. */
  dir: string;
  folder: string;
}

/** Does work on a repository, leaves no git running, and puts git's failures in plain words. */
export async function runScanJob<T>(
  dir: string,
  options: ScanOptions,
  work: (job: Job) => Promise<T>,
): Promise<T> {
  const { branch, onProgress = () => undefined } = options;
  // When one git process fails, this ends the ones that were running beside it.
  const finished = new AbortController();
  const signal = AbortSignal.any([finished.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  try {
    onProgress({ label: 'Listing files', share: null });
    const result = await work({ dir, folder: await checkedFolder(dir), branch, signal, onProgress });
    signal.throwIfAborted();
    return result;
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof GitError ? explainGitError(dir, error) : error;
  } finally {
    finished.abort();
  }
}
