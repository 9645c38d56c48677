// Replays both rules on boards that publish results by task, as if each board were a team's repository.
import { join } from 'node:path';
import type { Board } from '../../app/core/model/board';
import { DEFAULT_THRESHOLDS } from '../../app/core/model/thresholds';
import { least, mean, seededUniform, sum } from '../../app/core/stats';
import type { Attempt } from '../../app/trial/attempts/attempt';
import { NEW_PLAN, RACE, USUAL_TASKS } from '../../app/trial/plan/plan';
import { summarise } from '../../app/trial/results/candidate';
import { fixed } from '../../app/trial/rules/fixed';
import { runRace } from '../../app/trial/rules/race-looks';
import { readLibrary } from '../library/build';
import { type Recipe, RECIPES } from '../library/recipes';
import { root } from '../lib/paths.mjs';

export const RACE_RECORD_FILE = join(root, 'assets', 'race-record.json');

const FAILURE_COST = 50;
const BEST_SHARE_OF_ROWS = 0.6;
const [DEEPSWE, FIXES, TESTS] = ['deepswe', 'openhands-index-swe-bench', 'openhands-index-swt-bench'];
/** The library's edition of DeepSWE has no results by task. */
const DEEPSWE_BY_TASK: Recipe = {
  benchmark: DEEPSWE,
  credit: 'Datacurve',
  licence: 'not shipped',
  path: 'current/deepswe/2026-07-12/official-task-stats-v1.1.json',
  source: 'a digest of trials.json of 12 July 2026, by bamboo-pan/deep-swe@f442075',
  secondHand: true,
};
const LINES = [
  { board: DEEPSWE, options: 2, tasks: 120 },
  { board: DEEPSWE, options: 4, tasks: 120 },
  { board: DEEPSWE, options: 2, tasks: 40 },
  { board: FIXES, options: 2, tasks: 120 },
  { board: FIXES, options: 4, tasks: 120 },
  { board: TESTS, options: 2, tasks: 120 },
  { board: TESTS, options: 4, tasks: 120 },
];

type Uniform = () => number;

/** A row's chance of passing each task, its cost there, and its true all-in cost a task. */
interface Option {
  rates: number[];
  costs: number[];
  allIn: number;
}

/** The best rows that have results and costs by task. A task that a row lacks is taken at the row's mean. */
function optionsOn({ rows }: Board): Option[] {
  const filled = (values: (number | null)[]) => {
    const usual = mean(values.filter((value) => value !== null));
    return values.map((value) => value ?? usual);
  };
  const all = rows.flatMap(({ perTask }) => {
    if (!perTask?.costs) return [];
    const [rates, costs] = [filled(perTask.rates), filled(perTask.costs)];
    return [{ rates, costs, allIn: mean(costs) + FAILURE_COST * (1 - mean(rates)) }];
  });
  return all
    .sort((a, b) => mean(b.rates) - mean(a.rates))
    .slice(0, Math.round(BEST_SHARE_OF_ROWS * all.length));
}

function drawOptions(from: readonly Option[], count: number, uniform: Uniform): Option[] {
  const left = [...from];
  return Array.from({ length: count }, () => left.splice(Math.floor(uniform() * left.length), 1)).flat();
}

const drawTasks = ([option]: readonly Option[], count: number, uniform: Uniform): number[] =>
  Array.from({ length: count }, () => Math.floor(uniform() * (option?.rates.length ?? 0)));

const attemptBy = ({ rates, costs }: Option, task: number, uniform: Uniform) => ({
  passed: uniform() < (rates[task] ?? 0),
  cost: costs[task] ?? 0,
});

/** `chosen` is the option in use afterwards: 0 is today's. */
interface Ending {
  ending: 'clear' | 'leans' | 'keep' | 'level';
  chosen: number;
  spend: number;
}

function replayFixed(options: readonly Option[], uniform: Uniform): Ending {
  const tasks = drawTasks(options, USUAL_TASKS, uniform);
  const arms = options.map((option, at) => {
    const attempts = tasks.flatMap((task, place) =>
      Array.from({ length: NEW_PLAN.attempts }, (): Attempt => {
        const { passed, cost } = attemptBy(option, task, uniform);
        return { candidate: String(at), task: String(place), outcome: passed ? 'pass' : 'fail', cost };
      }),
    );
    return { attempts, result: summarise(String(at), attempts, DEFAULT_THRESHOLDS.mostUngraded) };
  });
  const { comparisons } = fixed.judge(arms, null, DEFAULT_THRESHOLDS, { spent: null, stoppedAtBudget: null });
  const [winner] = comparisons
    .filter(({ verdict }) => verdict === 'supported')
    .sort((a, b) => (b.margin ?? 0) - (a.margin ?? 0));
  return {
    ending: winner ? 'clear' : comparisons.every(({ verdict }) => verdict === 'refuted') ? 'keep' : 'level',
    chosen: Number(winner?.challenger ?? 0),
    spend: sum(arms.map(({ result }) => result.cost ?? 0)),
  };
}

