// Which rule a draft goes by: a race, or the fixed rule.
import { USUAL_FAILURE_COST } from '../../core/model/costing';
import { heldOut, type Plan, type RaceTerms } from '../../trial/plan/plan';
import { termsOf } from '../../trial/results/suite';
import type { Report } from '../model/report';

/** The draft as a race on these terms, or with none, under the fixed rule. Kept runs that fitted it still do. */
export function underRule(draft: Plan, race: RaceTerms | undefined): Plan {
  const { race: _, ...fixed } = draft;
  const plan = race ? { ...fixed, race } : fixed;
  const { kept } = draft;
  return kept?.terms === termsOf(draft) ? { ...plan, kept: { ...kept, terms: termsOf(plan) } } : plan;
}

/** A failure costs what the Decision counts. Were that nothing, an option that does no work would win. */
export const raceTermsFor = ({ costing }: Report, earlier?: RaceTerms): RaceTerms => ({
  failureCost: (costing.failureCost ?? earlier?.failureCost ?? 0) || USUAL_FAILURE_COST,
  budget: earlier?.budget ?? null,
});

/** The draft as a race, wherever Carryover can run one. */
export const asRace = (plan: Plan, report: Report): Plan =>
  plan.running && plan.kind === 'trial' ? underRule(plan, raceTermsFor(report, plan.race)) : plan;

/** The fixed rule needs every attempt of the baseline, and runs kept from a race may end early. */
export const mayBeFixed = (plan: Plan): boolean =>
  !plan.kept || plan.kept.attempts.length === heldOut(plan).length * plan.attempts;
