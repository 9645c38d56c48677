import { canonical, isFields } from '../../base';
import { findBenchmark, UNKNOWN_BENCHMARK } from '../../catalog';
import type { BoardAnalysis, UserInfluence } from '../../findings/board';
import type { Check } from '../../findings/checks';
import { type BoardEntry, NO_READING } from '../../model/board-entry';
import type { Context } from './context';
import { askShape } from './shape';

/** The board's facts and reading with all that the user typed taken out; null where they typed nothing. */
function withoutUserFacts({
  board,
  facts,
  reading,
}: BoardEntry): Pick<BoardEntry, 'facts' | 'reading'> | null {
  // Linking a board to a benchmark counts as a user's change only if its file names a different benchmark.
  const retied = board.benchmark !== null && board.benchmark !== facts.id;
  const typed = Object.entries(facts).filter(([, fact]) => isFields(fact) && fact.basis === 'user');
  if (!retied && typed.length === 0 && canonical(reading) === canonical(NO_READING)) return null;
  const known = findBenchmark(board.benchmark ?? facts.id) ?? UNKNOWN_BENCHMARK;
  const restored = Object.entries(known).filter(([name]) => retied || typed.some(([own]) => own === name));
  return { facts: { ...facts, ...Object.fromEntries(restored) }, reading: NO_READING };
}

const blocks = ({ result }: Check) => result === 'fail' || result === 'unknown';

/** Without a typed profile there may be none at all, and then the second question alone gives the verdict. */
const isPriorForLackOfWork = ({ facts, answers }: BoardEntry, context: Context) =>
  context.work === null && askShape(facts, context, answers, null).checks.some(blocks);

/** Judges the board again without the user's changes. Null if the verdict stays the same. */
export function userInfluenceOn(
  judged: BoardAnalysis,
  entry: BoardEntry,
  context: Context,
  judge: (entry: BoardEntry, context: Context) => BoardAnalysis,
): UserInfluence | null {
  const [{ thresholds, profile }, facts] = [context.unchanged, withoutUserFacts(entry)];
  const changed = [
    ...(thresholds ? (['thresholds'] as const) : []),
    ...(profile ? (['profile'] as const) : []),
    ...(facts ? (['facts'] as const) : []),
  ];
  if (changed.length === 0) return null;
  const inputsWithout = (causes: UserInfluence['by']): [BoardEntry, Context] => [
    { ...entry, ...(causes.includes('facts') && facts) },
    {
      ...context,
      ...(causes.includes('thresholds') && thresholds),
      ...(causes.includes('profile') && profile),
    },
  ];
  const without = (causes: UserInfluence['by']) => judge(...inputsWithout(causes));
  if (judged.verdict === 'prior' && isPriorForLackOfWork(...inputsWithout(changed))) return null;
  const plain = without(changed);
  if (plain.verdict === judged.verdict) return null;
  const enough =
    changed.length > 1 ? changed.filter((cause) => without([cause]).verdict !== judged.verdict) : [];
  const blocking = new Set(
    judged.questions.flatMap(({ checks }) => checks.filter(blocks).map(({ id }) => id)),
  );
  return {
    by: enough.length > 0 ? enough : changed,
    checks: plain.questions
      .flatMap(({ checks }) => checks)
      .filter((check) => blocks(check) !== blocking.has(check.id))
      .map(({ id, result }) => ({ id, otherwise: result })),
  };
}
