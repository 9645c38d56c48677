import { groupBy, listOf } from '../../core/base';
import { quote } from '../../core/tables';

const loosely = (name: string) => name.normalize('NFKC').toLowerCase().replace(/\.$/, '');

/** Groups the names that differ only in how they were typed, in the order in which they appear. */
const lookalikes = (names: string[]): string[][] =>
  [...groupBy(new Set(names), loosely).values()].filter((group) => group.length > 1);

const inWords = (groups: string[][]) =>
  listOf(
    groups.map((group) => group.map(quote).join(' / ')),
    3,
  );

/** A candidate typed in two ways is one candidate. Task ids may truly differ by case, so they are only pointed out. */
export function mergeSpellings(
  candidates: string[],
  tasks: string[],
): { nameOf: (candidate: string) => string; notes: string[] } {
  const [sameCandidates, similarTasks] = [lookalikes(candidates), lookalikes(tasks)];
  const usual = new Map(sameCandidates.flatMap((group) => group.map((name) => [name, group[0]] as const)));
  const notes = [
    sameCandidates.length > 0 && `These spellings are read as one candidate: ${inWords(sameCandidates)}.`,
    similarTasks.length > 0 &&
      `These look alike, but are counted as different tasks: ${inWords(similarTasks)}.`,
  ];
  return { nameOf: (name) => usual.get(name) ?? name, notes: notes.filter((note) => note !== false) };
}
