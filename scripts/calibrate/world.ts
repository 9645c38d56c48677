// The generating model. An attempt passes when a standard normal draw falls below the quantile of the
// candidate's true rate, so that rate is known. Scenarios differ in who shares which part of the draw.
import { toShares } from '../../app/core/stats';
import { seededUniform } from '../../app/core/stats/random';
import { tCritical } from '../../app/core/stats/student';

/** Shares of the draw's variance. What they leave is the luck of one attempt. */
export interface Scenario {
  name: string;
  /** A task's difficulty, the same for every candidate. */
  task: number;
  /** One candidate's knack for one task, the same at every attempt. */
  knack: number;
  /** A repository's difficulty, the same for every candidate. */
  repository: number;
  /** One candidate's fit to one repository. */
  fit: number;
}

export const SCENARIOS: Scenario[] = [
  { name: 'Unrelated', task: 0, knack: 0.8, repository: 0, fit: 0 },
  { name: 'Shared', task: 0.6, knack: 0.2, repository: 0, fit: 0 },
  // Near 50%, the standard deviation between repositories is 8 points for a rate and 5 for a margin.
  { name: 'Clustered', task: 0.56, knack: 0.192, repository: 0.032, fit: 0.008 },
];

export const REPOSITORIES = 12;
/** The k-th repository holds 1/k as many tasks as the first. */
const SIZES = toShares(Array.from({ length: REPOSITORIES }, (_, at) => 1 / (at + 1)));

/** The standard normal's quantile, as the limit of Student's t. */
export const quantile = (share: number): number => tCritical(1e7, 2 * share - 1);

const STEP_BITS = 12;
const STEPS = 2 ** STEP_BITS;
const NORMALS = Float64Array.from({ length: STEPS }, (_, step) => quantile((step + 0.5) / STEPS));

/** Normals are looked up, since a run needs hundreds of millions. */
export function seeded(seed: number) {
  const uniform = seededUniform(seed);
  return { uniform, normal: () => NORMALS[Math.floor(uniform() * STEPS)] ?? 0 };
}
export type Chance = ReturnType<typeof seeded>;

function drawRepository(uniform: number): number {
  let left = uniform;
  let at = 0;
  while (at < REPOSITORIES - 1 && (left -= SIZES[at] ?? 0) > 0) at++;
  return at;
}

/** Runs a new candidate: its share of attempts passed at each task. `bar` gives the quantile of its true rate there. */
export type Run = (bar: (task: number) => number, attempts?: number) => number[];

/** Draws new repositories and new tasks from them. */
export function drawBoard(scenario: Scenario, tasks: number, { uniform, normal }: Chance): Run {
  const [task, knack] = [Math.sqrt(scenario.task), Math.sqrt(scenario.knack)];
  const luck = Math.sqrt(1 - scenario.task - scenario.knack - scenario.repository - scenario.fit);
  const knackAndLuck = Math.hypot(knack, luck);
  const byRepository = (variance: number) => SIZES.map(() => Math.sqrt(variance) * normal());
  const levels = byRepository(scenario.repository);
  const homes = Array.from({ length: tasks }, () => drawRepository(uniform()));
  const difficulties = homes.map((home) => (levels[home] ?? 0) + task * normal());

  function repeat(room: number, attempts: number): number {
    const left = room - knack * normal();
    let passes = 0;
    for (let attempt = 0; attempt < attempts; attempt++) passes += +(luck * normal() < left);
    return passes / attempts;
  }

  return (bar, attempts = 1) => {
    const fits = byRepository(scenario.fit);
    const rates = new Array<number>(tasks);
    for (let at = 0; at < tasks; at++) {
      const room = bar(at) - (difficulties[at] ?? 0) - (fits[homes[at] ?? 0] ?? 0);
      rates[at] = attempts === 1 ? +(knackAndLuck * normal() < room) : repeat(room, attempts);
    }
    return rates;
  };
}
