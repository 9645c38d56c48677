import { z } from 'zod';
import { figure } from './finding';

/** Dollars a task, failures counted. The band is the one that stops an option, so one across zero is a tie. */
const Saving = z.object({ mean: z.number(), low: z.number(), high: z.number() });
export type Saving = z.infer<typeof Saving>;

/** Means over tasks. `passRate` is percent, and `cost` is that of an attempt: null where the race counts no costs. */
const RaceMeans = z.object({ passRate: z.number(), cost: figure, allIn: z.number() });
export type RaceMeans = z.infer<typeof RaceMeans>;

/** Two options on the tasks graded for both. `saving` is that of the first over the other. */
const HeadToHead = z.object({ tasks: z.number(), own: RaceMeans, other: RaceMeans, saving: Saving });
export type HeadToHead = z.infer<typeof HeadToHead>;

const RaceOption = z.object({
  name: z.string(),
  /** How many of its attempts count. */
  attempts: z.number(),
  /** Null until one is graded. */
  means: RaceMeans.nullable(),
  /** The look that stopped it, and how many dollars a task it then trailed that look's leader by. */
  stopped: z.object({ at: z.number(), leader: z.string(), gap: z.number() }).nullable(),
  versusToday: HeadToHead.nullable(),
});
export type RaceOption = z.infer<typeof RaceOption>;

/** A race as it stands at its last look. */
export const RaceResult = z.object({
  ending: z.enum(['clear', 'leans', 'keep', 'level']),
  /** What ended it. Null while it runs or is paused, when `ending` is only where it would stand. */
  endedBy: z.enum(['oneLeft', 'attempts', 'budget']).nullable(),
  leader: z.string(),
  /** Attempts an option at the last look, and the most that the plan allows. */
  attempts: z.number(),
  mostAttempts: z.number(),
  /** The tasks that those attempts cover. With too few of them, no option stops or leans. */
  tasks: z.number(),
  hasEnoughTasks: z.boolean(),
  failureCost: z.number(),
  /** False where an option's cost is unknown, so that only failures count. */
  countsCost: z.boolean(),
  /** Today's option first, then the challengers as planned. */
  options: z.array(RaceOption),
  /** Each look, with every option's mean all-in cost in that order: null once it has stopped. */
  looks: z.array(z.object({ attempts: z.number(), allIn: z.array(figure) })),
  /** The challenger of the last comparison: the leader, or else the one that came nearest to today's option. */
  rival: z.string().nullable(),
  /** The costs of a failure over which the cheaper of the rival and today's option stays so. Null `high` is no limit. */
  holdsFor: z.object({ low: z.number(), high: figure }).nullable(),
  /** Dollars paid for this trial's attempts, whether they count or not. */
  spent: figure,
});
export type RaceResult = z.infer<typeof RaceResult>;
