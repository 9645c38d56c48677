import type { Decision, DecisionAction, EvidenceColumn, OptionResult } from '../findings/decision';
import type { TrialVerdict } from '../findings/trial-summary';
import { reaches, type Thresholds } from '../model/thresholds';

type Chosen = Pick<Decision, 'action' | 'challenger' | 'pair' | 'shortlist' | 'refuted'>;

const NOTHING = { challenger: null, pair: null, shortlist: [], refuted: [] };

const cheaperFirst = (a: OptionResult, b: OptionResult) =>
  (a.bill.ratio ?? a.bill.monthly ?? Number.MAX_VALUE) - (b.bill.ratio ?? b.bill.monthly ?? Number.MAX_VALUE);

/** The challengers, strongest first, each with whether it has a case against today's option. */
function rankChallengers(
  challengers: readonly OptionResult[],
  columns: readonly EvidenceColumn[],
  saving: number,
) {
  const carrying = columns.filter(({ carriesOver }) => carriesOver).map(({ name }) => name);
  const leadsThatCarry = ({ aheadOn }: OptionResult) =>
    aheadOn.filter((name) => carrying.includes(name)).length;
  return challengers
    .toSorted(
      (a, b) =>
        leadsThatCarry(b) - leadsThatCarry(a) ||
        b.aheadOn.length - a.aheadOn.length ||
        Number(b.cells.some(Boolean)) - Number(a.cells.some(Boolean)) ||
        a.behindOn.length - b.behindOn.length ||
        cheaperFirst(a, b),
    )
    .map((option) => {
      const { name, aheadOn, tiedOn, behindOn, bill } = option;
      const isLevel = behindOn.length === 0 && aheadOn.length + tiedOn.length > 0;
      const saves = bill.ratio !== null && reaches(1 - bill.ratio, saving);
      return {
        name,
        hasCase: leadsThatCarry(option) > 0 || aheadOn.length > behindOn.length || (isLevel && saves),
      };
    });
}

/** With no case for any, a trial could most easily favour the one that is least behind, and closest on the first board. */
function nearestRival(rivals: readonly OptionResult[], today: OptionResult | undefined) {
  const gapOf = ({ cells }: OptionResult) => {
    const at = cells.findIndex((cell) => cell?.relation);
    const gap = Math.abs((cells[at]?.score ?? 0) - (today?.cells[at]?.score ?? 0));
    return { at, gap: cells[at]?.relation === 'behind' ? gap : 0 };
  };
  const [nearest] = rivals
    .map((option) => ({ option, deficit: option.behindOn.length - option.aheadOn.length, ...gapOf(option) }))
    .filter(({ at }) => at >= 0)
    .sort(
      (a, b) => a.deficit - b.deficit || a.at - b.at || a.gap - b.gap || cheaperFirst(a.option, b.option),
    );
  return nearest?.option;
}

/** Only boards that carry over may drop an option, if there are any. Where boards disagree, the least beaten stay. */
function shortlistOf(options: readonly OptionResult[], columns: readonly EvidenceColumn[]): Chosen {
  const anyCarries = columns.some(({ carriesOver }) => carriesOver);
  const judged = options.flatMap(({ name, cells }) => {
    const own = cells.filter((cell, at) => cell?.band && (!anyCarries || columns[at]?.carriesOver));
    const first = cells.findIndex(Boolean);
    const beaten = own.filter((cell) => cell?.trails).length;
    return own.length > 0 ? [{ name, beaten, first, score: cells[first]?.score ?? 0 }] : [];
  });
  const ranked = judged.sort((a, b) => a.beaten - b.beaten || a.first - b.first || b.score - a.score);
  const [best, next] = ranked;
  return {
    ...NOTHING,
    action: 'shortlist',
    shortlist: ranked.filter(({ beaten }) => beaten === best?.beaten).map(({ name }) => name),
    pair: best && next ? { baseline: best.name, challenger: next.name } : null,
  };
}

/** `settled` is what a decision-grade trial of today's option says of each challenger, the largest lead first. */
export function chooseAction(
  options: readonly OptionResult[],
  today: string | null,
  columns: readonly EvidenceColumn[],
  settled: readonly { option: string; verdict: TrialVerdict }[],
  { worthwhileSaving }: Thresholds,
): Chosen {
  const anyCounts = columns.some(({ board }) => board !== null);
  const [first, second] = options.map(({ name }) => name);
  const unproven: Chosen = {
    ...NOTHING,
    action: 'need-evidence',
    pair: first && second ? { baseline: first, challenger: second } : null,
  };
  if (today === null) return anyCounts ? shortlistOf(options, columns) : unproven;
  const those = (wanted: TrialVerdict) =>
    settled.filter(({ verdict }) => verdict === wanted).map(({ option }) => option);
  const refuted = those('refuted');
  const against = (action: DecisionAction, challenger: string): Chosen => ({
    ...NOTHING,
    action,
    challenger,
    pair: { baseline: today, challenger },
    refuted,
  });
  const [supported] = those('supported');
  if (supported) return against('switch', supported);
  const left = options.filter(({ name }) => name !== today && !refuted.includes(name));
  const ranked = rankChallengers(left, columns, worthwhileSaving);
  const strongest = ranked.find(({ hasCase }) => hasCase);
  if (strongest) return against('trial', strongest.name);
  const nearest = nearestRival(left, options[0]) ?? ranked[0];
  const pair = nearest ? { baseline: today, challenger: nearest.name } : null;
  return { ...NOTHING, action: anyCounts || refuted.length > 0 ? 'keep' : 'need-evidence', pair, refuted };
}
