import { z } from 'zod';
import { prose } from '../../core/findings/finding';

const DecisionCard = z.object({
  id: z.enum(['trust', 'worth', 'settle', 'next']),
  title: prose,
  text: prose,
  /** The small print, which may be empty. */
  note: prose,
});
export type DecisionCard = z.infer<typeof DecisionCard>;

/** The decision in words. */
export const Recommendation = z.object({
  title: prose,
  paragraph: prose,
  /** What qualifies the answer: where a trial's lead reverses, and what is assumed. */
  assumptions: z.array(prose),
  cards: z.array(DecisionCard),
  newer: prose.nullable(),
  /** What each board says, where the paragraph has not said it. */
  findings: z.array(prose),
  nextSteps: z.array(prose),
});
export type Recommendation = z.infer<typeof Recommendation>;
