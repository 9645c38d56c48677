import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { formatCount, InputError } from '../../app/core/base';
import { readBoards } from '../../app/core/readers/boards/read';
import { Z_95 } from '../../app/core/stats';
import { hasSharedData, sharedPath } from '../../testing/shared-data';
import { ATTEMPTS, BAND_KINDS, EASY, HARD, simulateCoverage } from './coverage';
import { calibrationReport, LEAD_RECORD_FILE, measureLeadRecord } from './lead-record';
import { BEST_RATE, EQUAL_RATE, type LeadRates, simulateLeads } from './leads';
import { measureRaceRecord, RACE_RECORD_FILE } from './race-record';
import { FEWEST_TASKS, reversals } from './reversals';
import { measureTrackRecord, type Tally, TRACK_RECORD_FILE, writeTrackRecord } from './track-record';
import { REPOSITORIES, SCENARIOS, seeded } from './world';
import { alignColumns } from '../lib/columns.mjs';

const SEED = 1;
const BOARDS = 2000;
const CANDIDATES = [2, 5, 10, 30, 100];
const TASKS = [25, 100, 500];
const TRUE_RATES = [0.2, 0.5, 0.8];

const percent = (share: number | null): string => (share === null ? '-' : `${(100 * share).toFixed(1)}%`);
const table = (title: string, rows: string[][]): string => `${title}\n\n${alignColumns(rows)}\n`;
const cell = ({ claims, reversed }: Tally) =>
  `${formatCount(reversed)} of ${formatCount(claims)}: ${percent(claims > 0 ? reversed / claims : null)}`;
const cases = SCENARIOS.flatMap((scenario) => TASKS.map((tasks) => ({ scenario, tasks })));

export async function reversalReport(path: string): Promise<string> {
  const remedy = "Give SWE-bench's own file: npm run calibrate -- path/to/leaderboards.json";
  if (!existsSync(path) || !statSync(path).isFile())
    throw new InputError({ file: path, problem: 'There is no such file.', remedy });
  const { boards } = await readBoards([{ name: basename(path), bytes: new Uint8Array(readFileSync(path)) }]);
  const board = boards.find(({ benchmark }) => benchmark === 'swe-bench-bash-only');
  const found = board && reversals(board);
  if (!found || found.rows < 2 || found.repositories === 0)
    throw new InputError({ file: path, problem: 'It has too few bash-only results by task.', remedy });
  return table(
    `Reversals on SWE-bench bash-only: ${found.rows} rows, leaving out in turn each of the ${found.repositories} repositories with ${FEWEST_TASKS} tasks or more`,
    [
      ['Lead claimed by', 'Claims', 'Reversed in the unseen repository'],
      ...found.rules.map(({ rule, claims, reversed }) => [
        rule,
        formatCount(claims),
        `${percent(claims > 0 ? reversed / claims : null)} (${reversed})`,
      ]),
    ],
  );
}

/** Measures the track record, and stores it for the app to quote. */
async function trackRecordReport(): Promise<string> {
  const record = await measureTrackRecord(sharedPath(''));
  writeFileSync(TRACK_RECORD_FILE, await writeTrackRecord(record));
  return table('The track record, written to assets/track-record.json', [
    ['From a board to', 'Bands apart, reversed', 'Rank order within a tie, reversed'],
    ...Object.values(record.details).flatMap(({ title, apart, tied, parts }) => [
      [title, cell(apart), cell(tied)],
      ...parts.map((part) => [`  ${part.from} > ${part.to}`, cell(part.apart), cell(part.tied)]),
    ]),
  ]);
}

/** Measures the Decision's leads and bills, and stores the figures for the app to quote. */
function leadRecordReport(): string {
  const record = measureLeadRecord(calibrationReport());
  writeFileSync(LEAD_RECORD_FILE, `${JSON.stringify(record, null, 2)}\n`);
  const { oneBoard, allBoards, listPrices } = record.bills;
  const factor = (miss: number | null) => (miss === null ? '-' : `${miss.toFixed(2)}×`);
  const forecasts = Object.entries({
    'One other board': oneBoard,
    'All other boards': allBoards,
    'List prices': listPrices,
  });
  return [
    table('Leads reversed on another board, written to assets/lead-record.json', [
      ['Lead', 'On boards of tasks', 'On boards of votes'],
      ...(['clear', 'leans', 'level'] as const).map((grade) => [
        grade,
        cell(record[grade]),
        cell(record.votes[grade]),
      ]),
    ]),
    table(
      'How far a cost ratio missed the ratio on another board, and how often the cheaper was dearer there',
      [
        ['Ratio from', 'Pairs', 'Median', 'One in five', 'In the band', 'Over twice as cheap', 'Up to twice'],
        ...forecasts.map(([name, each]) => [
          name,
          formatCount(each.pairs),
          factor(each.medianMiss),
          factor(each.oneInFiveMiss),
          percent(each.pairs > 0 ? each.inBand / each.pairs : null),
          cell(each.overTwiceAsCheap),
          cell(each.underTwiceAsCheap),
        ]),
      ],
    ),
  ].join('\n');
}

