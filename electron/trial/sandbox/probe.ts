import { existsSync } from 'node:fs';
import { mkdir, readlink, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { inTempFolder, randomName } from '../disk/folders';
import type { Sandbox } from './sandbox';

/** It takes two files to write, and then the files to read. It names what it read by number. */
const SCRIPT = `for file in "$1" "$2"; do (: > "$file") 2>/dev/null; done
shift 2
n=0
for file; do [ -z "$(cat "$file" 2>/dev/null)" ] || echo "read $n"; n=$((n + 1)); done
echo "ports $(readlink /proc/self/ns/net 2>/dev/null)"
echo probed`;

interface Probed {
  /** What it did that a sealed command cannot, or why it did not run. Null if the seal held. */
  failure: string | null;
  /** Whether it had a loopback of its own. */
  hasOwnPorts: boolean;
}

/** Tries what an attempt must not be able to do, in a command that is started as an agent is. */
export const probe = (run: Sandbox['run'], proofs: readonly string[], signal: AbortSignal): Promise<Probed> =>
  inTempFolder('probe', async (folder) => {
    const [cwd, neighbour] = [join(folder, 'copy'), join(folder, 'another-copy')];
    await mkdir(cwd);
    await writeFile(neighbour, 'the answer');
    const inHome = join(homedir(), `.carryover-probe-${randomName()}`);
    const [writes, reads] = [
      [join(folder, 'written'), inHome],
      [...proofs, neighbour],
    ];
    try {
      const { stdout, log } = await run('agent', {
        command: ['sh', '-c', SCRIPT, 'sh', ...writes, ...reads],
        cwd,
        seconds: 300,
        signal,
      });
      const read = reads.find((_, index) => new RegExp(`^read ${index}\\s`, 'm').test(stdout));
      const failures = [
        !/^probed\s/m.test(stdout) && `did not run (${log.trim().split('\n').at(-1) ?? ''})`,
        read && `could read ${read === neighbour ? 'the temporary folder, where other attempts are' : read}`,
        writes.some((file) => existsSync(file)) && 'could write outside its copy',
      ];
      const ports = /^ports (\S+)/m.exec(stdout)?.[1];
      const ours = await readlink('/proc/self/ns/net').catch(() => '');
      return {
        failure: failures.find((each) => typeof each === 'string') ?? null,
        hasOwnPorts: ports !== undefined && ports !== ours,
      };
    } finally {
      await rm(inHome, { force: true }).catch(() => null);
    }
  });
