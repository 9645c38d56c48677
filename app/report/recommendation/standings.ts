// Each option's standing in a few words, with why it is in the trial or is not.
import type { Decision, LeadGrade, OptionResult, OptionStatus } from '../../core/findings/decision';
import type { Recommendation } from './recommendation';
import { standingInRace } from './race';
import { type DecisionView, relationInTrial } from './view';

const GRADES: Record<LeadGrade, string> = {
  better: 'Clearly better',
  'leans-better': 'Leans better',
  level: 'Level',
  'leans-worse': 'Leans worse',
  worse: 'Clearly worse',
};

const NOTES: Record<OptionStatus, string> = {
  ahead: 'next in line',
  'level-and-cheaper': 'next in line',
  'cheaper-all-in': 'next in line',
  unjudged: 'no board compares them',
  level: 'no clear saving',
  'no-cheaper': 'and no cheaper',
  'saving-would-not-pay': 'saving would not pay',
  behind: '',
  'ruled-out': 'ruled out',
  refuted: '',
  'lead-would-not-pay': '',
  raced: '',
  shortlisted: '',
};

/** A decision-grade trial outranks the boards, and any trial stands in where no board compares the two. */
export const standingInTrial = (decision: Decision, option: OptionResult) =>
  !option.lead || decision.columns[0]?.decides ? relationInTrial(decision, option) : null;

const IN_TRIAL = { ahead: 'Ahead', tie: 'Tie', behind: 'Behind' };

function standingOf(option: OptionResult, { decision, trial }: DecisionView) {
  const { name, lead, status } = option;
  const { action, today, challenger, entrants } = decision;
  if (name === today) return { standing: '', note: '' };
  const raced = standingInRace(decision, trial?.race, option);
  if (raced) return { standing: raced.standing, note: raced.note };
  if (status === 'lead-would-not-pay') return { standing: 'Would not pay', note: 'at our prices' };
  if (action === 'switch' && name === challenger) return { standing: 'Won our trial', note: '' };
  if (status === 'refuted') return { standing: 'Ruled out', note: 'by our trial' };
  if (status === 'shortlisted') return { standing: 'Shortlisted', note: '' };
  const measured = standingInTrial(decision, option);
  if (measured) return { standing: IN_TRIAL[measured], note: 'in our trial' };
  const standing = lead ? GRADES[lead.grade] : status === 'unjudged' ? 'Not judged' : 'Behind';
  if (action === 'switch' || (decision.race && entrants.length === 0))
    return { standing, note: lead ? 'on public boards' : '' };
  return {
    standing,
    note: action === 'trial' && entrants.includes(name) ? 'worth a trial' : status ? NOTES[status] : '',
  };
}

export const optionStandings = (view: DecisionView): Recommendation['options'] =>
  view.decision.options.map((option) => ({ name: option.name, ...standingOf(option, view) }));
