// A race's two charts, as data.
import { formatCount } from '../../core/base';
import type { RaceOption, RaceResult, Saving } from '../../core/findings/race';
import { greatest, least } from '../../core/stats';
import type { RaceAnswer } from '../../core/words/race';
import {
  aboutDollars,
  isTie,
  rateWords,
  setDollars,
  signedDollars,
  todayOf,
} from '../../core/words/race-figures';
import { ticksOver } from '../../core/words/scores';
import type { PointAxis } from './point-chart';
import type { TextTable } from './text-table';

interface RaceChart {
  title: string;
  key: string;
  source: string;
  x: PointAxis;
  table: TextTable;
}

export interface CourseLine {
  label: string;
  /** A challenger keeps its colour from look to look, unless it wins. */
  colour: 'today' | 'winner' | `challenger-${number}`;
  points: { x: number; y: number }[];
}

/** Each option's mean all-in cost, look by look. */
export interface CourseChart extends RaceChart {
  y: PointAxis;
  lines: CourseLine[];
}

export interface SavingRow {
  name: string;
  /** Its pass rate and price. */
  detail: string;
  saving: Saving | null;
  label: string;
  lit: boolean;
}

/** Each challenger's saving over today's option, the largest first. */
export interface SavingsChart extends RaceChart {
  rows: SavingRow[];
}

const axisOver = (title: string, values: number[], most: number, words: (value: number) => string) => ({
  title,
  ticks: ticksOver({ low: least(values), high: greatest(values) }, most).map((value) => ({
    value,
    label: words(value),
  })),
});

const sourceOf = ({ failureCost, countsCost }: RaceResult) =>
  `Your own runs, with a failure counted at ${setDollars(failureCost)}${countsCost ? '' : ' and no prices'}.`;

export function courseChart(race: RaceResult, { winner }: RaceAnswer): CourseChart {
  const { options, looks, mostAttempts, countsCost } = race;
  const lines = options.map(({ name, stopped }, at): CourseLine => {
    const points = looks.flatMap(({ attempts, allIn }) => {
      const y = allIn[at] ?? null;
      return y === null ? [] : [{ x: attempts, y }];
    });
    return {
      label: `${name}${at === 0 ? ', today' : ''}${stopped ? ': stopped' : ''}`,
      colour: name === winner ? 'winner' : at === 0 ? 'today' : `challenger-${at}`,
      points,
    };
  });
  const costs = lines.flatMap(({ points }) => points.map(({ y }) => y));
  // A lone look would stand on the axis.
  const first = (looks.length > 1 && looks[0]?.attempts) || 0;
  return {
    title: countsCost ? 'What a task costs, with its failures' : 'What a task’s failures cost',
    key: 'The mean at each look. Lower is better.',
    source: sourceOf(race),
    x: axisOver('attempts by each option', [first, mostAttempts], 6, formatCount),
    y: axisOver('dollars a task', [0, ...costs], 5, setDollars),
    lines: lines.filter(({ points }) => points.length > 0),
    table: {
      head: ['Attempts each', ...options.map(({ name }) => name)],
      rows: looks.map(({ attempts, allIn }) => [
        formatCount(attempts),
        ...allIn.map((cost) => (cost === null ? '–' : aboutDollars(cost))),
      ]),
      numeric: options.map((_, at) => at + 1),
    },
  };
}

const detailOf = ({ means }: RaceOption) =>
  means
    ? `${rateWords(means.passRate)} passed${means.cost === null ? '' : ` · ${aboutDollars(means.cost)} a try`}`
    : 'none graded';

const standingOf = (saving: Saving) => (isTie(saving) ? 'tie' : saving.low > 0 ? 'clear' : 'dearer');

export function savingsChart(race: RaceResult, { kind, winner }: RaceAnswer): SavingsChart {
  const challengers = race.options
    .slice(1)
    .toSorted((a, b) => (b.versusToday?.saving.mean ?? -1e9) - (a.versusToday?.saving.mean ?? -1e9));
  // Where the race gives no answer, neither may a label.
  const isJudged = kind !== 'notValid' && kind !== 'unfinished' && race.hasEnoughTasks;
  const rows = challengers.map((option): SavingRow => {
    const saving = option.versusToday?.saving ?? null;
    return {
      name: option.name,
      detail: detailOf(option),
      saving,
      label: saving ? `${signedDollars(saving.mean)}${isJudged ? ` · ${standingOf(saving)}` : ''}` : '',
      lit: option.name === winner,
    };
  });
  const ends = rows.flatMap(({ saving }) => (saving ? [saving.low, saving.high] : []));
  const tickWords = (value: number) =>
    `${value < 0 ? '−' : value > 0 ? '+' : ''}${setDollars(Math.abs(value))}`;
  return {
    title: 'Saving a task, against today',
    key: 'On the tasks that both ran, less a little for chance. A band across zero is a tie.',
    source: sourceOf(race),
    x: axisOver('dollars a task', [0, ...ends], 5, tickWords),
    rows,
    table: {
      head: [`Against ${todayOf(race)}`, 'Tasks', 'Passed', 'Today passed', 'Saving a task', 'Band'],
      rows: challengers.map(({ name, versusToday: versus }, at) => [
        name,
        ...(versus
          ? [
              formatCount(versus.tasks),
              rateWords(versus.own.passRate),
              rateWords(versus.other.passRate),
              rows[at]?.label ?? '',
              `${signedDollars(versus.saving.low)} to ${signedDollars(versus.saving.high)}`,
            ]
          : ['0', '–', '–', '–', '–']),
      ]),
      numeric: [1, 2, 3, 4, 5],
    },
  };
}

/** The first few attempts would draw only noise. */
export const hasCharts = ({ looks, endedBy, hasEnoughTasks }: RaceResult): boolean =>
  looks.length > 0 && (endedBy !== null || hasEnoughTasks);
