import type { Work } from '../journal/entries';

/** One candidate's spend so far, and what its next try is likely to cost. */
export class Spending {
  /** The known spend, in dollars. */
  spent = 0;
  /** Tries that began and have not ended: those under way, and those that were killed. */
  open = 0;
  /** Tries that ended with no known cost. */
  uncosted = 0;
  /** Tries that ended in no fault, and so prove the login. */
  worked = 0;

  private uncostedSeconds = 0;
  /** Totals over the tries that worked and reported a cost. */
  private readonly costed = { tries: 0, dollars: 0, seconds: 0 };

  add({ end, cost, seconds }: Work): void {
    this.open--;
    this.spent += cost ?? 0;
    if (cost === undefined) {
      this.uncosted++;
      this.uncostedSeconds += seconds;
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
    return this.spent + this.uncostedSeconds * perSecond + this.open * (this.usualCost ?? 0);
  }
}
