export interface DecisionCard {
  id: 'trust' | 'worth' | 'settle' | 'next';
  title: string;
  text: string;
  /** The small print, which may be empty. */
  note: string;
}

/** The decision in words. */
export interface Recommendation {
  title: string;
  paragraph: string;
  /** What qualifies the answer: where a trial's lead reverses, and what is assumed. */
  assumptions: string[];
  cards: DecisionCard[];
  newer: string | null;
  /** What each board says, where the paragraph has not said it. */
  findings: string[];
  nextSteps: string[];
}
