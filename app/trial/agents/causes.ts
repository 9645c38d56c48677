import type { AgentError } from './reading';

/** The first entry that matches names the fault. Agents often give only a sentence, and no status. */
const CAUSES: { cause: string; statuses?: RegExp; words: RegExp }[] = [
  { cause: 'full disk', words: /no space left on device|ENOSPC|disk quota exceeded/i },
  {
    cause: 'out of credit',
    statuses: /402/,
    words: /credit balance|insufficient.(?:quota|credit|balance)|quota exceeded|billing/i,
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

/** The model filled its own context or output. That is its own failure, so a free retry would flatter it. */
const OWN_LIMIT = /prompt is too long|context.?(?:window|length|overflow)|output.?(?:token|length)/i;

/** The environment's fault in a few words, or undefined if this is none that we know. */
export function causeOf({ status, text }: AgentError): string | undefined {
  const byStatus = CAUSES.find(({ statuses }) => statuses?.test(String(status)));
  if (byStatus || OWN_LIMIT.test(text)) return byStatus?.cause;
  return CAUSES.find(({ words }) => words.test(text))?.cause;
}

/** Whether a command's output opens with a sandbox's own error, so that the command never ran. */
export const isSandboxRefusal = (text: string): boolean =>
  /^(?:Exit code \d+\s+)?(?:(?:\S*\/)?(?:bwrap|sandbox-exec): |error building bubblewrap command|Sandbox is enabled but failed)/.test(
    text,
  );
