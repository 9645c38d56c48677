// The race's arithmetic: at each look, the options that trail the leader by more than the noise stop.
import type { HeadToHead, RaceResult } from '../../core/findings/race';
import { AllInCost, type Entrant, hasCosts, type RaceCourse, TaskMeans } from './all-in-cost';

const FIRST_LOOK = 20;
const BETWEEN_LOOKS = 10;
/** A challenger that cannot beat the leader by this share of a failure's cost is not worth paying for. */
const WORTH_RACING_FOR = 0.03;

export function looksFor(mostAttempts: number): number[] {
  const looks = [];
  for (let at = FIRST_LOOK; at < mostAttempts; at += BETWEEN_LOOKS) looks.push(at);
  return [...looks, mostAttempts];
}

/** The failure costs between which the same one of the two is the cheaper all in. */
function holdsFor({ own, other }: HeadToHead, failureCost: number): RaceResult['holdsFor'] {
  const breakEven = (100 * ((own.cost ?? 0) - (other.cost ?? 0))) / (own.passRate - other.passRate);
  // Two rates that are equal can differ by rounding.
  if (Math.abs(own.passRate - other.passRate) < 1e-9 || breakEven <= 0) return { low: 0, high: null };
  return breakEven <= failureCost ? { low: breakEven, high: null } : { low: 0, high: breakEven };
}

type Lane = Entrant & Pick<RaceResult['options'][number], 'stopped'> & { byTask: TaskMeans };

/** Sums of dollars are not exact, and a tie must go to the earlier option whatever the order of adding. */
const ROUNDING = 1e-9;

/** Takes every look that the results allow. The first entrant is today's option. */
export function takeLooks(entrants: readonly Entrant[], course: RaceCourse, isOutOfBudget = false) {
  const { failureCost, mostAttempts, fewestTasks } = course;
  const countsCost = entrants.every(({ results }) => hasCosts(results.slice(0, FIRST_LOOK)));
  const lanes = entrants.map(({ name, results }): Lane => ({
    name,
    results,
    stopped: null,
    byTask: new TaskMeans(results, course.tasks, countsCost),
  }));
  const [today] = lanes;
  if (!today) throw new Error('A race needs today’s option.');
  const costs = new AllInCost(course, countsCost, lanes.length - 1);
  const looks: RaceResult['looks'] = [];
  let running = lanes;
  let leader = today;
  let attempts = 0;

  function look(at: number, mayStop: boolean): void {
    attempts = at;
    leader = running[0] ?? leader;
    let least = Infinity;
    const allIn = lanes.map((lane) => {
      if (lane.stopped) return null;
      lane.byTask = lane.byTask.upTo(at);
      const own = costs.means(lane.byTask.sums)?.allIn ?? null;
      if (own !== null && own < least - ROUNDING) [leader, least] = [lane, own];
      return own;
    });
    looks.push({ attempts: at, allIn });
    for (const lane of running) {
      const lead = mayStop && lane !== leader && costs.saving(leader.byTask, lane.byTask, at);
      const allowance = lane === today ? 0 : WORTH_RACING_FOR * failureCost;
      if (lead && lead.tasks >= fewestTasks && lead.saving.low + allowance > 0)
        lane.stopped = { at, leader: leader.name, gap: lead.saving.mean };
    }
    running = running.filter(({ stopped }) => !stopped);
  }

  const doneByAll = () => running.reduce((least, { results }) => Math.min(least, results.length), Infinity);
  for (const at of looksFor(mostAttempts)) if (running.length > 1 && doneByAll() >= at) look(at, true);
  const isOver = running.length === 1 || attempts === mostAttempts;
  if (!isOver && doneByAll() > attempts) look(doneByAll(), isOutOfBudget);

  const attemptsOf = (lane: Lane) => lane.stopped?.at ?? attempts;
  return { lanes, today, leader, looks, attempts, attemptsOf, isOver, isAlone: running.length === 1, costs };
}

/** The race's ending, and how each option stands to today's. */
export function runRace(
  entrants: readonly Entrant[],
  course: RaceCourse,
  isOutOfBudget = false,
): Omit<RaceResult, 'spent'> {
  const { failureCost, mostAttempts, fewestTasks } = course;
  const { lanes, today, leader, looks, attempts, attemptsOf, isOver, isAlone, costs } = takeLooks(
    entrants,
    course,
    isOutOfBudget,
  );
  const { countsCost } = costs;
  const upTo = ({ results }: Lane, at: number) => new TaskMeans(results, course.tasks, countsCost).upTo(at);
  const standings = lanes.map((lane) => {
    const both = Math.min(attemptsOf(lane), attemptsOf(today));
    const versus = lane === today ? null : costs.compare(upTo(lane, both), upTo(today, both), both);
    return { lane, means: costs.means(lane.byTask.sumsOnTasksOf()), versus };
  });
  // Among those that are not the leader, one that is still running has come nearer than one that stopped.
  const [rival] = standings
    .flatMap(({ lane, versus }) => (versus ? [{ lane, versus }] : []))
    .sort(
      (a, b) =>
        Number(b.lane === leader) - Number(a.lane === leader) ||
        Number(!!a.lane.stopped) - Number(!!b.lane.stopped) ||
        b.versus.saving.mean - a.versus.saving.mean,
    );
  const tasks = Math.min(attempts, course.tasks);
  const leans =
    rival?.lane === leader &&
    rival.versus.tasks >= fewestTasks &&
    rival.versus.saving.mean > rival.versus.error;
  return {
    ending: today.stopped ? 'clear' : isAlone ? 'keep' : leans ? 'leans' : 'level',
    endedBy: isOver ? (isAlone ? 'oneLeft' : 'attempts') : isOutOfBudget ? 'budget' : null,
    leader: leader.name,
    attempts,
    mostAttempts,
    tasks,
    hasEnoughTasks: tasks >= fewestTasks,
    failureCost,
    countsCost,
    options: standings.map(({ lane, means, versus }) => ({
      name: lane.name,
      attempts: attemptsOf(lane),
      means,
      stopped: lane.stopped,
      versusToday: versus && {
        tasks: versus.tasks,
        own: versus.own,
        other: versus.other,
        saving: versus.saving,
      },
    })),
    looks,
    rival: rival?.lane.name ?? null,
    holdsFor: rival ? holdsFor(rival.versus, failureCost) : null,
  };
}
