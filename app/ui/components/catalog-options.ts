import { capitalise, compareText } from '../../core/base';
import { CATALOG, SpreadMeaning } from '../../core/catalog';
import { SPREAD_WORDS } from '../../core/words/facts';

export const BENCHMARK_OPTIONS = CATALOG.map(({ id, name }) => [id, name] as const).sort(([, a], [, b]) =>
  compareText(a, b),
);

export const SPREAD_OPTIONS = SpreadMeaning.options.map(
  (each) => [each, capitalise(SPREAD_WORDS[each])] as const,
);
