import { launch, wordsOf } from '../shell/launch';
import type { Launcher } from './sandbox';
import { variablesLike } from './variables';

/** What a container's client needs to find its daemon. */
const OF_CLIENTS = ['DOCKER_*', 'CONTAINER_*', 'CONTAINERS_*', 'XDG_RUNTIME_DIR', 'DBUS_SESSION_BUS_ADDRESS'];

/** Puts the user's wrapper before every command: `WRAPPER PROGRAM ARGUMENTS`, or `WRAPPER sh -c TEXT`. */
export const wrappedIn =
  (wrapper: string): Launcher =>
  async (_role, job, variables) => {
    await job.prepare?.();
    return launch(job, ['-c', `${wrapper} "$@"`, 'sh', ...wordsOf(job)], {
      ...variablesLike(OF_CLIENTS),
      ...variables,
    });
  };
