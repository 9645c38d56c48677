import type { SpreadMeaning } from '../../catalog';
import type { Band } from '../../findings/standing';
import type { Row } from '../../model/board';
import { effectiveTasks, type Interval, mean, sum, wilson, Z_90, Z_95 } from '../../stats';

export interface BandRules {
  /** Whether the score is a percentage of tasks passed. */
  isRate: boolean;
  spreadMeaning: SpreadMeaning;
}

const TO_95 = { '95': 1, '90': Z_95 / Z_90, 'standard-error': Z_95, range: 0 } satisfies Record<
  SpreadMeaning,
  number
>;

/** A count agrees with a score that was rounded to one decimal, or to none. */
function agrees(passes: number, tasks: number, score: number): boolean {
  return (
    passes <= tasks &&
    Math.abs((100 * passes) / tasks - score) <= (Number.isInteger(score) ? 0.5 : 0.05) + 1e-9
  );
}

const inPercent = ({ low, high }: Interval): Interval => ({ low: 100 * low, high: 100 * high });

function samplingBand({ passes, tasks, perTask }: Row, score: number): Omit<Band, 'published'> | null {
  if (score < 0 || score > 100) return null;
  const rates = perTask?.attempts ? perTask.rates.filter((rate) => rate !== null) : [];
  const attempts = sum(perTask?.attempts ?? []);
  if (rates.length > 0 && attempts > rates.length) {
    const bounds = inPercent(wilson(mean(rates), effectiveTasks(rates, attempts)));
    return { ...bounds, from: rates.length === 1 ? 'one-task' : 'repeats' };
  }
  if (tasks === null) return null;
  const rate = passes !== null && agrees(passes, tasks, score) ? passes / tasks : score / 100;
  return { ...inPercent(wilson(rate, tasks)), from: 'tasks' };
}

function publishedBand(
  { spread }: Row,
  score: number,
  { isRate, spreadMeaning }: BandRules,
): Interval | null {
  const scale = TO_95[spreadMeaning];
  if (!spread || scale * (spread.minus + spread.plus) === 0) return null;
  // 70.1 + 0.2 falls short of 70.3 in binary, which would part two bands that touch.
  const tidy = (bound: number) => Number(bound.toPrecision(13));
  const [low, high] = [tidy(score - scale * spread.minus), tidy(score + scale * spread.plus)];
  return isRate && score >= 0 && score <= 100
    ? { low: Math.max(0, low), high: Math.min(100, high) }
    : { low, high };
}

/** Null where the row gives nothing to build a band from: none is ever invented. */
export function bandOf(row: Row, rules: BandRules): Band | null {
  if (row.score === null) return null;
  const sampling = rules.isRate ? samplingBand(row, row.score) : null;
  const published = publishedBand(row, row.score, rules);
  if (!published) return sampling && { ...sampling, published: null };
  if (!sampling || (published.low <= sampling.low && published.high >= sampling.high)) {
    return { ...published, from: 'published', published: null };
  }
  const [low, high] = [Math.min(sampling.low, published.low), Math.max(sampling.high, published.high)];
  return { low, high, from: sampling.from, published };
}
