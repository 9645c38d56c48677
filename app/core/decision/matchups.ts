// Two options on each board that has both. Nothing here looks at a third option, so adding one changes no other's lead.
import { compareText, groupBy, remembered } from '../base';
import type { Lead } from '../findings/decision';
import type { Standing } from '../findings/standing';
import { failsOn } from '../method/compare/versus';
import type { Context } from '../method/rule/context';
import type { TeamOption } from '../method/rule/options';
import { isJudged } from '../method/rule/standings';
import { judgeBoard } from '../method/rule/verdict';
import { hasUnknownRunner, isOfVotes, isPlainTable, isSelfReported } from './board-trust';
import { dateOf, hasFirmBands, isOfCode, type JudgedBoard } from './boards-in-order';
import { clearness, combinedLead, gradeOf } from './lead';
import { type OptionList, rowOfOption } from './options';

/** The first group that has both options decides their pair. */
const GROUPS = ['carries-over', 'independent', 'carries-over-self-reported', 'weak'] as const;
type Group = (typeof GROUPS)[number];

/** Two options' rows on one board, where they were run alike. */
export interface Matchup extends JudgedBoard {
  rows: [Standing, Standing];
  /** Positive where the first is better. Null without bands to trust. */
  clearness: number | null;
  group: Group;
  /** How many of the two rows ran at an effort other than the one stated for their option. */
  atOtherEffort: number;
}

/** More attempts, or other tasks, move a score by themselves. */
export function wereRunAlike(a: Standing, b: Standing, { board }: JudgedBoard, taskSetGap: number): boolean {
  const tasksDiffer =
    a.tasks !== null &&
    b.tasks !== null &&
    Math.abs(a.tasks - b.tasks) > taskSetGap * Math.max(a.tasks, b.tasks);
  return !failsOn(board, 'attempts') || ((a.attempts ?? '1') === (b.attempts ?? '1') && !tasksDiffer);
}

/** A board's verdict and its rescoring depend on all its candidates, so where either can matter it is judged for the two alone. */
function forPair(judged: JudgedBoard, pair: readonly TeamOption[], context: Context): JudgedBoard {
  const { entry, board } = judged;
  const { roster } = context;
  const mayDiffer =
    board.matching !== null ||
    board.questions.some(({ id, result }) => id === 'shape' && result === 'pass') ||
    board.dataNotes.some(({ reason }) => reason === 'rescored-on-shared-tasks');
  if (!mayDiffer || roster.named.length === 0 || roster.options.length <= 2) return judged;
  const named = [...new Set(pair.map(({ model }) => model))];
  const alone = {
    ...context,
    roster: { ...roster, named, options: [...pair] },
    unchanged: { thresholds: null, profile: null },
  };
  return { entry, board: judgeBoard(entry, alone) };
}

function groupOf({ entry, board }: JudgedBoard, rows: readonly Standing[]): Group {
  if (isOfVotes(entry)) return 'weak';
  const selfReported = rows.some((row) => isSelfReported(entry, row));
  if (board.verdict === 'shortlist') return selfReported ? 'carries-over-self-reported' : 'carries-over';
  return selfReported || rows.some((row) => hasUnknownRunner(entry, row)) ? 'weak' : 'independent';
}

/** It does not depend on the order in which boards were added. */
const bestFirst = (a: Matchup, b: Matchup) =>
  Number(isPlainTable(a.entry)) - Number(isPlainTable(b.entry)) ||
  a.atOtherEffort - b.atOtherEffort ||
  (b.rows[0].tasks ?? 0) - (a.rows[0].tasks ?? 0) ||
  b.entry.board.rows.length - a.entry.board.rows.length ||
  compareText(dateOf(b) ?? '', dateOf(a) ?? '') ||
  compareText(a.board.name, b.board.name);

/** An option's row on each board that has one. */
type RowsOf = (option: TeamOption) => Map<JudgedBoard, Standing>;

