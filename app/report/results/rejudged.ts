// What judging a saved report again would change, as clauses that follow a board's name.
import { canonical, listOf } from '../../core/base';
import type { Benchmark } from '../../core/catalog';
import { factLines } from '../../core/words/facts';
import type { WordedBoard } from '../../core/words/worded-board';

const MOST_NAMES = 5;
const VERDICTS = { shortlist: 'may narrow the shortlist', prior: 'only a prior' };

export function factChanges(before: Benchmark, now: Benchmark): string[] {
  if (canonical(before) === canonical(now)) return [];
  const [old, fresh] = [before, now].map((facts) => new Set(factLines(facts).map(canonical)));
  const labels = [
    ...factLines(now).filter((line) => !old?.has(canonical(line))),
    ...factLines(before).filter((line) => !fresh?.has(canonical(line))),
  ].map(({ label }) => `“${label}”`);
  const which = labels.length > 0 ? `: ${listOf([...new Set(labels)])}` : '';
  return [`today’s catalog differs from the saved facts${which}`];
}

const checksOf = (board: WordedBoard) => board.questions.flatMap(({ checks }) => checks);

function checkChanges(before: WordedBoard, now: WordedBoard): string[] {
  return checksOf(now).flatMap(({ id, title, result, brief }) => {
    const old = checksOf(before).find((check) => check.id === id)?.result;
    if (old === result) return [];
    const change = old ? `would go from ${old} to ${result}` : `is new, and would be ${result}`;
    return [`the check “${title}” ${change}. ${brief.replace(/\.$/, '')}`];
  });
}

function shortlistChanges(before: WordedBoard, now: WordedBoard): string[] {
  const onlyIn = (board: WordedBoard, other: WordedBoard) => {
    const others = new Set(other.rows.filter((row) => row.shortlisted).map(({ key }) => key));
    const names = board.rows.filter((row) => row.shortlisted && !others.has(row.key)).map(({ name }) => name);
    return listOf(names, MOST_NAMES);
  };
  const group = now.verdict === 'shortlist' ? 'the shortlist' : 'the leading candidates';
  const [joining, leaving] = [onlyIn(now, before), onlyIn(before, now)];
  return [joining && `${joining} would join ${group}`, leaving && `${leaving} would leave ${group}`].filter(
    Boolean,
  );
}

export function resultChanges(before: WordedBoard | undefined, now: WordedBoard): string[] {
  if (!before) return ['the saved results lack this board, which would be judged afresh'];
  const verdict = `the verdict would go from “${VERDICTS[before.verdict]}” to “${VERDICTS[now.verdict]}”`;
  return [
    ...(before.verdict === now.verdict ? [] : [verdict]),
    ...checkChanges(before, now),
    ...shortlistChanges(before, now),
  ];
}
