import { compareText } from '../base';
import type { Decision } from '../findings/decision';
import type { Standing } from '../findings/standing';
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

/** Models that came out after every option, and lead them on the counted board with the latest figures. */
export function newerModels(
  boards: readonly JudgedBoard[],
  counted: readonly JudgedBoard[],
  { options }: OptionList,
  context: Context,
): Decision['newer'] {
  const { roster, intent } = context;
  const releases = releasesOf(boards, roster);
  const isOption = (model: string) => options.some((option) => option.model === model);
  const latest = counted.toSorted((a, b) => compareText(dateOf(b) ?? '', dateOf(a) ?? ''));
  for (const { entry, board } of latest) {
    const filled = fillBoard(entry);
    // With no day to tell its rows apart, ranking the whole board would be wasted.
    if (releases.size === 0 && new Set(filled.rows.map(({ date }) => date)).size < 2) continue;
    const rows = standingsOf(
      filled.rows.map((row) => withinBudget(row, null)),
      filled,
      context,
      null,
    );
    const runDays = new Map(filled.rows.map(({ key, date }) => [key, date]));
    const own = rows.filter(({ model }) => isOption(model));
    const isNewer = ({ model, key }: Standing) =>
      own.every((other) => {
        // Two releases are compared, or else two runs, but never one with the other.
        const known = releases.has(model) && releases.has(other.model);
        const [day, then] = known
          ? [releases.get(model), releases.get(other.model)]
          : [runDays.get(key), runDays.get(other.key)];
        return !!day && !!then && day > then;
      });
    const above = rows.slice(
      0,
      rows.findIndex(({ model }) => isOption(model)),
    );
    const leaders = above.filter((row) => row.shortlisted && isNewer(row));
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
