import type { BoardAnalysis } from '../../findings/board';
import type { Standing } from '../../findings/standing';

/** The gap between two rows, beside how far a change of harness alone moves each model. */
export interface GapAndHarness {
  a: string;
  b: string;
  gap: number;
  spreads: (BoardAnalysis['harnessEffects'][number] & { spread: number; wider: boolean })[];
}

/** The pair is by default the first two models. Null where no model was run in two harnesses. */
export function gapAndHarness(
  { harnessEffects, rows }: BoardAnalysis,
  pair?: readonly Standing[],
): GapAndHarness | null {
  const [a, b] = pair ?? [rows[0], rows.find(({ model }) => model !== rows[0]?.model)];
  if (harnessEffects.length === 0 || typeof a?.score !== 'number' || typeof b?.score !== 'number')
    return null;
  const gap = Math.abs(a.score - b.score);
  const spreads = harnessEffects.map((effect) => {
    const spread = effect.highest.score - effect.lowest.score;
    return { ...effect, spread, wider: spread > gap };
  });
  return { a: a.name, b: b.name, gap, spreads };
}
