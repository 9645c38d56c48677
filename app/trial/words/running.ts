// What a run says: before it starts, as it goes, and when it stops.
import { formatCount, formatDollars, listOf, plural, roughDollars, sentences, verb } from '../../core/base';
import type { KeptPriceList } from '../../core/model/price-list';
import { commandLineOf } from '../agents/commands';
import { AGENTS } from '../agents/presets';
import { type CandidateAgent, labelledCommands, NEW_RUNNING } from '../agents/run-config';
import { faultsToRetry, isDone, type RunStatus } from '../attempts/run-status';
import { agentsToRun, attemptsEach, baselineTurns, type Plan } from '../plan/plan';
import { CUT_OFF } from '../schedule/budget';
import { agentPricer, type PriceLists, pricesAgent } from '../schedule/token-cost';
import { WRITING_USAGE } from '../tasks/writing';
import { instructionsLine } from './plan';
import { type Reach, reachOf, sealWords } from './reach';

interface Consent {
  commands: { label: string; command: string }[];
  reach: Reach;
  notes: string[];
}

export interface Asking extends PriceLists {
  /** Whether agents run, or only setup and grading. */
  agents: boolean;
  budget?: number | null;
  /** What the attempts are expected to cost. */
  cost?: number | null;
  allowUnknownCost?: boolean;
  /** Whether attempts that the report holds would be made again. */
  repeats?: boolean;
  /** Whether they run without Carryover's sandbox. */
  unsealed?: boolean;
  /** An agent that is to write up to so many prompts. */
  writing?: { agent: CandidateAgent; prompts: number };
}

export function writingCostWords(
  { agent, prompts }: NonNullable<Asking['writing']>,
  lists: PriceLists,
): string {
  const each = agentPricer(lists, agent)(WRITING_USAGE);
  return each === undefined
    ? `No price is known for ${agent.candidate}; each prompt is one short run of its agent, on your bill.`
    : `Writing ${plural(prompts, 'prompt')} would cost about ${formatDollars(each * prompts)}, on your bill.`;
}

function duration(seconds: number): string {
  if (seconds < 120) return plural(Math.round(seconds), 'second');
  return seconds < 7200
    ? plural(Math.round(seconds / 60), 'minute')
    : plural(Math.round(seconds / 360) / 10, 'hour');
}

function moneyNotes(plan: Plan, asking: Asking): string[] {
  const { budget = null, cost = null, allowUnknownCost, repeats } = asking;
  const attempts = attemptsEach(plan) * plan.challengers.length + baselineTurns(plan).length;
  const custom = agentsToRun(plan).flatMap(({ kind, candidate }) => (kind === 'command' ? [candidate] : []));
  const unpriced = agentsToRun(plan).flatMap((agent) =>
    agent.kind === 'preset' && !pricesAgent(asking, agent)
      ? (AGENTS[agent.preset].unpricedWarning ?? [])
      : [],
  );
  return [
    ...(repeats
      ? ['This report already holds attempts of this plan. Making them again makes the trial exploratory.']
      : []),
    sentences(
      `${plan.race ? 'The race makes at most' : 'The plan has'} ${plural(attempts, 'attempt')} of up to ${duration(plan.running?.timeLimit ?? 0)} each, on your logins and your bill.`,
      cost !== null &&
        `${plan.race ? 'If no option stops early, those' : 'Those'} still to run may cost about ${roughDollars(cost)}.`,
    ),
    budget === null
      ? 'No budget is set: nothing limits what they spend.'
      : `The budget is ${formatDollars(budget)}. Each attempt is ended at its share of it, but one whose agent reports only at its end can overshoot.`,
    ...(budget === null || allowUnknownCost ? [] : new Set(unpriced)),
    ...(budget !== null && custom.length > 0
      ? [
          `For ${listOf(custom)}, the budget counts only what the command reports in a CARRYOVER_RESULT line.${allowUnknownCost ? '' : ' With no cost there, the run stops.'}`,
        ]
      : []),
  ];
}

/** Every command that is about to run, and what the user agrees to with them. */
export function consentOf(plan: Plan, asking: Asking): Consent {
  const { running = NEW_RUNNING } = plan;
  const { commands, wrapper } = running;
  const { unsealed = false, writing } = asking;
  const of = (repository: string) => (commands.length > 1 ? ` of ${repository}` : '');
  const agents = asking.agents ? agentsToRun(plan) : writing ? [writing.agent] : [];
  return {
    commands: [
      { label: 'Before every command', command: wrapper },
      ...commands.flatMap((own) =>
        labelledCommands(own).map(({ label, command }) => ({ label: label + of(own.repository), command })),
      ),
      ...agents.map((agent) => ({
        label: agent.candidate,
        command: commandLineOf(agent, !unsealed && !wrapper.trim()),
      })),
    ].filter(({ command }) => command.trim() !== ''),
    reach: reachOf(running, agents, unsealed),
    notes: asking.agents
      ? [...agents.flatMap(instructionsLine), ...moneyNotes(plan, asking)]
      : writing
        ? [
            'The agent gets the real change of each task whose prompt is short or flagged.',
            writingCostWords(writing, asking),
          ]
        : ['No model is called.'],
  };
}

