import { z } from 'zod';
import { groupBy, isFields, plural } from '../../base';
import { draftRow, type DraftRow, type Format, latestDay } from '../draft/draft';
import { dayOfStamp, inLayout, listsRecords, Share, StatedAmount, StatedText } from '../draft/layout';
import { tasksInCatalog } from '../draft/options';
import { meanKnown, perTaskFrom, talliedTasks, talliedTotals, tallyAttempts } from '../draft/task-results';

const ID = 'bc-bench';

const Setup = z.object({
  model: z.string(),
  agent_name: z.string(),
  category: z.string(),
  benchmark_version: z.string(),
  experiment: z.unknown().optional(),
  total: z.int().positive(),
});
const Group = Setup.extend({
  num_runs: z.int().positive(),
  average: Share,
  ci_low: Share.nullish(),
  ci_high: Share.nullish(),
});
const Run = Setup.extend({
  date: StatedText,
  average_prompt_tokens: StatedAmount,
  average_completion_tokens: StatedAmount,
  instance_results: z.record(z.string(), z.boolean()).nullish(),
});
const Layout = z.object({ runs: z.array(Run), aggregate: z.array(Group) });
type Run = z.infer<typeof Run>;

const keyOf = (setup: z.infer<typeof Setup>): string =>
  `${setup.agent_name} + ${setup.model} on ${setup.benchmark_version}`;

const talliesOf = (runs: Run[]) =>
  tallyAttempts(
    runs.flatMap((run) =>
      Object.entries(run.instance_results ?? {}).map(([task, passed]) => ({ task, passed })),
    ),
  );

function rowOf(group: z.infer<typeof Group>, runs: Run[], taskIds: string[]): DraftRow {
  const { average, ci_low: low, ci_high: high } = group;
  const tallies = talliesOf(runs);
  const { passed, attempts } = talliedTotals(tallies);
  // The average is published to three decimals.
  const agrees = Math.abs(passed / attempts - average) < 0.001;
  const input = meanKnown(runs.map((run) => run.average_prompt_tokens));
  const output = meanKnown(runs.map((run) => run.average_completion_tokens));
  const score = Number((100 * average).toFixed(6));
  const isBand = low && high && low <= average && average <= high;
  return draftRow(
    {
      key: keyOf(group),
      name: `${group.agent_name} + ${group.model}`,
      model: group.model,
      harness: group.agent_name,
      harnessSetting: `BC-Bench ${group.benchmark_version}`,
      score,
      tasks: group.total,
      runs: group.num_runs,
      spread: isBand ? { minus: 100 * (average - low), plus: 100 * (high - average) } : null,
      date: latestDay(runs.map((run) => dayOfStamp(run.date))),
      tokensPerTask: input && output ? { input, output } : null,
      perTask: agrees ? perTaskFrom(tallies, taskIds) : null,
    },
    agrees || attempts === 0
      ? []
      : [{ reason: 'detailsDisagree', figures: { score, passes: passed, tasks: attempts } }],
  );
}

/** A row is a group of runs. The publisher's other categories have this layout too, and are other benchmarks. */
export const readBcBench: Format = ({ name, data }) => {
  if (!isFields(data) || !listsRecords(data.aggregate, 'agent_name', 'benchmark_version', 'average'))
    return null;
  const { runs, aggregate } = inLayout(name, Layout, data);
  return Array.from(
    groupBy(aggregate, ({ category }) => category),
    ([category, all]) => {
      const groups = all.filter(({ experiment }) => !experiment);
      const plainRuns = runs.filter((run) => run.category === category && !run.experiment);
      const runsOf = groupBy(plainRuns, keyOf);
      const taskIds = talliedTasks([talliesOf(plainRuns)]);
      const versions = new Set(groups.map((group) => group.benchmark_version)).size;
      const isKnown = category === 'bug-fix' && groups.some(({ total }) => total === tasksInCatalog(ID));
      return {
        name: isKnown ? 'BC-Bench' : `BC-Bench ${category}`,
        benchmark: isKnown ? ID : null,
        unit: 'percent',
        taskIds,
        rows: groups.map((group) => rowOf(group, runsOf.get(keyOf(group)) ?? [], taskIds)),
        notes: [
          groups.length < all.length &&
            `Left out, as on the publisher’s site: ${plural(all.length - groups.length, 'experiment')} with a changed setup.`,
          versions > 1 && `The rows were run on ${plural(versions, 'version')} of the benchmark.`,
        ].filter((note) => note !== false),
      };
    },
  );
};
