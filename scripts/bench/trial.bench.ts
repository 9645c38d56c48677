import { DEFAULT_THRESHOLDS } from '../../app/core/model/thresholds';
import { lockPlan } from '../../app/report/edits/lock-plan';
import { readRuns } from '../../app/trial/importers/read';
import { NEW_PLAN } from '../../app/trial/plan/plan';
import { NO_TRIAL } from '../../app/trial/plan/trial';
import { judgeTrial } from '../../app/trial/results/judge';
import { type Figure, interleaved, time } from './measure';

const SOURCE = { name: 'results.csv', sha256: '', importedAt: '2026-01-03T00:00:00Z' };
const RULE = { ...NEW_PLAN, baseline: 'Alder', challengers: ['Birch'], attempts: 5 };

/** Two candidates, with five attempts each at a tenth as many tasks. */
function timed(attempts: number) {
  const tasks = Array.from({ length: attempts / 10 }, (_, task) => ({
    id: `task-${task}`,
    part: 'held-out' as const,
    details: null,
  }));
  const locked = lockPlan({ ...RULE, tasks }, '2026-01-01T00:00:00Z', null);
  const rows = Array.from({ length: attempts }, (_, row) => {
    const outcome = row % 97 === 0 ? 'fault' : Math.sin(row) > 0 ? 'pass' : 'fail';
    return `${row % 10 < 5 ? 'Alder' : 'Birch'},task-${Math.floor(row / 10)},${(row % 5) + 1},${outcome},0.25,2026-01-02T09:00:00Z`;
  });
  const bytes = new TextEncoder().encode(
    `candidate,task,attempt,outcome,cost_usd,finished_at\n${rows.join('\n')}\n`,
  );
  return () =>
    time(async () => {
      const runs = [{ source: SOURCE, ...(await readRuns([{ name: SOURCE.name, bytes }])) }];
      const judged = judgeTrial({ ...NO_TRIAL, ...locked, runs }, DEFAULT_THRESHOLDS);
      // Skipped attempts would look fast.
      if (judged?.grade !== 'decision-grade')
        throw new Error(`Not all was judged: ${judged?.departures.join(' ')}`);
    });
}

export default async function measure(): Promise<Figure[]> {
  const { small, large } = await interleaved({ small: timed(10_000), large: timed(100_000) });
  const detail = `a results sheet against a locked plan: ${large.toFixed(0)} ms against ${small.toFixed(0)} ms`;
  return [
    {
      name: 'Reading and judging 100,000 attempts against 10,000',
      value: large / small,
      limit: 12,
      unit: 'x',
      detail,
    },
  ];
}
