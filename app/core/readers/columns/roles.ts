import { InputError } from '../../base';
import { type Column, columnAt, isBlank, quote, type Table, titleKey, withoutMarks } from '../../tables';
import { seemsRanks } from '../draft/ranks';
import { suggestsLower } from './direction';

const RATE = '(?:pass|solve|resolve|resolved|resolution|success) rate|accuracy|acc|pass ?(?:@|at) ?1|rate';
const SCORE = `(?:(?:mean|avg|average|overall|final|total|arena) )?(?:score|elo(?: rating| score)?|rating|${RATE})(?: mean)?`;
const PERCENT = '(?:%|pct|percent|percentage)';
const SOLVED = '(?:resolved|solved|passed|correct)';
const TASKS = '(?:tasks|instances|problems|questions|test cases|exercises)';
const TRIES = '(?:runs|trials|attempts|rollouts|episodes)';
const COUNT_OF = '(?:n|#|no|no of|num|number of|total|count of)';
/** A cost in another currency still has its role, so that the reader can say why it is not used. */
const DOLLARS =
  '(?: in)?(?: \\$| usd| us \\$| dollars| eur| euros| gbp| cny| rmb| yuan| jpy| inr| cad| aud)*';
const BEST_OF = '(?:pass|opt|best|maj) ?(?:@|at) ?\\d+|best of \\d+';
/** Words that may stand around the name of an interval or of one of its ends. */
const AROUND = `(?:${SCORE}|${PERCENT}|±|(?:ci)?\\d\\d(?:ci)?|ci|confidence|conf|interval|bound|limit|error|err|pp|points)`;
const among = (core: string) => `(?:${AROUND} )*(?:${core})(?: ${AROUND})*`;

/** The titles of each role, as `titleKey` spells them, likeliest first. A column takes the first role that fits. */
const BOARD_TITLES = {
  model: ['model|model name|llm', 'model (?:version|id|slug|name or path)|models'],
  name: ['name|display name|candidate|system|system name|submission|entry|method'],
  rank: ['(?:overall )?rank(?:ing)?|rank ub|position|pos|place|rk|rang', 'rank (?:spread|range)'],
  harness: [
    '(?:(?:coding )?agent )?(?:harness|scaffold|scaffolding|framework)(?: name| id)?|(?:coding )?agent(?: name| id)?|tool',
  ],
  harnessSetting: ['(?:harness|agent|scaffold) (?:version|setting)|edit format|setting'],
  effort: ['(?:reasoning |thinking )?effort|thinking budget'],
  board: ['benchmark|board|leaderboard|dataset', 'category|split|subset|set'],
  task: ['task|(?:task|instance|problem|question) (?:id|name)|instance|problem', 'test case|case'],
  attempt: [
    'attempt(?: no| number| index| id| #)?',
    '(?:trial|run)(?: no| number| index| id| #)?',
    'repeat|epoch|try',
  ],
  outcome: [
    'outcome|reward',
    `result|verdict|success|pass|pass fail|(?:is|tests?) ${SOLVED}|grade`,
    'status',
  ],
  /** How the run ended. Its cells tell it from the outcome, so no title is enough. */
  status: [],
  score: [
    `(?:${PERCENT} )?score(?: ${PERCENT})?`,
    `(?:${PERCENT} )?${SCORE}(?: ${PERCENT})?|${PERCENT} (?:${SOLVED}|success|pass)|(?:${SOLVED}|success|pass|result) ${PERCENT}|${PERCENT}`,
    `(?:(?:${SCORE}|${SOLVED}) )?(?:${PERCENT} )?(?:${BEST_OF})(?: score)?(?: ${PERCENT})?|win rate(?: ${PERCENT})?|estimate`,
  ],
  /** A count on some boards and a percentage on others. */
  solved: [SOLVED],
  passes: [
    `passes|successes|(?:${COUNT_OF}|${TASKS}) (?:${SOLVED}|passes)|(?:${SOLVED}|pass) (?:count|${TASKS})`,
    `(?:${SOLVED}|passing|successful) (?:${TRIES}|${TASKS})|${TRIES} ${SOLVED}|(?:n|num) (?:pass|success|successes)`,
  ],
  tasks: [
    `(?:${COUNT_OF} )?${TASKS}(?: n| total)?|(?:task|instance|problem) count|ntasks`,
    'n|total|out of|total tests|sample size',
  ],
  low: [among('low|lower|lo|minus|q025|q05|min')],
  high: [among('high|upper|hi|plus|q975|q95|max')],
  standardError: [among('se|sem|s e|stderr|std err|std error|standard error')],
  interval: [
    among(
      '±|ci|ci\\d\\d|\\d\\dci|interval|margin|margin of error|moe|half width|halfwidth|plus minus|pm|uncertainty',
    ),
  ],
  attempts: ['attempts|tries|max attempts|attempt budget|attempts allowed|best of'],
  runs: [
    `(?:${COUNT_OF} )?(?:runs|seeds|repeats)`,
    '(?:runs|trials|repeats|rollouts|seeds) per (?:task|problem|instance)',
  ],
  date: [
    'date|run date|date run|(?:eval|evaluation|submission) date|submitted|evaluated',
    '(?:last )?updated|as of|started at|timestamp',
  ],
  released: ['released|release date|model release date'],
  costPerTask: [
    `(?:(?:avg|average|mean) )?(?:cost|\\$|usd)${DOLLARS} (?:per )?(?:task|instance|problem)${DOLLARS}|(?:avg|average|mean|instance) (?:cost|\\$)${DOLLARS}`,
  ],
  totalCost: [
    `(?:total|run|sum) cost${DOLLARS}|cost (?:total|sum)${DOLLARS}|total (?:usd|spend|spent)${DOLLARS}`,
  ],
  cost: [`cost${DOLLARS}`, '\\$ cost|usd|dollars'],
  verified: ['verified|checked|is verified'],
  openWeights: ['open weights?|open weights? model|os model|open model'],
} satisfies Record<string, string[]>;

