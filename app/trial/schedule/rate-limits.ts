import type { Work } from '../journal/entries';

const FIRST_WAIT_MS = 10_000;
const LONGEST_WAIT_MS = 5 * 60_000;
/** A limit that names no end, and outlasts even a daily quota, needs the user. */
const GIVE_UP_MS = 25 * 3_600_000;

/** A custom command names its fault in its own words. */
export const isRateLimit = ({ end, cause = '' }: Pick<Work, 'end' | 'cause'>): boolean =>
  end === 'fault' && /rate.?limit/i.test(cause);

/** When a run may go on after rate limits. Times are the clock's, in milliseconds, so that sleep counts as waiting. */
export class RateLimits {
  private readonly limited = new Map<string, { since: number; until: number; wait: number }>();

  /** The whole run waits, so that no candidate gets ahead and makes its attempts in other hours than the rest. */
  waitAt(now: number): { candidate: string; until: number } | undefined {
    return [...this.limited]
      .map(([candidate, { until }]) => ({ candidate, until }))
      .sort((a, b) => b.until - a.until)
      .find(({ until }) => until > now);
  }

  /** Notes a refusal, and says whether it is worth waiting for. */
  hit(candidate: string, now: number, resetsAt = 0): boolean {
    const last = this.limited.get(candidate) ?? { since: now, until: 0, wait: FIRST_WAIT_MS / 2 };
    const isNamed = resetsAt > now;
    if (!isNamed && now - last.since > GIVE_UP_MS) return false;
    // Attempts that ran side by side met the same limit.
    const wait = last.until > now ? last.wait : Math.min(2 * last.wait, LONGEST_WAIT_MS);
    const until = Math.max(last.until, isNamed ? resetsAt : now + wait);
    this.limited.set(candidate, { since: isNamed ? resetsAt : last.since, until, wait });
    return true;
  }

  /** The candidate has worked, so its next limit is a new one. */
  clear(candidate: string, now: number): void {
    if ((this.limited.get(candidate)?.until ?? 0) <= now) this.limited.delete(candidate);
  }
}
