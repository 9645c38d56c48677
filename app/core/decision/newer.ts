import { compareText, groupBy } from '../base';
import type { Decision } from '../findings/decision';
import { sameHarness } from '../method/rule/candidates';
import type { Context } from '../method/rule/context';
import { fillBoard } from '../method/rule/filled-board';
import { withinBudget } from '../method/rule/rescore';
import type { Roster } from '../method/rule/roster';
import { standingsOf } from '../method/rule/standings';
import { dateOf, type JudgedBoard } from './boards-in-order';
import type { OptionList } from './options';

const MOST_NAMED = 3;

/** When each model came out, where any board says. */
function releasesOf(boards: readonly JudgedBoard[], { modelOf }: Roster): Map<string, string> {
  return new Map(
    boards.flatMap(({ entry }) =>
      entry.board.rows.flatMap((row) => (row.released ? [[modelOf(row), row.released] as const] : [])),
    ),
  );
}

/** The first day on which each model is known to have existed. */
function firstDaysOf(boards: readonly JudgedBoard[], { modelOf }: Roster): Map<string, string> {
  const first = new Map<string, string>();
  for (const { entry } of boards)
    for (const row of fillBoard(entry).rows) {
      const day = row.released && (!row.date || row.released < row.date) ? row.released : row.date;
      if (day && day <= (first.get(modelOf(row)) ?? day)) first.set(modelOf(row), day);
    }
  return first;
}

/** Models that came out after every option, and lead them on the counted board with the latest figures. */
export function newerModels(
  boards: readonly JudgedBoard[],
  counted: readonly JudgedBoard[],
  { options }: OptionList,
  context: Context,
): Decision['newer'] {
  const { roster, intent } = context;
  const releases = releasesOf(boards, roster);
  const firstDays = firstDaysOf(boards, roster);
  const isOption = (model: string) => options.some((option) => option.model === model);
  const latest = counted.toSorted((a, b) => compareText(dateOf(b) ?? '', dateOf(a) ?? ''));
  for (const { entry, board } of latest) {
    const filled = fillBoard(entry);
    const runs = groupBy(filled.rows, roster.modelOf);
    // Every option counts, on this board or not: one that a board lacks is often the newest.
    const isNewer = (model: string) =>
      options.every((option) => {
        const day = firstDays.get(model) ?? '';
        const isAfter = (then: string | null | undefined) => !!then && day > then;
        if (releases.has(model)) return isAfter(firstDays.get(option.model));
        // A run does not say when a model came out, so it is compared only with the option's runs on the same board.
        return runs.get(option.model)?.every(({ date }) => isAfter(date));
      });
    const newer = new Set([...runs.keys()].filter(isNewer));
    // With none, ranking the whole board would be wasted.
    if (newer.size === 0) continue;
    const rows = standingsOf(
      filled.rows.map((row) => withinBudget(row, null)),
      filled,
      context,
      null,
    );
    const above = rows.slice(
      0,
      rows.findIndex(({ model }) => isOption(model)),
    );
    const leaders = above.filter((row) => row.shortlisted && newer.has(row.model));
    const atHome = leaders.filter((row) => sameHarness(row.harness, intent.harness));
    const models = [...new Set((atHome.length > 0 ? atHome : leaders).map(({ model }) => model))];
    if (models.length > 0)
      return {
        board: board.name,
        models: models.slice(0, MOST_NAMED),
        agent: atHome[0]?.harness ?? null,
        tied: rows.filter((row) => row.shortlisted).length > 1,
      };
  }
  return null;
}
