/** Words for every reason in `Figures`. The compiler refuses a table that lacks one. */
export type Wording<Figures, Words = string> = {
  [Reason in keyof Figures]: (figures: Figures[Reason]) => Words;
};

export const wordBy = <Figures, Words, Reason extends keyof Figures>(
  wording: Wording<Figures, Words>,
  { reason, figures }: { reason: Reason; figures: Figures[Reason] },
): Words => wording[reason](figures);

/** Turns a table of wordings into a function from a finding to its text. */
export const wordedBy =
  <Figures>(wording: Wording<Figures>) =>
  <Reason extends keyof Figures>(finding: { reason: Reason; figures: Figures[Reason] }): string =>
    wordBy(wording, finding);
