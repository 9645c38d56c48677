import { z } from 'zod';
import { prose } from '../../core/findings/finding';
import { CandidateResult, Comparison, TrialAnalysis } from '../findings/analysis';

const WordedCandidate = CandidateResult.extend({ reason: prose.nullable() });
export type WordedCandidate = z.infer<typeof WordedCandidate>;

/** A saved report may hold the sentences without their findings, so screens show the sentences. */
export const WordedTrial = TrialAnalysis.extend({
  candidates: z.array(WordedCandidate),
  contests: z.array(Comparison.extend({ text: prose })),
  headline: prose,
  /** Why it is exploratory. */
  departures: z.array(prose),
  notes: z.array(prose),
  cautions: z.array(prose),
});
export type WordedTrial = z.infer<typeof WordedTrial>;
