import { readReport } from './custom';
import { departureFrom } from './known-models';
import { AGENTS } from './presets';
import type { AgentError, AgentOutput, Usage } from './reading';
import type { CandidateAgent } from './run-config';

/** The first entry that matches names the fault. Agents often give only a sentence, and no status. */
const CAUSES: { cause: string; statuses?: RegExp; words: RegExp }[] = [
  { cause: 'full disk', words: /no space left on device|ENOSPC|disk quota exceeded/i },
  {
    cause: 'out of credit',
    statuses: /402/,
    words:
      /credit balance|insufficient.(?:quota|credit|balance)|quota exceeded|billing|out of credits|spend(?:ing)? (?:cap|limit)/i,
  },
  {
    cause: 'no login',
    statuses: /40[13]/,
    words:
      /not logged in|(?:log|sign) in again|\/login|api.?key|unauthori[sz]ed|authenticat|ProviderAuth|missing environment variable/i,
  },
  {
    cause: 'rate limit',
    statuses: /429/,
    words: /rate.?limit|too many requests|usage limit|hit your .*limit/i,
  },
  { cause: 'unknown model, or no login for it', statuses: /404/, words: /model.?not.?found/i },
  {
    cause: 'no connection',
    words:
      /ECONN|ENOTFOUND|ETIMEDOUT|(?:cannot|unable to) connect|connection (?:failed|refused|error|reset|closed)|stream disconnected|error sending request|request timed out/i,
  },
  {
    cause: 'provider error',
    statuses: /408|5\d\d/,
    words: /overloaded|high demand|at capacity|server.error|API Error: 5|^Reconnecting|"stream error"/i,
  },
];

/** The model's own failures. A free retry would flatter it. */
const OWN_FAILURES = [
  {
    cause: 'Full context',
    words: /prompt is too long|context.?(?:window|length|overflow|limit)|input token count.* exceeds/i,
  },
  { cause: 'Reply too long', words: /output.?(?:token|length)|response was truncated/i },
  {
    cause: 'Refused',
    words: /usage polic|content.?(?:filter|policy)|invalid.prompt|flagged (?:as|for)|safety reasons/i,
  },
];

const ownFailureIn = (text: string) => OWN_FAILURES.find(({ words }) => words.test(text))?.cause;

/** The environment's fault in a few words, or undefined if this is none that we know. */
function causeOf({ status, text }: AgentError): string | undefined {
  // Some providers send a 429 for an empty account, which no wait mends.
  if (
    status === 429 &&
    /insufficient.(?:quota|credit|balance)|credit balance|out of credit|spend cap/i.test(text)
  )
    return 'out of credit';
  const byStatus = CAUSES.find(({ statuses }) => statuses?.test(String(status)));
  if (byStatus || ownFailureIn(text)) return byStatus?.cause;
  return CAUSES.find(({ words }) => words.test(text))?.cause;
}

/** Whether a command's output opens with a sandbox's own error, so that the command never ran. */
const isSandboxRefusal = (text: string): boolean =>
  /^(?:Exit code \d+\s+)?(?:(?:\S*\/)?(?:bwrap|sandbox-exec): |error building bubblewrap command|Sandbox is enabled but failed)/.test(
    text,
  );

/** How an agent's process ended. */
interface Exit {
  exitCode: number | null;
  timedOut: boolean;
  /** Both of its streams. */
  log: string;
  /** Whether the middle of the log is left out. */
  isCut: boolean;
  /** The text of the agent's output file, if it wrote one. */
  outputFile?: string;
}

export interface AgentOutcome extends Pick<AgentOutput, 'models' | 'effort' | 'resetsAt'> {
  /** A fault is the environment's. An agent that died did so for no reason that we know. */
  end: 'finished' | 'timed-out' | 'fault' | 'died';
  /** The cause in a few words; for an agent that finished, what cut its work short. It never quotes a log. */
  cause?: string;
  /** In dollars. Never 0. */
  cost?: number;
  usage?: Usage;
}

/** The statuses by which a shell, or a container's client, says that the program never ran. */
const NOT_STARTED = new Map<number | null, string>([
  [125, 'the wrapper could not start'],
  [126, 'command cannot be run'],
  [127, 'command not found'],
]);

const fault = (cause: string): AgentOutcome => ({ end: 'fault', cause });

const died = (exitCode: number | null): AgentOutcome => ({
  end: 'died',
  cause: exitCode === null ? 'ended by a signal' : exitCode ? `exit status ${exitCode}` : 'stopped early',
});

/** The last lines that are no events, where a program that gives up says why. */
const lastMessages = (lines: string[]) =>
  lines
    .filter((line) => line.trim() && !line.startsWith('{'))
    .slice(-5)
    .join('\n');

function endOfPreset(output: AgentOutput, exit: Exit, lines: string[]): AgentOutcome {
  const { answered, finished, lastError, printed = [] } = output;
  // An agent reports a normal end even when its sandbox ran none of its commands.
  if (printed.length > 0 && printed.every(isSandboxRefusal))
    return fault('the agent’s sandbox could not start');
  if (output.refused) return { end: 'finished', cause: 'Refused' };
  if (finished) return { end: 'finished' };
  const cause = lastError && causeOf(lastError);
  if (cause) return fault(cause);
  const failure = lastError && ownFailureIn(lastError.text);
  if (failure && !exit.timedOut) return { end: 'finished', cause: failure };
  if (answered && exit.timedOut) return { end: 'timed-out' };
  const known = NOT_STARTED.get(exit.exitCode) ?? causeOf({ text: lastMessages(lines) });
  if (answered) return known === 'full disk' ? fault(known) : died(exit.exitCode);
  // A model that never got to answer cannot have failed.
  if (lastError) return fault('the provider refused the request');
  return fault(known ?? (exit.timedOut ? 'no answer from the model' : 'the agent did not start'));
}

function endOfCommand({ exitCode, timedOut }: Exit, lines: string[]): AgentOutcome {
  if (timedOut) return { end: 'timed-out' };
  if (exitCode === 0) return { end: 'finished' };
  const cause = NOT_STARTED.get(exitCode);
  if (cause) return fault(cause);
  return causeOf({ text: lastMessages(lines) }) === 'full disk' ? fault('full disk') : died(exitCode);
}

/** Agents write 0 for a cost or a token count that they do not know, so a 0 is left out. */
const known = ({ cost, usage }: { cost?: number | null; usage?: Usage | null }) => ({
  ...(cost ? { cost } : {}),
  ...(usage && Object.values(usage).some(Boolean) ? { usage } : {}),
});

export function readOutcome(agent: CandidateAgent, exit: Exit): AgentOutcome {
  const lines = exit.log.split(/\r?\n/);
  if (agent.kind === 'command') {
    const report = readReport(lines);
    return { ...(report.fault ? fault(report.fault) : endOfCommand(exit, lines)), ...known(report) };
  }
  const output = AGENTS[agent.preset].read(lines, exit.isCut, exit.outputFile);
  const { models, effort, resetsAt } = output;
  const departure = departureFrom(agent, output);
  return {
    ...(departure ? fault(departure) : endOfPreset(output, exit, lines)),
    ...known(output),
    models: models?.length ? models : undefined,
    effort,
    resetsAt,
  };
}
