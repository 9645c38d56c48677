import { InputError } from '../../../app/core/base';
import { shapeOf } from '../../../app/core/profile';
import type { Plan, Task, TaskDetails } from '../../../app/trial/plan/plan';
import { proposeTasks } from '../../../app/trial/tasks/propose';
import { proposalWords } from '../../../app/trial/words/plan';
import { showProgress } from '../../terminal/terminal';
import { checkBranchHasRepo, profileRepositories, type RepoFlags, withIntent } from '../../terminal/work';
import { listChanges } from '../files/changes';

export interface TaskFlags extends RepoFlags {
  task?: string[];
  drop?: string[];
  leastLines?: number;
  mostLines?: number;
}

type Draw = Pick<Plan, 'kind' | 'seed' | 'since' | 'race'> & { heldOut: number };

interface Chosen {
  tasks: Task[];
  notes: string[];
}

export async function changesOf(
  { repo = [], branch }: RepoFlags,
  signal?: AbortSignal,
): Promise<TaskDetails[]> {
  const changes: TaskDetails[][] = [];
  try {
    for (const dir of new Set(repo))
      changes.push(await listChanges(dir, { branch, signal, onProgress: showProgress }));
  } finally {
    showProgress(null);
  }
  return changes.flat();
}

/** Reads the history once, and gives a way to draw from it. */
async function drawerOf(flags: TaskFlags): Promise<(draw: Draw) => Chosen> {
  const { repo = [], branch, leastLines, mostLines } = flags;
  if (repo.length === 0) return () => ({ tasks: [], notes: [] });
  const profile = withIntent(await profileRepositories(repo, branch), { leastLines, mostLines });
  const changes = await changesOf(flags);
  const work = shapeOf(profile);
  return (draw) => {
    const { tasks, findings } = proposeTasks(changes, { ...draw, work, intent: profile.intent });
    return { tasks, notes: [...(work.doubts.sizes ? work.notes : []), ...findings.map(proposalWords)] };
  };
}

export async function taskChooser(flags: TaskFlags) {
  checkBranchHasRepo(flags);
  const drawTasks = await drawerOf(flags);
  return {
    /** How many held-out tasks the history can give, up to the number wanted. */
    available: (draw: Draw) => drawTasks(draw).tasks.filter(({ part }) => part === 'held-out').length,
    choose: (draw: Draw) => amended(drawTasks(draw), flags),
  };
}

/** The drawn tasks, less those dropped, and the user's own. */
function amended({ tasks: drawn, notes }: Chosen, flags: TaskFlags): Chosen {
  const dropped = new Set(flags.drop);
  const unknown = [...dropped].find((id) => !drawn.some((task) => task.id === id));
  if (unknown !== undefined) {
    throw new InputError({
      file: `--drop "${unknown}"`,
      problem: 'No drawn task has that id.',
      remedy: 'Run the command without it to list the tasks.',
    });
  }
  const kept = drawn.filter(({ id }) => !dropped.has(id));
  const added = [...new Set(flags.task)].map((id): Task => ({ id, part: 'held-out', details: null }));
  const taken = added.find(({ id }) => drawn.some((task) => task.id === id));
  if (taken) {
    throw new InputError({
      file: `--task "${taken.id}"`,
      problem: 'A drawn task has that id.',
      remedy: 'Give your own task another.',
    });
  }
  return { tasks: [...kept, ...added], notes };
}