function replayOneRace(options: readonly Option[], taskCount: number, uniform: Uniform): Ending {
  const tasks = drawTasks(options, taskCount, uniform);
  const turns = Array.from({ length: RACE.mostPasses }, () => tasks)
    .flat()
    .slice(0, RACE.mostAttempts);
  const entrants = options.map((option, at) => ({
    name: String(at),
    results: turns.map((task) => attemptBy(option, task, uniform)),
  }));
  const race = runRace(entrants, {
    failureCost: FAILURE_COST,
    tasks: taskCount,
    mostAttempts: turns.length,
    fewestTasks: DEFAULT_THRESHOLDS.fewestTrialTasks,
  });
  const paidFor = entrants.flatMap(({ results }, at) => results.slice(0, race.options[at]?.attempts));
  return {
    ending: race.ending,
    chosen: race.ending === 'clear' || race.ending === 'leans' ? Number(race.leader) : 0,
    spend: sum(paidFor.map(({ cost }) => cost)),
  };
}

function tally(trials: readonly (Ending & { options: Option[] })[]) {
  const found = trials.map(({ options, chosen, ...rest }) => {
    const costs = options.map(({ allIn }) => allIn);
    const [today = 0] = costs;
    return { ...rest, onOffer: today - least(costs), taken: today - (costs[chosen] ?? 0) };
  });
  const endingIn = (wanted: Ending['ending']) => {
    const ended = found.filter(({ ending }) => ending === wanted);
    // A move is wrong if it costs more, and staying is wrong if another option would have cost less.
    const isMove = wanted === 'clear' || wanted === 'leans';
    const wrong = ended.filter(({ taken, onOffer }) => (isMove ? taken < 0 : onOffer > 0));
    return {
      trials: ended.length,
      wrong: wrong.length,
      missed: sum(ended.map((each) => each.onOffer - each.taken)),
    };
  };
  return {
    taken: sum(found.map(({ taken }) => taken)) / sum(found.map(({ onOffer }) => onOffer)),
    spend: mean(found.map(({ spend }) => spend)),
    endings: {
      clear: endingIn('clear'),
      leans: endingIn('leans'),
      keep: endingIn('keep'),
      level: endingIn('level'),
    },
  };
}

/** `trials` is the number for each line, where both rules meet the same options. `record` is what the app quotes. */
export async function measureRaceRecord(data: string, trials: number, seed: number) {
  const read = await readLibrary(data, [
    DEEPSWE_BY_TASK,
    ...RECIPES.filter(({ benchmark }) => benchmark === FIXES || benchmark === TESTS),
  ]);
  const pools = new Map(read.map(({ id, latest }) => [id, optionsOn(latest.board)]));
  const uniform = seededUniform(seed);
  const drawn = (board: string, count: number) =>
    Array.from({ length: trials }, () => drawOptions(pools.get(board) ?? [], count, uniform));

  const lines = LINES.map((line) => {
    const fields = drawn(line.board, line.options);
    return {
      ...line,
      fixed: tally(fields.map((options) => ({ options, ...replayFixed(options, uniform) }))),
      race: tally(fields.map((options) => ({ options, ...replayOneRace(options, line.tasks, uniform) }))),
    };
  });
  const copies = [2, 4].map((options) => {
    const endings = drawn(DEEPSWE, 1).map((today) =>
      replayOneRace(Array.from({ length: options }, () => today).flat(), RACE.mostAttempts, uniform),
    );
    return { options, calledClear: mean(endings.map(({ ending }) => Number(ending === 'clear'))) };
  });
  const races = lines.map(({ race }) => race);
  const pooled = (ending: Ending['ending']) => {
    const each = races.map(({ endings }) => endings[ending]);
    const ended = sum(each.map((tallied) => tallied.trials));
    return {
      races: ended,
      wrong: sum(each.map(({ wrong }) => wrong)),
      missedPerTask: Number((sum(each.map(({ missed }) => missed)) / ended).toFixed(2)),
    };
  };
  const record = {
    races: trials * lines.length,
    failureCost: FAILURE_COST,
    savingTaken: Number(mean(races.map(({ taken }) => taken)).toFixed(2)),
    endings: { clear: pooled('clear'), leans: pooled('leans'), keep: pooled('keep'), level: pooled('level') },
  };
  return { record, lines, copies };
}
