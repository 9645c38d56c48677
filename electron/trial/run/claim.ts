// Only one runner may use a folder. Each listens on a local socket, which the system closes however the runner ends.
// A killed runner is thus detected at once and a suspended one keeps its claim; a timestamp or process id cannot do both.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, rm, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { InputError } from '../../../app/core/base';
import { hasCode } from '../../host/error-code';

const CLAIM = /^\.carryover-runner-([0-9a-f]{16})$/;

/** The socket is not under TMPDIR, which may differ between runners, or be too long for a socket's name. */
const socketOf = (token: string) =>
  process.platform === 'win32' ? `\\\\.\\pipe\\carryover-${token}` : `/tmp/carryover-${token}.sock`;

async function isAlive(token: string): Promise<boolean> {
  const socket = connect(socketOf(token));
  const alive = await once(socket, 'connect').then(
    () => true,
    (error: unknown) => !hasCode(error, 'ENOENT', 'ECONNREFUSED'),
  );
  socket.destroy();
  return alive;
}

/** Returns the function that releases the folder. Each runner claims before it looks, so two cannot both miss the other. */
export async function claimFolder(folder: string): Promise<() => Promise<void>> {
  const token = randomBytes(8).toString('hex');
  const claimOf = (owner: string) => join(folder, `.carryover-runner-${owner}`);
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(socketOf(token)).unref(), 'listening');
  const release = async () => {
    server.close();
    await rm(claimOf(token), { force: true });
  };
  try {
    await writeFile(claimOf(token), '');
    for (const name of await readdir(folder)) {
      const other = CLAIM.exec(name)?.[1];
      if (!other || other === token) continue;
      if (await isAlive(other))
        throw new InputError({
          file: folder,
          problem: 'Another Carryover is running a trial in this folder.',
          remedy: 'Wait for it to finish, or stop it first.',
        });
      await rm(claimOf(other), { force: true });
      await rm(socketOf(other), { force: true }).catch(() => null);
    }
    return release;
  } catch (error) {
    await release();
    throw error;
  }
}
