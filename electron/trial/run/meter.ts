import { readOutcome } from '../../../app/trial/agents/outcome';
import type { Usage } from '../../../app/trial/agents/reading';
import type { CandidateAgent } from '../../../app/trial/agents/run-config';
import { boundedText } from '../shell/output';

/** An agent that reports its cost as it ends has time to end by itself, so that work that is paid for is graded. */
const LEAST_GAP_MS = 500;
/** Each reading goes through all the output, so a long one is read less often. */
const GAP_OVER_READING = 20;

/** Follows what an agent says it has spent. `stop` aborts once that is more than its share. */
export function startMeter(
  agent: CandidateAgent,
  share: number | undefined,
  priceOf: (usage: Usage) => number | undefined,
) {
  const output = boundedText();
  const over = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  let gap = LEAST_GAP_MS;

  const costOf = ({ cost, usage }: { cost?: number; usage?: Usage }) => cost ?? (usage && priceOf(usage));
  const soFar = () =>
    costOf(readOutcome(agent, { exitCode: null, timedOut: true, log: output.text(), isCut: output.isCut() }));
  function check(limit: number) {
    const started = performance.now();
    timer = undefined;
    if ((soFar() ?? 0) > limit) over.abort();
    gap = Math.max(LEAST_GAP_MS, GAP_OVER_READING * (performance.now() - started));
  }

  return {
    costOf,
    soFar,
    stop: over.signal,
    onOutput: (lines: string) => {
      output.add(lines);
      if (share !== undefined) timer ??= setTimeout(check, gap, share);
    },
    close: () => clearTimeout(timer),
  };
}
