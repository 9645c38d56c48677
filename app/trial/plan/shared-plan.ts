// The part of a plan that others get unless the author shares its tasks. A lock holds for this part alone too.
import { disclosed, type Disclosure, fingerprint } from '../../core/base';
import type { CandidateAgent, Running } from '../agents/run-config';
import type { NumberedAttempt } from '../attempts/attempt';
import type { KeptRuns, Plan, Task } from './plan';

const ATTEMPT: Disclosure<NumberedAttempt> = {
  plan: 'shared',
  candidate: 'shared',
  task: 'shared',
  number: 'shared',
  unnumbered: 'shared',
  harnessId: fingerprint,
  outcome: 'shared',
  cause: 'shared',
  failedTests: 'private',
  disputed: 'shared',
  disqualified: 'shared',
  cost: 'shared',
  seconds: 'shared',
  tokens: 'shared',
  reviewMinutes: 'shared',
  newDependencies: 'shared',
  lines: 'shared',
  files: 'shared',
  farFiles: 'shared',
  namesRepository: 'shared',
  sealed: 'shared',
  agentVersion: 'shared',
  repository: 'shared',
  at: 'shared',
};

export const sharedAttempts = (attempts: NumberedAttempt[]): NumberedAttempt[] =>
  attempts.map((attempt) => disclosed(ATTEMPT, attempt));

type AgentOf<Kind> = Extract<CandidateAgent, { kind: Kind }>;

const ANY_AGENT = {
  candidate: 'shared',
  kind: 'shared',
  instructions: () => ({ name: '', text: '' }),
} as const;
const PRESET: Disclosure<AgentOf<'preset'>> = {
  ...ANY_AGENT,
  preset: 'shared',
  model: 'shared',
  effort: 'shared',
};
const COMMAND: Disclosure<AgentOf<'command'>> = { ...ANY_AGENT, command: () => '' };

const RUNNING: Disclosure<Running> = {
  agents: (agents) =>
    agents.map((agent) => (agent.kind === 'preset' ? disclosed(PRESET, agent) : disclosed(COMMAND, agent))),
  commands: () => [],
  timeLimit: 'shared',
  wrapper: () => '',
  passEnv: 'private',
  allowHosts: 'private',
  allowPaths: 'private',
  openNetwork: 'private',
};

const TASK: Disclosure<Task> = { id: 'shared', part: 'shared', details: () => null, flagged: 'shared' };

const KEPT_RUNS: Disclosure<KeptRuns> = {
  lock: 'shared',
  lockedOn: 'shared',
  terms: 'shared',
  limits: 'shared',
  attempts: sharedAttempts,
  judged: 'shared',
};

const PLAN: Disclosure<Plan> = {
  kind: 'shared',
  hypothesis: 'shared',
  baseline: 'shared',
  challengers: 'shared',
  margin: 'shared',
  attempts: 'shared',
  race: (race) => disclosed({ failureCost: 'shared', budget: 'shared' }, race),
  harness: 'shared',
  grading: () => '',
  seed: 'shared',
  since: 'shared',
  tasks: (tasks) => tasks.map((task) => disclosed(TASK, task)),
  running: (running) => disclosed(RUNNING, running),
  kept: (kept) => disclosed(KEPT_RUNS, kept),
};

export const sharedPlan = (plan: Plan): Plan => disclosed(PLAN, plan);
