import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import which from 'which';
import { listOf } from '../../../app/core/base';
import type { SealProblem } from '../../../app/trial/agents/run-config';

const LINUX_PACKAGES = { bwrap: 'bubblewrap', socat: 'socat' };

/** Null if this machine can seal a trial. Otherwise why it cannot, and how to get a sandbox. */
export async function sealProblem(): Promise<SealProblem | null> {
  if (process.platform === 'darwin') return null;
  if (process.platform !== 'linux')
    return { problem: 'There is no sandbox for this system.', remedy: 'Use Linux, macOS or WSL 2.' };
  const missing = Object.entries(LINUX_PACKAGES).flatMap(([program, name]) =>
    which.sync(program, { nothrow: true }) ? [] : name,
  );
  if (missing.length > 0)
    return {
      problem: `The sandbox needs ${listOf(missing)}, which this machine lacks.`,
      remedy: `Run "sudo apt-get install ${missing.join(' ')}", or the same with dnf or pacman.`,
    };
  const namespaces = ['--unshare-user', '--unshare-net', '--unshare-pid', '--proc', '/proc'];
  return promisify(execFile)('bwrap', ['--ro-bind', '/', '/', ...namespaces, 'true']).then(
    () => null,
    (error: unknown) => ({
      problem: `The sandbox cannot start here (${String(error).trim().split('\n').at(-1) ?? ''}).`,
      remedy:
        'Allow user namespaces. On Ubuntu, run "sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0", or give bwrap an AppArmor profile. A container must be allowed to make them.',
    }),
  );
}