/** Replays both rules, and stores how the races ended for the app to quote. */
async function raceReport(): Promise<string> {
  const { record, lines, copies } = await measureRaceRecord(sharedPath(''), BOARDS, SEED);
  writeFileSync(RACE_RECORD_FILE, `${JSON.stringify(record, null, 2)}\n`);
  const wrong = ({ trials, wrong: reversed }: { trials: number; wrong: number }) =>
    cell({ claims: trials, reversed });
  return [
    table(`Both rules replayed ${formatCount(BOARDS)} times a line, written to assets/race-record.json`, [
      [
        'Board',
        'Options',
        'Tasks',
        'Rule',
        'Saving taken',
        'Spend',
        'Switch to a dearer one',
        'Leans to a dearer one',
      ],
      ...lines.flatMap((line) =>
        (['fixed', 'race'] as const).map((rule) => {
          const { taken, spend, endings } = line[rule];
          const terms = [line.board, String(line.options), String(line.tasks), rule];
          return [
            ...terms,
            percent(taken),
            `$${spend.toFixed(0)}`,
            wrong(endings.clear),
            wrong(endings.leans),
          ];
        }),
      ),
    ]),
    table('A race among copies of today’s option', [
      ['Options', 'Called clear'],
      ...copies.map(({ options, calledClear }) => [String(options), percent(calledClear)]),
    ]),
  ].join('\n');
}

function modelReport(): string {
  const error = (share: number) => (100 * Z_95 * Math.sqrt((share * (1 - share)) / BOARDS)).toFixed(1);
  return table(
    [
      `Simulations: ${formatCount(BOARDS)} boards a figure, seed ${SEED}.`,
      `Simulation error (95%): ±${error(0.01)} points at 1%, ±${error(0.05)} at 5% or 95%, ±${error(0.5)} at 50%.`,
      `Each board draws new tasks from ${REPOSITORIES} new repositories, the k-th 1/k the size of the first.`,
      'An attempt passes when a normal draw falls below the quantile of the true rate. Shares of its variance:',
    ].join('\n'),
    [
      ['Scenario', 'Task', 'Candidate × task', 'Repository', 'Candidate × repository', 'Luck'],
      ...SCENARIOS.map(({ name, task, knack, repository, fit }) => [
        name,
        ...[task, knack, repository, fit, 1 - task - knack - repository - fit].map(percent),
      ]),
    ],
  );
}

function coverageReport(): string {
  const chance = seeded(SEED);
  return table(
    `How often a band holds the true rate, at true rates of ${TRUE_RATES.map((rate) => `${100 * rate}%`).join(', ')}. The size of the field plays no part.\nMatched: hard tasks are ${100 * HARD.board}% of the board and ${100 * HARD.work}% of the work, and pass ${100 * (EASY.offset - HARD.offset)} points less often.`,
    [
      ['Scenario', 'Tasks', 'One attempt', `${ATTEMPTS} attempts`, 'Matched'],
      ...cases.map(({ scenario, tasks }) => {
        const found = TRUE_RATES.map((rate) => simulateCoverage(scenario, tasks, rate, BOARDS, chance));
        const cells = BAND_KINDS.map((kind) => found.map((each) => percent(each[kind])).join(' '));
        return [scenario.name, String(tasks), ...cells];
      }),
    ],
  );
}

function leadsReport(): string {
  const chance = seeded(SEED);
  const found = cases.map(({ scenario, tasks }) => ({
    label: [scenario.name, String(tasks)],
    fields: simulateLeads(scenario, tasks, CANDIDATES, BOARDS, chance),
  }));
  const equal = `Equal candidates, all at ${100 * EQUAL_RATE}%`;
  const titles: [keyof LeadRates, string][] = [
    ['anyLead', `${equal}: some band lies wholly above another`],
    ['marginPasses', `${equal}: question 3's margin passes`],
    ['pairedLead', `${equal}: the paired test with Holm separates some pair (-: not simulated)`],
    [
      'bestDropped',
      `One candidate at ${100 * BEST_RATE}%, the rest at ${100 * EQUAL_RATE}%: it misses the shortlist`,
    ],
  ];
  const header = [
    'Scenario',
    'Tasks',
    ...CANDIDATES.map((size, at) => `${size}${at === 0 ? ' candidates' : ''}`),
  ];
  return titles
    .map(([figure, title]) =>
      table(title, [
        header,
        ...found.map(({ label, fields }) => [...label, ...fields.map((each) => percent(each[figure]))]),
      ]),
    )
    .join('\n');
}

/** Gives the exit code. The simulations need no file, so only a file that was asked for can fail the run. */
export async function calibrate(given?: string): Promise<number> {
  let code = 0;
  try {
    console.log(await reversalReport(given ?? sharedPath('boards/swe-bench/leaderboards.json')));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`The reversal table was NOT measured. ${error.message}\n`);
    if (given !== undefined) code = 1;
  }
  if (hasSharedData) console.log([await trackRecordReport(), await raceReport()].join('\n'));
  else
    console.error(
      "The track record and the races were NOT measured: set CARRYOVER_DATA to the folder of publishers' files.\n",
    );
  for (const report of [leadRecordReport, modelReport, coverageReport, leadsReport]) console.log(report());
  return code;
}
