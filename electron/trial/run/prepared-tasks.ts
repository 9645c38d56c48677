import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { MOST_TRIES } from '../../../app/trial/schedule/scheduler';
import { explainWriting } from '../../host/files';
import { EnvironmentFault } from '../workspace/fault';
import { dropShared, type PreparedTask, prepareTask } from '../workspace/prepared-task';
import type { Runnable } from './ready';
import { clearScratch } from './scratch';

/** Each task is set up when it is first asked for, and kept until it is dropped. */
export class PreparedTasks {
  private readonly open = new Map<
    string,
    { dir: Promise<string>; prepared: Promise<PreparedTask | EnvironmentFault> }
  >();

  constructor(
    private readonly ready: Runnable,
    private readonly scratch: string,
    private readonly signal: AbortSignal,
  ) {}

  private async setUp(task: string, dir: string): Promise<PreparedTask | EnvironmentFault> {
    const { details, repository } = this.ready.taskOf(task);
    const { running, sandbox } = this.ready;
    for (let tries = 1; ; tries++) {
      const scratch = await folderIn(dir);
      try {
        return await prepareTask({
          repository,
          task: details,
          running,
          sandbox,
          scratch,
          signal: this.signal,
        });
      } catch (error) {
        if (!(error instanceof EnvironmentFault)) throw error;
        await clearScratch(scratch);
        if (tries === MOST_TRIES) return error;
      }
    }
  }

  /** Gives the prepared task, or the fault if its setup failed at every try. */
  of(task: string): Promise<PreparedTask | EnvironmentFault> {
    const known = this.open.get(task);
    if (known) return known.prepared;
    const dir = folderIn(this.scratch);
    const prepared = dir.then((made) => this.setUp(task, made));
    this.open.set(task, { dir, prepared });
    return prepared;
  }

  async drop(task: string): Promise<void> {
    const known = this.open.get(task);
    if (!known) return;
    this.open.delete(task);
    // The caller that asked for this task has already received its error.
    const prepared = await known.prepared.catch(() => null);
    if (prepared && !(prepared instanceof EnvironmentFault)) await prepared.close();
    await known.dir.then(clearScratch, () => null);
  }

  async dropAll(): Promise<void> {
    for (const task of [...this.open.keys()]) await this.drop(task);
    await dropShared();
  }
}

const folderIn = (parent: string) =>
  mkdtemp(join(parent, 'b')).catch((error: unknown) => {
    throw explainWriting(error, parent);
  });