export const consentLines = ({ commands, reach, notes }: Consent): string[] => [
  ...commands.flatMap(({ label, command }) => [
    `${label}:`,
    ...command.split('\n').map((line) => `  ${line}`),
  ]),
  '',
  reach.summary,
  ...reach.limits.map(({ label, text }) => `  ${label}: ${text}`),
  ...notes,
];

const countIn = ({ attempts }: RunStatus, ...states: RunStatus['attempts'][number]['state'][]) =>
  attempts.filter(({ state }) => states.includes(state)).length;

function spendWords({ spent, uncosted }: RunStatus): string | false {
  if (uncosted === 0) return spent > 0 && `${formatDollars(spent)} spent`;
  return spent > 0
    ? `${formatDollars(spent)} spent, and ${plural(uncosted, 'try', 'tries')} of unknown cost`
    : 'cost unknown';
}

/** "12 of 60", or "12 of up to 60" in a race that may yet stop an option. */
export const doneWords = ({ attempts, race, stop }: RunStatus): string =>
  `${formatCount(attempts.filter(isDone).length)} of ${race && stop !== 'finished' ? 'up to ' : ''}${formatCount(attempts.length)}`;

/** "12 of 60 attempts done · $4.20 spent · about $17.00 and 25 minutes to go". */
export function runProgressWords(status: RunStatus): string {
  const { attempts, costLeft, secondsLeft } = status;
  const faults = countIn(status, 'fault');
  const left = [
    costLeft && formatDollars(costLeft),
    secondsLeft && duration(Math.max(1, secondsLeft)),
  ].filter(Boolean);
  return [
    `${doneWords(status)} ${verb(attempts, 'attempt', 'attempts')} done`,
    faults > 0 && plural(faults, 'environment fault'),
    spendWords(status),
    left.length > 0 && `${status.race ? 'at most about' : 'about'} ${left.join(' and ')} to go`,
    status.sealed !== undefined && sealWords(status.sealed),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** "Waiting out Opus 5’s rate limit until 23:40:00 on 2 March.", by this computer's clock. */
export function rateLimitWords({ candidate, until }: NonNullable<RunStatus['rateLimit']>): string {
  const end = new Date(until);
  const day = end.toLocaleDateString('en-GB', { day: 'numeric', month: 'long' });
  return `Waiting out ${candidate}’s rate limit until ${end.toLocaleTimeString('en-GB')} on ${day}.`;
}

function unpricedWords(unpriced: readonly string[], plan: Plan, list: KeptPriceList | null): string {
  const lacking = agentsToRun(plan)
    .filter((agent) => unpriced.includes(agent.candidate) && !pricesAgent({ priceList: list }, agent))
    .map(({ candidate }) => candidate);
  const stopped = 'Stopped, because the budget cannot be kept';
  const commands = agentsToRun(plan).flatMap(({ kind, candidate }) =>
    kind === 'command' && unpriced.includes(candidate) ? [candidate] : [],
  );
  if (commands.length > 0)
    return `${stopped}: ${listOf(commands)} ${verb(commands, 'has', 'have')} no known cost. A command must report its cost, or the tokens of a listed model, in a CARRYOVER_RESULT line. Or allow unknown costs, and resume.`;
  if (!list)
    return `${stopped}: ${listOf(unpriced)} ${verb(unpriced, 'has', 'have')} no known cost. Add a price list that has the model, or allow unknown costs.`;
  return lacking.length > 0
    ? `${stopped}: ${list.name}’s list does not price the tokens of ${listOf(lacking)}. Add a list that does, or allow unknown costs.`
    : `Stopped, because no cost was known for ${listOf(unpriced)}. ${list.name}’s list has the prices, so you can resume. If it stops again, the agent gives no token counts: allow unknown costs.`;
}

/** Why the run is not going on, and what would let it. Empty while it runs. */
export function runStopWords(status: RunStatus, plan: Plan, priceList: KeptPriceList | null): string {
  const { stop, unpriced = [], lastFault, costLeft } = status;
  const faults = faultsToRetry(status);
  const cause = lastFault === undefined ? '' : ` (${lastFault})`;
  switch (stop) {
    case null:
      return '';
    case 'finished':
      if (faults === 0)
        return status.race?.endedBy === 'oneLeft'
          ? 'One option is left, so no more attempts are needed.'
          : 'Every attempt has been made.';
      return `The run is over, but ${plural(faults, 'attempt')} ended in an environment fault${cause}. Resume to try ${faults === 1 ? 'it' : 'them'} again.`;
    case 'paused':
      return countIn(status, 'waiting') === status.attempts.length
        ? 'No attempt has been made yet.'
        : 'Paused. The finished attempts are kept.';
    case 'cancelled':
      return 'Cancelled. The finished attempts are kept, and those that were under way start again if you resume.';
    case 'faults':
      return `Paused after three environment faults in a row${cause}. They count against no candidate. Fix the cause, then resume.`;
    case 'budget':
      return unpriced.length > 0 && !status.limits?.allowUnknownCost
        ? unpricedWords(unpriced, plan, priceList)
        : sentences(
            'Stopped, because the budget is unlikely to cover another attempt.',
            status.attempts.some((each) => each.cause === CUT_OFF) &&
              'An attempt that it cut off counts against no candidate, and starts again if you resume.',
            costLeft
              ? `Raise the budget to about ${formatDollars(status.spent + costLeft)} to finish${status.race ? '; a race that ends early takes less' : ''}.`
              : 'Raise the budget to go on.',
          );
  }
}
