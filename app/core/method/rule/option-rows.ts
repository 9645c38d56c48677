import { groupBy } from '../../base';
import type { Standing } from '../../findings/standing';
import type { Intent } from '../../profile';
import { harnessKey, sameHarness } from './candidates';
import type { TeamOption } from './options';
import type { Roster } from './roster';

/** Of one model's rows, best first: that in the option's agent and at its effort, else at today's effort, else the best. */
export function nearestRow(
  rows: readonly Standing[],
  option: TeamOption,
  today: TeamOption | null,
  harness: string | null,
): Standing | undefined {
  if (rows.length < 2) return rows[0];
  const effort = option.effort ?? today?.effort;
  const wishes = [
    (row: Standing) => option === today && row.current,
    (row: Standing) => row.band !== null,
    (row: Standing) => sameHarness(row.harness, option.agent),
    (row: Standing) => !!effort && row.effort === effort,
    (row: Standing) => sameHarness(row.harness, harness),
  ];
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), rows)[0];
}

/** The rows that stand for the user's options; every row where they named none. */
export function rowsOfOptions(
  rows: readonly Standing[],
  { named, options, today }: Roster,
  { choosing, harness }: Intent,
): Set<Standing> {
  if (named.length === 0) return new Set(rows);
  const picked = options.flatMap((option) => {
    const own = rows.filter(({ model }) => model === option.model);
    // To one who is choosing an agent, a model named without one stands for each agent that ran it.
    const groups =
      choosing === 'agent' && option.agent === null
        ? [...groupBy(own, (row) => harnessKey(row.harness ?? '')).values()]
        : [own];
    return groups.flatMap((group) => nearestRow(group, option, today, harness) ?? []);
  });
  return new Set(picked);
}

/** A board's rows without the other efforts and agents of the options' models. */
export const asNamed = <Row extends Standing>(rows: readonly Row[]): Row[] =>
  rows.filter((row) => !row.otherSetting);
