import { memoizeByText } from '../base';
import packed from './task-shapes.json';

interface TaskShapes {
  languages: (string | null)[];
  lines: (number | null)[];
}

// By repository and language, "task:changed lines" for SWE-bench Verified, Lite, Multilingual, Multimodal and Pro,
// Aider polyglot and DeepSWE. They are counted from the same task data that those entries of the catalog cite.
const PACKED = new Map(Object.entries<Record<string, string>>(packed));

const shapesIn = memoizeByText((repository) => {
  const shapes = new Map<string, { language: string | null; lines: number }>();
  for (const [language, tasks] of Object.entries(PACKED.get(repository) ?? {}))
    for (const task of tasks.split(' ')) {
      const colon = task.indexOf(':');
      shapes.set(task.slice(0, colon), { language: language || null, lines: Number(task.slice(colon + 1)) });
    }
  return shapes;
});

/** The first eight digits of its commit tell a SWE-bench Pro task from the others. DeepSWE's ids are bare words. */
function shapeOf(taskId: string) {
  const parts =
    /^instance_(.+?)-([0-9a-f]{8})[0-9a-f]{32}/.exec(taskId) ??
    /^(.+?)\/(.+)$/.exec(taskId) ??
    /^(.+)-(\d+)$/.exec(taskId);
  return shapesIn(parts?.[1] ?? 'deepswe').get(parts?.[2] ?? taskId);
}

/** Undefined where the catalog knows none of these tasks. */
export function taskShapesOf(taskIds: readonly string[]): TaskShapes | undefined {
  const shapes = taskIds.map(shapeOf);
  if (!shapes.some(Boolean)) return undefined;
  return {
    languages: shapes.map((shape) => shape?.language ?? null),
    lines: shapes.map((shape) => shape?.lines ?? null),
  };
}
