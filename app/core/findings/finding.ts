// What the schemas of results are made of. Code that only works out or shows results imports their types alone,
// so the schemas are built only where a report is read or written.
import { z } from 'zod';

/** A finding: why, and the figures behind it. `Figures` lists every reason with the type of its figures. */
export type Finding<Figures, Reason extends keyof Figures = keyof Figures> = {
  [Each in Reason]: { reason: Each; figures: Figures[Each] };
}[Reason];

/** The figures of a reason that says it all. */
export type NoFigures = Record<string, never>;

const AnyFinding = z.looseObject({ reason: z.string(), figures: z.unknown().optional() });

/** A file may hold any reason and any figures, so that a new reason needs no change of format. */
export const finding = <Found extends { reason: string }>() => AnyFinding as unknown as z.ZodType<Found>;

/** The schemas of what `verify` leaves to the hashes, and does not work out again. */
export const WORDING = z.registry();
export const asWording = <T extends z.ZodType>(schema: T): T => {
  WORDING.add(schema);
  return schema;
};

/** A sentence. A plain `z.string()` in the results is a name, which `verify` works out again. */
export const prose = asWording(z.string());
export const figure = z.number().nullable();
export const names = z.array(z.string());
export const Bounds = z.object({ low: z.number(), high: z.number() });
