import { capitalise, listOf, SIZE_BINS, type SizeMix } from '../base';
import { sum } from '../stats';
import { doubtNotes, doubtsOf } from './doubts';
import type { Convention, Intent, Profile, Scan, WorkShape } from './model';
import { describeRange, type Pooled, poolScans } from './pool';
import { fitCells, mixOf, mixShares, sharesOf } from './shares';
import { typedLanguage } from './typed-language';

const INLINE_TESTS = ['Rust', 'Zig', 'D'];
/** A trace of Rust does not explain why the rest of the work has no tests. */
const INLINE_TESTS_LEAST_SHARE = 0.1;

/** True if nothing was scanned or typed; what the user is choosing does not describe any work. */
export const isEmptyProfile = (profile: Profile): boolean =>
  profile.scans.length === 0 && Object.values(profile.corrections).every((typed) => typed === null);

/** A typed mix says nothing of the sizes within a bin, so only whole bins can be cut from it. */
function cutTypedSizes(typed: SizeMix, intent: Intent): { sizes: SizeMix | null; notes: string[] } {
  const range = describeRange(intent);
  if (!range) return { sizes: mixShares(typed), notes: [] };
  const [least, most] = [intent.leastLines ?? 1, intent.mostLines ?? Infinity];
  const kept = mixOf((bin) =>
    Math.max(least, SIZE_BINS[bin].least) <= Math.min(most, SIZE_BINS[bin].most) ? typed[bin] : 0,
  );
  const sizes = mixShares(kept);
  if (!sizes)
    return { sizes, notes: [`None of the sizes that you typed is ${range}, so change size is unknown.`] };
  const split = SIZE_BINS.filter((bin, index) => kept[index] && (bin.least < least || bin.most > most));
  const whole =
    split.length > 0
      ? ` Changes of ${listOf(split.map((bin) => bin.label))} lines are kept whole, since a typed share cannot be split.`
      : '';
  return { sizes, notes: [`The typed sizes are cut to ${range}.${whole}`] };
}

function cellsOf(
  pooled: Pooled,
  languages: WorkShape['languages'],
  sizes: SizeMix | null,
): WorkShape['cells'] {
  if (!languages || !sizes) return null;
  const seen = new Map(Object.entries(pooled.cells ?? {}));
  const stillHolds =
    sizes === pooled.sizes &&
    Object.entries(languages).every(([name, share]) => Math.abs(sum(seen.get(name) ?? []) - share) < 1e-9);
  return stillHolds ? pooled.cells : fitCells(pooled.cells, languages, sizes);
}

function conventionsOf(scans: Scan[]): Convention[] | null {
  if (scans.length === 0) return null;
  const all = scans.flatMap((scan) => scan.conventions);
  return [
    ...new Map(all.map((convention) => [`${convention.kind} ${convention.name}`, convention])).values(),
  ];
}

function shortfallNotes(shortfall: string | null, shape: Omit<WorkShape, 'notes'>): string[] {
  const unknown = [
    shape.sizes ? [] : 'change size',
    shape.withTests === null ? 'the share with tests' : [],
  ].flat();
  const effects = [
    unknown.length > 0 ? `${capitalise(listOf(unknown))} ${unknown.length > 1 ? 'are' : 'is'} unknown.` : [],
    shape.languagesFrom === 'bytes' ? 'The languages come from the sizes of the source files.' : [],
  ].flat();
  return shortfall && effects.length > 0 ? [[shortfall, ...effects].join(' ')] : [];
}

/** The work that a profile describes: its scans pooled, cut to the sizes handed over, then corrected. */
export function shapeOf(profile: Profile): WorkShape {
  const { corrections, intent } = profile;
  const scans = profile.scans.filter((scan) => scan.weight !== 0);
  const pooled = poolScans(scans, intent);

  const typedLanguages = sharesOf(
    Object.entries(corrections.languages ?? {})
      .map(([name, share]) => [typedLanguage(name), share] as const)
      .filter(([name]) => name !== ''),
  );
  const typedSizes =
    corrections.sizes && sum(corrections.sizes) > 0 ? cutTypedSizes(corrections.sizes, intent) : null;
  const languages = typedLanguages ?? pooled.languages;
  const sizes = typedSizes ? typedSizes.sizes : pooled.sizes;

  const shape = {
    name:
      profile.name?.trim() ||
      listOf(
        scans.map((scan) => scan.name),
        3,
      ) ||
      'Your work',
    languages,
    languagesFrom: typedLanguages ? ('typed' as const) : pooled.languagesFrom,
    sizes,
    cells: cellsOf(pooled, languages, sizes),
    changeCount: pooled.changeCount,
    medianLines: typedSizes ? null : pooled.medianLines,
    withTests: corrections.withTests ?? pooled.withTests,
    doubts: doubtsOf(scans, corrections),
    // A typed share of changes with tests was not worked out from paths, so it misses no tests inside source
    // files.
    inlineTestLanguages: INLINE_TESTS.filter(
      (name) => corrections.withTests === null && (languages?.[name] ?? 0) >= INLINE_TESTS_LEAST_SHARE,
    ),
    conventions: corrections.conventions ?? conventionsOf(scans),
  };
  const scanNotes = profile.scans.flatMap((scan) => {
    if (scan.weight === 0) return `${scan.name} has a weight of 0, so it is left out.`;
    return profile.scans.length > 1 ? scan.notes.map((note) => `${scan.name}: ${note}`) : scan.notes;
  });
  const notes = [
    ...doubtNotes(scans, shape),
    ...scanNotes,
    ...shortfallNotes(pooled.shortfall, shape),
    ...pooled.notes,
    ...(typedSizes?.notes ?? []),
  ];
  return { ...shape, notes: [...new Set(notes)] };
}
