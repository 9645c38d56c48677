import type { Row } from '../../model/board';

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
/** "avg@5" is left out: it is the mean of five single attempts. */
const BEST_OF = `(?:(?:pass|opt|best|maj|cons|oracle)[ _]?(?:@|at)[ _]?|best[ _-]?of[ _-]?|bo)([1-9]\\d*|${COUNTS.join('|')})`;
const IN_TEXT = new RegExp(`(?<![a-z])${BEST_OF}(?![a-z\\d])`, 'i');
const IN_NAME = new RegExp(`\\s*[([]${BEST_OF}[)\\]]|,? ${BEST_OF}$`, 'i');

/** The attempts allowed, from the first text that says "pass@5", "Opt@10" or "best of 3". */
export function budgetAmong(...texts: (string | null | undefined)[]): string | null {
  const count = IN_TEXT.exec(texts.join('\n'))?.[1]?.toLowerCase();
  return count === undefined ? null : String(COUNTS.indexOf(count) + 1 || count);
}

/** A budget in a row's own name or setting is that row's, and is no part of the model's name. */
export function withOwnBudget(row: Row): Row {
  const own = budgetAmong(row.name, row.model, row.harness, row.harnessSetting, row.effort);
  if (own === null) return row;
  const name = row.model ?? row.name;
  return {
    ...row,
    attempts: row.attempts === null || row.attempts === '1' ? own : row.attempts,
    model: IN_NAME.test(name) ? name.replace(IN_NAME, '') : row.model,
  };
}
