import { z } from 'zod';
import { prose } from '../../core/findings/finding';

const DecisionCard = z.object({
  id: z.enum(['saving', 'trust', 'worth', 'review', 'settle', 'next']),
  title: prose,
  /** The few words that a card leads with, which `text` continues. It may be empty. */
  figure: prose.default(''),
  text: prose,
  /** The small print, which may be empty. */
  note: prose,
});
export type DecisionCard = z.infer<typeof DecisionCard>;

/** A card's figure and text as one sentence. */
export const cardSentence = ({ figure, text }: DecisionCard): string => `${figure} ${text}`.trim();

/** The decision in words. */
export const Recommendation = z.object({
  /** The action in two or three words, over the title. */
  label: prose.default(''),
  title: prose,
  paragraph: prose,
  /** What the reader is asked to approve, and the money at stake. */
  ask: prose.default(''),
  stakes: z.array(prose).default([]),
  /** Each option's standing against today's, over a note. */
  options: z.array(z.object({ name: prose, standing: prose, note: prose })),
  /** What qualifies the answer: where a trial's lead reverses, and what is assumed. */
  assumptions: z.array(prose),
  cards: z.array(DecisionCard),
  newer: prose.nullable(),
  /** What each board says, where the paragraph has not said it. */
  findings: z.array(prose),
  nextSteps: z.array(prose),
});
export type Recommendation = z.infer<typeof Recommendation>;
