import { z } from 'zod';
import { Day, fraction, nonNegative, SizeMix, WorkKind } from '../base';

export const Convention = z.object({
  kind: z.enum(['linter', 'types', 'ci', 'monorepo']),
  /** "ESLint", "GitHub Actions". */
  name: z.string(),
});
export type Convention = z.infer<typeof Convention>;

/** Why a history's changes may not be the size of the team's work: they are whole releases, or parts of changes. */
const HistoryDoubt = z.enum(['releases', 'pieces']);
export type HistoryDoubt = z.infer<typeof HistoryDoubt>;

/** What one repository, or one subfolder of it, looks like. Figures only: no code, messages, authors or paths. */
const Scan = z.object({
  /** "pytest", or "vite/packages/vite" for a subfolder. */
  name: z.string(),
  /** A short hash of the folder's path, which tells two of one name apart. Older profiles have none. */
  place: z.string().optional(),
  /** Null for a folder without git. */
  commit: z.string().nullable(),
  /** The branch that was read, where one names the commit. */
  branch: z.string().optional(),
  doubt: HistoryDoubt.optional(),
  /** The model that recent commits' trailers name most often, and the day of the last that does. */
  model: z.object({ name: z.string(), commits: z.int().positive(), lastOn: Day }).optional(),
  /** The days of the oldest and the newest change. */
  period: z.object({ from: Day, to: Day }).nullable(),
  /** Each change as [main language, source lines added plus deleted, whether it touches tests]. */
  changes: z.array(z.tuple([z.string(), z.int().positive(), z.boolean()])),
  /** Bytes of source by language: the mix where there are too few changes. */
  bytes: z.record(z.string(), nonNegative),
  conventions: z.array(Convention),
  /** What was not counted, and why. */
  leftOut: z.array(z.object({ reason: z.string(), count: z.int(), of: z.enum(['commits', 'files']) })),
  notes: z.array(z.string()),
  /** Its weight among several scans; null pools by the number of changes. */
  weight: nonNegative.nullable(),
});
export type Scan = z.infer<typeof Scan>;

/** Figures that the user typed. Each replaces what the scans give; null leaves that as scanned. */
const Corrections = z.object({
  languages: z.record(z.string(), nonNegative).nullable(),
  sizes: SizeMix.nullable(),
  withTests: fraction.nullable(),
  conventions: z.array(Convention).nullable(),
});
export type Corrections = z.infer<typeof Corrections>;

/** What the user is choosing, and the work that they would hand over. */
const Intent = z.object({
  choosing: z.enum(['model', 'agent']),
  harness: z.string().nullable(),
  /** Null: no limit. */
  attempts: z.int().positive().nullable(),
  kinds: z.array(WorkKind).min(1),
  leastLines: z.int().positive().nullable(),
  mostLines: z.int().positive().nullable(),
});
export type Intent = z.infer<typeof Intent>;

export const Profile = z.object({
  /** Null: named after its scans. */
  name: z.string().nullable(),
  scans: z.array(Scan),
  corrections: Corrections,
  intent: Intent,
});
export type Profile = z.infer<typeof Profile>;

export const EMPTY_PROFILE: Profile = {
  name: null,
  scans: [],
  corrections: { languages: null, sizes: null, withTests: null, conventions: null },
  intent: {
    choosing: 'model',
    harness: null,
    attempts: null,
    kinds: ['codebase-changes'],
    leastLines: null,
    mostLines: null,
  },
};

/** A profile's scans pooled, cut to the sizes handed over, and corrected. Shares are 0–1; null is unknown. */
export interface WorkShape {
  name: string;
  /** Largest share first. */
  languages: Record<string, number> | null;
  languagesFrom: 'changes' | 'bytes' | 'typed' | null;
  sizes: SizeMix | null;
  /** The joint shares of language and size. */
  cells: Record<string, SizeMix> | null;
  /** The changes counted, within the sizes handed over. */
  changeCount: number;
  medianLines: number | null;
  withTests: number | null;
  /** Why a scanned figure may be wrong. */
  doubts: Record<'sizes' | 'tests', HistoryDoubt | null>;
  /** The languages of this work that keep tests inside source files, where paths cannot show them. */
  inlineTestLanguages: string[];
  conventions: Convention[] | null;
  notes: string[];
}