/** What only a results sheet gives. Its other columns have the roles that they have on a board. */
const SHEET_TITLES = {
  candidate: ['candidate|candidate name'],
  cause: ['details?', 'cause|reason|failure reason|failure mode'],
  seconds: ['seconds|time s|time seconds|duration (?:s|sec|seconds)|elapsed seconds|secs'],
  tokens: ['tokens', 'total tokens|tokens used'],
  reviewMinutes: ['review (?:minutes|mins?|time min)'],
  newDependencies: ['new dependencies|new deps|dependencies added'],
  disqualified: ['disqualified|disqualifying note|disqualification'],
  finished: ['finished at', 'finished|completed at|ended at', 'timestamp', 'date|run date|day'],
  plan: ['plan|plan hash'],
  part: ['part'],
} satisfies Record<string, string[]>;

const TITLES = { ...SHEET_TITLES, ...BOARD_TITLES };

export type Role = keyof typeof TITLES;

export const ROLES = Object.keys(BOARD_TITLES) as Role[];

export const COST_ROLES: Role[] = ['cost', 'costPerTask', 'totalCost'];
const ATTEMPT_ROLES: Role[] = ['model', 'name', 'harness', 'task', 'attempt', 'outcome', 'status'];

export const SHEET_ROLES = [...ATTEMPT_ROLES, ...COST_ROLES, ...(Object.keys(SHEET_TITLES) as Role[])];

/**
 * Roles that several columns can have: telling candidates apart, telling tasks apart, or neither.
 * Among a user's choices, each such column has a key of its own: "ignore:Notes".
 */
export const KEY_ROLES = ['variant', 'taskGroup', 'ignore'] as const;

export type KeyRole = (typeof KEY_ROLES)[number];

/** Which column plays which role. A known publisher's table can state this instead of having it guessed. */
export type Columns = Partial<Record<Role, Column>>;

export interface Guess {
  table: Table;
  columns: Columns;
  /** Titles that lost a role to a likelier column. */
  rivals: Partial<Record<Role, string[]>>;
  unused: string[];
  /** The roles that the user gave to a column, or to none. */
  settled: Set<Role>;
  /** What the user said of other columns, by their index. */
  keyRoles: Map<number, KeyRole>;
}

const PATTERNS = (Object.entries(TITLES) as [Role, string[]][]).flatMap(([role, tiers]) =>
  tiers.map((source) => ({ role, pattern: new RegExp(`^(?:${source})$`) })),
);

const NAMED_SCORE = new RegExp(
  `^(?!.*(?:discount|share|usage|change|growth|error|fail|cost|price|uptime|cache)).+ (?:score|${PERCENT})$`,
);

/** Longer text is a sentence, not a title. */
const LONGEST_TITLE = 60;

