// Judges each pair with one repository left out, and looks there for a reversal.
import { repositoryOf } from '../../app/core/method/pair/repository';
import { HOLM_LEVEL } from '../../app/core/method/pair/test';
import type { Board } from '../../app/core/model/board';
import { liesAbove, sum } from '../../app/core/stats';
import { countBand, pairedTests } from './product';

/** Smaller repositories are always in the judging set: a reversal on a handful of tasks says little. */
export const FEWEST_TASKS = 19;
const SMALL_GAP = 3;

interface Lead {
  /** Points, on the judging set. */
  gap: number;
  p: number;
  corrected: number;
  bandsApart: boolean;
  /** A draw in the unseen repository is no reversal. */
  reversed: boolean;
}

const RULES: Record<string, (lead: Lead) => boolean> = {
  [`Rank order, gap under ${SMALL_GAP} points`]: ({ gap }) => gap < SMALL_GAP,
  'Rank order, any gap': () => true,
  'Paired test, uncorrected': ({ p }) => p <= HOLM_LEVEL,
  'Paired test with Holm': ({ corrected }) => corrected <= HOLM_LEVEL,
  'Bands apart': ({ bandsApart }) => bandsApart,
};

function leadsWithout(isUnseen: readonly boolean[], outcomes: readonly number[][]): Lead[] {
  const rows = outcomes.map((all) => {
    const judged = all.filter((_, task) => !isUnseen[task]);
    const unseen = sum(all.filter((_, task) => isUnseen[task]));
    return { judged, unseen, band: countBand(sum(judged), judged.length) };
  });
  // Level pairs claim nothing, but they are among the pairs that Holm corrects for.
  return pairedTests(rows.map(({ judged }) => judged)).flatMap(({ a, b, won, lost, p, holm }) => {
    const lead = (won ?? 0) - (lost ?? 0);
    const [leader, other] = (lead > 0 ? [a, b] : [b, a]).map((key) => rows[Number(key)]);
    if (lead === 0 || !leader || !other) return [];
    return {
      gap: (100 * Math.abs(lead)) / leader.judged.length,
      p,
      corrected: holm,
      bandsApart: liesAbove(leader.band, other.band),
      reversed: leader.unseen < other.unseen,
    };
  });
}

/** Uses the rows that have one result for every task. */
export function leadsByRepository({ rows, taskIds }: Board) {
  const outcomes = rows
    .map((row) => row.perTask?.rates ?? [null])
    .filter((rates): rates is number[] => rates.every((rate) => rate === 0 || rate === 1));
  const homes = taskIds.map(repositoryOf);
  const repositories = [...new Set(homes)].filter((name) => {
    const tasks = homes.filter((home) => home === name).length;
    return name !== null && tasks >= FEWEST_TASKS && tasks < homes.length;
  });
  const leads = repositories.flatMap((name) =>
    leadsWithout(
      homes.map((home) => home === name),
      outcomes,
    ),
  );
  return { rows: outcomes.length, repositories: repositories.length, leads };
}

export function reversals(board: Board) {
  const { leads, ...extent } = leadsByRepository(board);
  const rules = Object.entries(RULES).map(([rule, isClaimed]) => {
    const claimed = leads.filter(isClaimed);
    return { rule, claims: claimed.length, reversed: claimed.filter((lead) => lead.reversed).length };
  });
  return { ...extent, rules };
}
