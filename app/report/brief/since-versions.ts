import { listOf, sentences } from '../../core/base';
import { laterVersions } from '../../core/catalog';
import { wholeBoards } from '../../core/method/compare/whole-board';
import { contextOf } from '../../core/method/rule/context';
import { entriesOf } from '../../core/model/inputs';
import { displayName } from '../../core/names';
import type { Report } from '../model/report';

const MOST_NAMED = 6;

/** By a board's id: its later version, if the report lacked that then, and the models that the version adds. */
export function laterVersionLines(then: Report, now: Report): Map<string, string> {
  const held = new Set(entriesOf(then).map(({ facts }) => facts.id));
  const { modelOf } = contextOf(now).roster;
  const lines = entriesOf(now).flatMap(({ id, board, facts }) => {
    const versions = laterVersions(facts.id);
    const [latest] = versions;
    if (!latest || versions.some((version) => held.has(version.id))) return [];
    const [added] = versions.flatMap((version) =>
      wholeBoards(now).filter(({ entry }) => entry.facts.id === version.id),
    );
    if (!added)
      return [
        [id, `${board.name} has a later version, ${latest.name}, which is not in this report.`] as const,
      ];
    const known = new Set(board.rows.map(modelOf));
    const fresh = [...added.models.keys()].filter((model) => !known.has(model)).map(displayName);
    const line = sentences(
      `${board.name} has a later version, ${added.name}, which is judged here too.`,
      fresh.length > 0 && `It adds ${listOf(fresh, MOST_NAMED)}.`,
    );
    return [[id, line] as const];
  });
  return new Map(lines);
}
