import { listOf } from '../../../base';
import { findBenchmark, SOLVABLE_MULTIMODAL_TASKS } from '../../../catalog';
import type { Doubt } from '../../../model/doubt';
import { countBehind, detailsAgree } from '../../draft/counts';
import { type DraftBoard, draftRow, type DraftRow } from '../../draft/draft';
import { tasksInCatalog } from '../../draft/options';
import {
  meanKnown,
  perTaskFrom,
  talliedTasks,
  talliedTotals,
  type TaskTallies,
} from '../../draft/task-results';

/** One model in one agent on one of the Index's benchmarks. */
export interface IndexRun {
  benchmark: string;
  model: string;
  agent: string;
  /** Percent. Left out where only the results by task are at hand. */
  score?: number | null;
  cost?: number | null;
  version?: string | null;
  date?: string | null;
  released?: string | null;
  openness?: string | null;
  tallies?: TaskTallies;
}

export const INDEX_AGENT = 'OpenHands';

const IDS = new Map([
  ['swe-bench', 'openhands-index-swe-bench'],
  ['swe-bench-multimodal', 'openhands-index-multimodal'],
  ['swt-bench', 'openhands-index-swt-bench'],
  ['commit0', 'openhands-index-commit0'],
  ['gaia', 'openhands-index-gaia'],
]);

/** The publisher misspells this model everywhere but in its folder's name. */
const spelled = (model: string): string => (model === 'Minimax-2.7' ? 'MiniMax-M2.7' : model);

function scoredTasks({ benchmark, tallies }: IndexRun): TaskTallies | undefined {
  const all = [...(tallies ?? [])];
  if (benchmark === 'swe-bench-multimodal' && tallies)
    return new Map(all.filter(([id]) => SOLVABLE_MULTIMODAL_TASKS.has(id)));
  // The task is to write the test, so it must not pass for the task of fixing that issue.
  if (benchmark === 'swt-bench' && tallies) return new Map(all.map(([id, tally]) => [`test:${id}`, tally]));
  return tallies;
}

/** The Index scores every run out of all the tasks, so one with no result has failed. */
function rowOf(run: IndexRun, tasks: number | null, taskIds: string[]): DraftRow {
  const { agent, tallies, openness } = run;
  const totals = tallies && tasks ? { ...talliedTotals(tallies), tasks } : null;
  const score =
    run.score === undefined && totals ? (100 * totals.passed) / totals.tasks : (run.score ?? null);
  const doubts: Doubt[] = [];
  const agrees = totals && score !== null && detailsAgree(totals.passed, totals.tasks, score);
  if (totals && score !== null && !agrees)
    doubts.push({
      reason: 'detailsDisagree',
      figures: { score, passes: totals.passed, tasks: totals.tasks },
    });
  if (agrees && totals.attempts < totals.tasks)
    doubts.push({ reason: 'missingFailed', figures: { ran: totals.attempts, tasks: totals.tasks } });
  const model = spelled(run.model);
  const name = agent === INDEX_AGENT ? model : `${agent} + ${model}`;
  const costs = Array.from(tallies?.values() ?? [], ({ cost }) => cost);
  return draftRow(
    {
      key: name,
      name,
      model,
      score,
      tasks,
      passes: score !== null && tasks ? countBehind(score, tasks, 1) : null,
      harness: agent,
      harnessSetting: run.version?.replace(/^v/, ''),
      openWeights: openness ? openness.startsWith('open') : null,
      date: run.date,
      released: run.released,
      costPerTask: meanKnown(run.score === undefined ? costs : [run.cost]),
      perTask: agrees && tallies && taskIds.length > 0 ? perTaskFrom(tallies, taskIds, 0) : null,
    },
    doubts,
  );
}

function boardOf(id: string, fallbackName: string, given: IndexRun[], notes: string[]): DraftBoard {
  const runs = given.map((run) => ({ ...run, tallies: scoredTasks(run) }));
  const [known, tasks] = [findBenchmark(id), tasksInCatalog(id)];
  const listed = talliedTasks(runs.flatMap(({ tallies }) => (tallies ? [tallies] : [])));
  const taskIds = listed.length === tasks ? listed : [];
  const unused = listed.length > taskIds.length;
  return {
    name: known?.name ?? fallbackName,
    benchmark: known?.id,
    main: id === IDS.get('swe-bench'),
    unit: 'percent',
    taskIds,
    rows: runs.map((run) => rowOf(run, tasks, taskIds)),
    notes: unused
      ? [...notes, 'The results by task are not used, because they do not list the known set of tasks.']
      : notes,
  };
}

/** A board for each benchmark in OpenHands, then one for each that sets other agents beside it, model by model. */
export function indexBoards(runs: IndexRun[], notes: string[] = []): DraftBoard[] {
  const benchmarks = [...new Set([...IDS.keys(), ...runs.map(({ benchmark }) => benchmark).sort()])];
  const pairs = benchmarks.map((benchmark) => {
    const all = runs.filter((run) => run.benchmark === benchmark);
    const others = all.filter(({ agent }) => agent !== INDEX_AGENT);
    const [id, name] = [IDS.get(benchmark) ?? '', `OpenHands ${benchmark}`];
    const compared = all.filter((run) => others.some(({ model }) => model === run.model));
    const agents = boardOf(`${id}-agents`, `${name} by agent`, compared, notes);
    const names = listOf([...new Set(others.map(({ agent }) => agent))].sort());
    const apart = others.length > 0 ? [`The rows run in ${names} are on the board "${agents.name}".`] : [];
    const own = all.filter(({ agent }) => agent === INDEX_AGENT);
    return { own: boardOf(id, name, own, [...apart, ...notes]), agents };
  });
  return [...pairs.map(({ own }) => own), ...pairs.map(({ agents }) => agents)].filter(
    ({ rows }) => rows.length > 0,
  );
}
