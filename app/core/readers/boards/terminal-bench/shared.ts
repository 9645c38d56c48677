import { findBenchmark } from '../../../catalog';
import type { Row } from '../../../model/board';
import { splitEffort, statedEffort } from '../agents/names';

/** The version that a title or a file's name gives, with its id if the catalog knows it. */
export function terminalBenchIn(text: string): { name: string; id?: string } | null {
  const [, major, minor = '0'] = /terminal.?bench[ _-]v?(\d)(?:[.-](\d)(?!\d))?(?!\d)/i.exec(text) ?? [];
  if (major === undefined) return null;
  const version = `${major}.${minor}`;
  return { name: `Terminal-Bench ${version}`, id: findBenchmark(`terminal-bench-${version}`)?.id };
}

type Text = string | null | undefined;

export function agentRunning(
  harness: Text,
  display: Text,
  stated: Text,
): Pick<Row, 'name' | 'model' | 'harness' | 'effort'> {
  const { model, effort: inName } = splitEffort(display ?? '');
  const effort = statedEffort(stated) ?? inName;
  const name = [harness, display].filter(Boolean).join(' + ');
  return {
    name: name && effort && !inName ? `${name} (${effort})` : name,
    model: model || null,
    harness: harness ?? null,
    effort,
  };
}

/** `n_trials` counts attempts, so it gives the runs and never the tasks. */
export const runsIn = (trials: number | null | undefined, tasks: number | null): number | null =>
  tasks && trials && trials % tasks === 0 ? trials / tasks : null;