function matchupsOf(
  pair: [TeamOption, TeamOption],
  rowsOf: RowsOf,
  list: OptionList,
  context: Context,
): Matchup[] {
  const others = rowsOf(pair[1]);
  const matchups = [...rowsOf(pair[0])].flatMap(([whole, own]): Matchup[] => {
    const other = others.get(whole);
    if (!other) return [];
    const judged = pair[1] === list.today ? forPair(whole, pair, context) : whole;
    const [a, b] =
      judged === whole
        ? [own, other]
        : pair.map((option) => rowOfOption(option, judged.board, list, context.intent));
    if (!a || !b || a === b || !wereRunAlike(a, b, judged, context.thresholds.taskSetGap)) return [];
    const rows: [Standing, Standing] = [a, b];
    const strays = pair.filter(({ effort }, at) => effort !== null && rows[at]?.effort !== effort);
    // Where the effort is the very thing being weighed, no other may stand in. Today's row may leave it unsaid.
    const isExcused = (option: TeamOption) => option === list.today && b.effort === null;
    if (pair[0].model === pair[1].model && !strays.every(isExcused)) return [];
    const isBanded = isJudged(a) && isJudged(b) && hasFirmBands(judged);
    return [
      {
        entry: judged.entry,
        board: judged.board,
        rows,
        clearness: isBanded ? clearness(a, b, judged.board.scale.higherIsBetter) : null,
        group: groupOf(judged, rows),
        atOtherEffort: strays.length,
      },
    ];
  });
  return matchups.sort(bestFirst);
}

export type MatchupsOf = (a: TeamOption, b: TeamOption) => Matchup[];

/** Gives any two options' matchups on the coding boards, the best evidence first. Each pair is worked out once. */
export function matchupFinder(
  boards: readonly JudgedBoard[],
  list: OptionList,
  context: Context,
): MatchupsOf {
  const coding = boards.filter(isOfCode);
  const rows = new Map<TeamOption, ReturnType<RowsOf>>();
  const rowsOf: RowsOf = (option) =>
    remembered(rows, option, () => {
      const found = coding.flatMap((judged) => {
        const row = rowOfOption(option, judged.board, list, context.intent);
        return row ? [[judged, row] as const] : [];
      });
      return new Map(found);
    });
  const known = new Map<string, Map<string, Matchup[]>>();
  return (a, b) => {
    const own = remembered(known, a.name, () => new Map<string, Matchup[]>());
    return remembered(own, b.name, () => matchupsOf([a, b], rowsOf, list, context));
  };
}

/** Boards that share their tasks count once, and so do the weak boards of one source. */
function evidenceKey({ entry, group }: Matchup): string {
  const { source, facts, id } = entry;
  return (group === 'weak' ? (source.library?.credit ?? source.sha256) : facts.taskFamily) || id;
}

/** The matchups that count, group by group. The first group decides, and the rest are context. */
export function countedGroups(matchups: readonly Matchup[]): Matchup[][] {
  return GROUPS.map((group) => {
    const own = matchups.filter((each) => each.group === group && each.clearness !== null);
    return [...groupBy(own, evidenceKey).values()].flatMap((alike) => alike.slice(0, 1));
  }).filter(({ length }) => length > 0);
}

/** A lead, without the names of its boards. */
export type BareLead = Omit<Lead, 'boards'>;

function leadFrom(group: Group, clearnesses: readonly number[]): BareLead {
  const score = combinedLead(clearnesses);
  return {
    grade: gradeOf(score, group === 'weak'),
    score,
    basis: group === 'carries-over-self-reported' ? 'carries-over' : group,
  };
}

const clearnessesOf = (matchups: readonly Matchup[]) => matchups.map((each) => each.clearness ?? 0);

/** Null where no board judges the pair. */
export function leadOf(matchups: readonly Matchup[]): Lead | null {
  const [deciding = []] = countedGroups(matchups);
  const group = deciding[0]?.group;
  if (!group) return null;
  return { ...leadFrom(group, clearnessesOf(deciding)), boards: deciding.map(({ board }) => board.name) };
}

type LeadWithout = (left: string | null) => BareLead | null;

function leadFinder(matchups: readonly Matchup[]): LeadWithout {
  const [deciding = []] = countedGroups(matchups);
  const group = deciding[0]?.group;
  if (!group) return () => null;
  const [ids, clearnesses] = [deciding.map(({ board }) => board.id), clearnessesOf(deciding)];
  const whole = leadFrom(group, clearnesses);
  // A board that was passed over, or the next group, may count in place of the one left out.
  const hasStandIns =
    ids.length === 1 ||
    matchups.filter((each) => each.group === group && each.clearness !== null).length > ids.length;
  return (left) => {
    const at = left === null ? -1 : ids.indexOf(left);
    if (at < 0) return whole;
    return hasStandIns
      ? leadOf(matchups.filter(({ board }) => board.id !== left))
      : leadFrom(group, clearnesses.toSpliced(at, 1));
  };
}

const leadFinders = new WeakMap<readonly Matchup[], LeadWithout>();

/** The lead with one board left out. Every pair is asked this for every board, so its matchups are grouped only once. */
export const leadWithout = (matchups: readonly Matchup[], left: string | null): BareLead | null =>
  remembered(leadFinders, matchups, () => leadFinder(matchups))(left);
