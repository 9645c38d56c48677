import { compareText } from '../base';
import type { Bill, Decision, Lead, OptionStatus } from '../findings/decision';
import type { TeamOption } from '../method/rule/options';
import { reaches } from '../model/thresholds';
import { sum } from '../stats';
import { allInSaving } from './cost-ratio';
import { type BareLead, leadOf, type MatchupsOf } from './matchups';
import type { OptionList } from './options';
import type { Settled } from './settled';

const MOST_ENTRANTS = 3;

/** What the action is chosen from. */
export interface Grounds {
  list: OptionList;
  matchupsOf: MatchupsOf;
  /** The lead that those matchups give. */
  leadOver: (a: TeamOption, b: TeamOption) => BareLead | null;
  /** In the order of the options. */
  bills: Bill[];
  settled: Settled;
  failureCost: number;
  worthwhileSaving: number;
}

export interface Choice extends Pick<
  Decision,
  'action' | 'challenger' | 'entrants' | 'shortlist' | 'refuted'
> {
  /** The option that the entrants would be tried against. */
  baseline: string | null;
  /** In the order of the options. */
  standings: { lead: Lead | null; status: OptionStatus | null }[];
}

const HAS_CASE: (OptionStatus | null)[] = ['ahead', 'level-and-cheaper', 'cheaper-all-in'];
const UNDECIDED: (OptionStatus | null)[] = ['unjudged', 'level'];

function statusOf(
  option: TeamOption,
  today: TeamOption,
  lead: Lead | null,
  bill: Bill | undefined,
  grounds: Grounds,
): OptionStatus {
  if (!lead) return 'unjudged';
  // One model's list price is the same at every effort, so it says nothing about which is cheaper.
  const ratio = bill?.basis === 'list-prices' && option.model === today.model ? null : (bill?.ratio ?? null);
  const saves = ratio !== null && reaches(1 - ratio, grounds.worthwhileSaving);
  switch (lead.grade) {
    case 'better':
    case 'leans-better':
      return 'ahead';
    case 'level':
      return saves ? 'level-and-cheaper' : ratio !== null && ratio >= 1 ? 'no-cheaper' : 'level';
    case 'leans-worse': {
      const saving = saves ? allInSaving(grounds.matchupsOf(option, today), grounds.failureCost) : null;
      return saving === null ? 'behind' : saving > 0 ? 'cheaper-all-in' : 'saving-would-not-pay';
    }
    case 'worse':
      return lead.basis === 'carries-over' ? 'ruled-out' : 'behind';
  }
}

/** By wins on the boards that two share: all in where both are priced, else by lead. */
function headToHead(
  options: readonly TeamOption[],
  { matchupsOf, failureCost, list: { today } }: Grounds,
): TeamOption[] {
  const margin = (a: TeamOption, b: TeamOption) =>
    allInSaving(matchupsOf(a, b), failureCost) ?? leadOf(matchupsOf(a, b))?.score ?? 0;
  return options
    .map((option) => ({
      option,
      wins: sum(options.map((other) => (other === option ? 0 : Math.sign(margin(option, other))))),
      lead: (today && leadOf(matchupsOf(option, today))?.score) ?? 0,
    }))
    .sort((a, b) => b.wins - a.wins || b.lead - a.lead || compareText(a.option.name, b.option.name))
    .map(({ option }) => option);
}

const namesOf = (options: readonly TeamOption[]) => options.map(({ name }) => name);

/** With no option in use: those that no other is clearly better than. Where a board carries over, only such boards drop one. */
function shortlistOf(grounds: Grounds): Choice {
  const { options } = grounds.list;
  const weighed = options.map((option) => ({
    option,
    leads: options.flatMap((other) => (other === option ? [] : (grounds.leadOver(option, other) ?? []))),
  }));
  const anyCarries = weighed.some(({ leads }) => leads.some(({ basis }) => basis === 'carries-over'));
  const lossesOf = (leads: readonly BareLead[]) =>
    leads.filter(({ grade, basis }) => grade === 'worse' && (!anyCarries || basis === 'carries-over')).length;
  const ranked = weighed
    .filter(({ leads }) => leads.length > 0)
    .map(({ option, leads }) => ({
      option,
      losses: lossesOf(leads),
      total: sum(leads.map(({ score }) => score)),
    }))
    .sort((a, b) => a.losses - b.losses || b.total - a.total || compareText(a.option.name, b.option.name));
  const kept = ranked.filter(({ losses }) => losses === ranked[0]?.losses).map(({ option }) => option);
  const inOrder = ranked.length > 0 ? ranked.map(({ option }) => option) : options;
  const [first, ...rivals] = namesOf(kept.length > 1 ? kept : inOrder.slice(0, 2));
  return {
    action: kept.length > 0 ? 'shortlist' : 'need-evidence',
    challenger: null,
    baseline: first ?? null,
    entrants: rivals.slice(0, MOST_ENTRANTS),
    shortlist: namesOf(kept),
    refuted: [],
    standings: weighed.map(({ option, leads }) => ({
      lead: null,
      status:
        leads.length === 0
          ? 'unjudged'
          : kept.includes(option)
            ? 'shortlisted'
            : anyCarries
              ? 'ruled-out'
              : 'behind',
    })),
  };
}

export function chooseAction(grounds: Grounds): Choice {
  const { list, settled, bills, matchupsOf } = grounds;
  const { options, today } = list;
  if (!today) return shortlistOf(grounds);
  const standings = options.map((option, at) => {
    if (option === today) return { option, lead: null, status: null };
    const lead = leadOf(matchupsOf(option, today));
    const status = settled.statuses.get(option.name) ?? statusOf(option, today, lead, bills[at], grounds);
    return { option, lead, status };
  });
  const those = (statuses: (OptionStatus | null)[]) =>
    standings.filter(({ status }) => statuses.includes(status)).map(({ option }) => option);
  const best = (statuses: (OptionStatus | null)[]) =>
    namesOf(headToHead(those(statuses), grounds).slice(0, MOST_ENTRANTS));
  const refuted = namesOf(those(['refuted']));
  const base = { baseline: today.name, challenger: null, shortlist: [], refuted, standings };
  const [entrants, undecided] = [best(HAS_CASE), best(UNDECIDED)];
  const { answer, isRecorded } = settled;
  // The trial's answer stands until the team has decided on it. Only then do the options that it left out come up.
  if (answer && !(isRecorded && entrants.length + undecided.length > 0))
    return { ...base, ...answer, entrants: answer.challenger === null ? [] : [answer.challenger] };
  if (entrants[0]) return { ...base, action: 'trial', challenger: entrants[0], entrants };
  if (undecided.length > 0 || options.length === 1)
    return { ...base, action: 'need-evidence', entrants: undecided };
  // A trial could most easily favour the challenger that is least behind.
  const nearest = standings
    .flatMap(({ option, lead }) => (lead && !settled.statuses.has(option.name) ? [{ option, ...lead }] : []))
    .sort((a, b) => b.score - a.score || compareText(a.option.name, b.option.name));
  return { ...base, action: 'keep', entrants: nearest.slice(0, 1).map(({ option }) => option.name) };
}
