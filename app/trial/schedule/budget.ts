import type { Spend, Work } from '../journal/entries';
import { isRateLimit } from './rate-limits';

/** The cause of a try that was ended at its share. It is a fault, since the model did not fail. */
export const CUT_OFF = 'cut off by the budget';

/** One candidate's spend so far, and what its next try is likely to cost. */
export class Spending {
  /** The known spend, in dollars. */
  spent = 0;
  /** Tries that began and have not ended: those under way, and those that were killed. */
  open = 0;
  /** Those of them that an earlier run left. */
  killed = 0;
  /** Tries that ended with no known cost. */
  uncosted = 0;
  /** Tries that ended in no fault, and so prove the login. */
  worked = 0;

  private uncostedSeconds = 0;
  private readonly paidTries = new Set<number>();
  /** Totals over the tries that worked and reported a cost. */
  private readonly costed = { tries: 0, dollars: 0, seconds: 0 };

  /** Counts a try's cost once, though two lines may give it. */
  pay(line: Spend | Work): void {
    if (this.paidTries.has(line.try)) return;
    this.paidTries.add(line.try);
    this.open--;
    this.spent += line.cost ?? 0;
  }

  add(work: Work): void {
    const { end, cost, seconds } = work;
    this.pay(work);
    if (cost === undefined) {
      this.uncosted++;
      // A night of refusals takes long, and costs nothing.
      if (!isRateLimit(work)) this.uncostedSeconds += seconds;
    }
    if (end === 'fault') return;
    this.worked++;
    if (cost === undefined) return;
    this.costed.tries++;
    this.costed.dollars += cost;
    this.costed.seconds += seconds;
  }

  get usualCost(): number | null {
    return this.costed.tries > 0 ? this.costed.dollars / this.costed.tries : null;
  }

  /** The spend, with an estimate for tries that gave no cost. One that ended is estimated from its duration: a timeout is dear, a refusal cheap. */
  get likelySpent(): number {
    const { dollars, seconds } = this.costed;
    const perSecond = seconds > 0 ? dollars / seconds : 0;
    return this.spent + this.uncostedSeconds * perSecond + this.killed * (this.usualCost ?? 0);
  }
}
