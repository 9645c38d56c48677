import { z } from 'zod';
import type { Attempt } from '../attempts/attempt';
import {
  HarnessId,
  Measure,
  NOT_PASS_OR_FAIL,
  type Status,
  statusOfScore,
  timestampOf,
  totalOf,
} from './harness-json';

const text = z.string().nullish();
const Timing = z.object({ started_at: text, finished_at: text });

export const AgentConfig = z.object({
  name: text,
  import_path: text,
  model_name: text,
  override_timeout_sec: Measure,
  kwargs: z.record(z.string(), z.unknown()).nullish(),
});
export type AgentConfig = z.infer<typeof AgentConfig>;

export const TaskConfig = z.object({ name: text, path: text });
export const TrialConfig = z.object({
  task: TaskConfig.nullish(),
  agent: AgentConfig.nullish(),
  timeout_multiplier: Measure,
  agent_timeout_multiplier: Measure,
});

const Step = z.object({
  agent_result: z.object({ n_input_tokens: Measure, n_output_tokens: Measure, cost_usd: Measure }).nullish(),
  exception_info: z.object({ exception_type: z.string() }).nullish(),
  agent_execution: Timing.nullish(),
  verifier_result: z
    .object({ rewards: z.record(z.string(), z.unknown()).nullish(), reward_valid: z.boolean().nullish() })
    .nullish(),
});

export const TrialResult = Step.extend({
  id: HarnessId,
  task_name: z.string().trim().min(1),
  config: TrialConfig.nullish(),
  agent_info: z.object({
    name: z.string(),
    version: text.catch(null),
    model_info: z.object({ name: text }).nullish(),
  }),
  reward_valid: z.boolean().nullish(),
  started_at: text,
  step_results: z.array(Step).nullish(),
});
export type TrialResult = z.infer<typeof TrialResult>;

const OUT_OF_BUDGET = /AgentTimeout|Context(Length|Window)|Output(Length|Token)|Refusal/;
const AGENT_EXITED = /NonZeroAgentExitCode/;
const MACHINE =
  /Environment(Start|Build)|Sandbox|AgentSetup|Healthcheck|Memory|AddTestsDir|DownloadVerifierDir|Daytona|GKE|SSH|RuntimeRequest/;
const PROVIDER =
  /A(pi|PI)[A-Z]|RateLimit|UsageLimit|Overload|Connection|Network|Authentication|ModelNotFound|ServiceUnavailable|InternalServer|BadGateway/;
const GRADER = /VerifierTimeout|RewardFile|VerifierOutputParse/;

const stepsOf = (trial: TrialResult) => [trial, ...(trial.step_results ?? [])];

/** Null where the verifier gave no reward. */
function rewardStatus({ verifier_result }: z.infer<typeof Step>): Status | null {
  const rewards = verifier_result?.rewards ?? {};
  const values = 'reward' in rewards ? [rewards.reward] : Object.values(rewards);
  const [value] = values;
  if (values.length > 1) return { outcome: 'undetermined', cause: 'Several rewards, none named “reward”' };
  if (value === null || value === undefined) return null;
  return typeof value === 'number' || typeof value === 'boolean'
    ? statusOfScore(Number(value))
    : { outcome: 'undetermined', cause: NOT_PASS_OR_FAIL };
}

/** A task of several steps is solved only if each is, so the mean of their rewards is no partial score. */
function gradeOf(trial: TrialResult): Status | null {
  const whole = rewardStatus(trial);
  if (whole && whole.outcome !== 'undetermined') return whole;
  const failed = trial.step_results?.some((step) => rewardStatus(step)?.outcome === 'fail');
  return failed ? { outcome: 'fail', cause: 'A step failed' } : whole;
}

function statusOf(trial: TrialResult): Status {
  const steps = stepsOf(trial);
  const errors = steps.flatMap(({ exception_info }) => exception_info?.exception_type ?? []);
  const named = (error: string) => (/^[\w.]{1,60}$/.test(error) ? error : 'Error');
  // After these errors a reward does not count, even if the verifier wrote one.
  for (const [pattern, outcome] of [
    [/Cancelled/, 'not-run'],
    [MACHINE, 'fault'],
    [PROVIDER, 'fault'],
    [GRADER, 'undetermined'],
  ] as const) {
    const error = errors.find((each) => pattern.test(each) && !OUT_OF_BUDGET.test(each));
    if (error) return { outcome, cause: named(error) };
  }
  const cause = errors[0] ? named(errors[0]) : undefined;
  const reward = gradeOf(trial);
  if (reward && (trial.reward_valid ?? trial.verifier_result?.reward_valid) === false)
    return { outcome: 'undetermined', cause: cause ?? 'Reward marked invalid' };
  // The verifier also runs after an error that nobody foresaw, and its zero then blames no one.
  const unexplained = errors.some((error) => !OUT_OF_BUDGET.test(error) && !AGENT_EXITED.test(error));
  if (reward && !(unexplained && reward.outcome === 'fail'))
    return { outcome: reward.outcome, cause: reward.cause ?? cause };
  if (!cause) return { outcome: 'undetermined', cause: 'No reward' };
  if (!unexplained && OUT_OF_BUDGET.test(cause)) return { outcome: 'fail', cause };
  return steps.some((step) => step.agent_execution)
    ? { outcome: 'undetermined', cause }
    : { outcome: 'fault', cause: `${cause} before the agent started` };
}

function secondsOf({ agent_execution: timing }: z.infer<typeof Step>): number | null {
  const seconds = (Date.parse(timing?.finished_at ?? '') - Date.parse(timing?.started_at ?? '')) / 1000;
  return seconds >= 0 ? seconds : null;
}

export function attemptOf(trial: TrialResult): Omit<Attempt, 'candidate'> {
  // A trial's own figure already covers its steps.
  const total = (measure: (step: z.infer<typeof Step>) => number | null | undefined) =>
    totalOf([measure(trial)]) ?? totalOf((trial.step_results ?? []).map(measure));
  return {
    task: trial.task_name,
    harnessId: trial.id,
    ...statusOf(trial),
    cost: total(({ agent_result }) => agent_result?.cost_usd),
    seconds: total(secondsOf),
    tokens: total(({ agent_result: used }) => totalOf([used?.n_input_tokens, used?.n_output_tokens])),
    at: timestampOf(trial.started_at),
  };
}
