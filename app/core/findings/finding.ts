/** A finding: why, and the figures behind it. `Figures` lists every reason with the type of its figures. */
export type Finding<Figures, Reason extends keyof Figures = keyof Figures> = {
  [Each in Reason]: { reason: Each; figures: Figures[Each] };
}[Reason];

/** The figures of a reason that says it all. */
export type NoFigures = Record<string, never>;