/** A nested field is known by its last part: "metrics.accuracy". */
function keyOf(title: string): string {
  if (title.length > LONGEST_TITLE) return '';
  const field = /^(?:metrics?|results?|scores?|stats|summary|row)\.([a-z][^.]*)$/i.exec(title)?.[1];
  const words = (field ?? withoutMarks(title)).replace(/(\d)([A-Z][a-z])/g, '$1 $2');
  return titleKey(words).replace(/(?<=.) (?:mean |avg )?± (?:std|sd|stdev|std dev|se|sem|ci)$/, '');
}

/** The role on a board that a title names by itself. */
export function roleOfTitle(title: string): Role | null {
  const key = keyOf(title);
  return PATTERNS.find(({ role, pattern }) => role in BOARD_TITLES && pattern.test(key))?.role ?? null;
}

export const GRADE_ROLES: Role[] = ['score', 'solved', 'passes', 'outcome'];

export const namesGrade = (title: string): boolean => GRADE_ROLES.some((role) => role === roleOfTitle(title));

export const isPrice = (title: string): boolean =>
  /\b(prices?|pricing|cost per (\w+ )?tokens?)\b/.test(titleKey(title));

export const guessColumns = (table: Table): Guess =>
  guessAround(table, {}, { settled: new Set(), keyRoles: new Map() }, ROLES);

/** Guesses the roles that are not `settled`, among the columns that are not `chosen`. */
export function guessAround(
  table: Table,
  chosen: Columns,
  { settled, keyRoles }: Pick<Guess, 'settled' | 'keyRoles'>,
  roles: Role[],
): Guess {
  const keys = table.header.map(keyOf);
  const guess: Guess = { table, columns: { ...chosen }, rivals: {}, unused: [], settled, keyRoles };
  const taken = new Set([...Object.values(chosen).map(({ index }) => index), ...keyRoles.keys()]);
  for (const { role, pattern } of PATTERNS.filter(
    (each) => roles.includes(each.role) && !settled.has(each.role),
  ))
    for (const [index, key] of keys.entries()) {
      if (taken.has(index) || !pattern.test(key)) continue;
      taken.add(index);
      const [column, holder] = [columnAt(table, index), guess.columns[role]];
      if (!holder || holder.cells.every(isBlank)) guess.columns[role] = column;
      else if (keyOf(holder.title) !== key) (guess.rivals[role] ??= []).push(column.title);
      else if (holder.cells.some((cell, row) => cell !== column.cells[row]))
        throw new InputError({
          file: table.file,
          problem: `Two different columns are both called ${quote(column.title)}.`,
          remedy: `Choose which column has the role "${role}".`,
          settledBy: 'columns',
        });
    }
  guess.unused = table.header.filter((title, index) => title !== '' && !taken.has(index));
  // "SWE-bench (%)" is the score only where nothing else could be.
  const priced = table.header.some(isPrice);
  const hasRate = guess.unused.some(
    (title) => /\b(rate|accuracy|success)\b/.test(titleKey(title)) && !suggestsLower(title),
  );
  const [only, second] = guess.unused.filter(
    (title) => NAMED_SCORE.test(titleKey(title)) || (!priced && suggestsLower(title) && !hasRate),
  );
  const { score, solved, passes, task } = guess.columns;
  if (
    only &&
    !second &&
    roles.includes('score') &&
    !settled.has('score') &&
    !(score ?? solved ?? passes ?? task)
  ) {
    guess.columns.score = columnAt(table, table.header.indexOf(only));
    guess.unused = guess.unused.filter((title) => title !== only);
  }
  return roles.includes('rank') && !settled.has('rank') ? withNumbersAsRanks(guess) : guess;
}

function withNumbersAsRanks(guess: Guess): Guess {
  const { table, columns, unused } = guess;
  const title = unused.find((each) => /^(#|№|no\.?|nr\.?)$/i.test(each));
  const score = columns.score ?? columns.solved;
  if (title === undefined || !score || (columns.rank ?? columns.task)) return guess;
  const rank = columnAt(table, table.header.indexOf(title));
  return seemsRanks(rank, score)
    ? { ...guess, columns: { ...columns, rank }, unused: unused.filter((each) => each !== title) }
    : guess;
}

export const nameColumn = ({ name, model, harness }: Columns): Column | undefined => model ?? name ?? harness;
