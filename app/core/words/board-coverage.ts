import { countInWords, listOf, sentences } from '../base';
import type { Coverage, Lookalike } from '../findings/board';
import type { WordedCoverage } from './worded-board';

export const yourModels = (count: number): string =>
  count === 1 ? 'your model' : `your ${countInWords(count)} models`;

export function lookalikeSentence(lookalikes: readonly Lookalike[]): string | null {
  const pairs = lookalikes.map(({ model, others }) => `${model} may be listed as ${listOf(others, 2, 'or')}`);
  const [subject, object] = pairs.length === 1 ? ['that name is', 'it'] : ['those names are', 'them'];
  return pairs.length > 0 ? `${listOf(pairs)}; ${subject} left out until you add or match ${object}.` : null;
}

function coverageTag(has: number, named: number): string {
  if (named === 1) return `${has === 1 ? 'Has' : 'Lacks'} your model`;
  if (named === 2 && has !== 1) return `Has ${has === 2 ? 'both' : 'neither'} of your models`;
  return `Has ${has === named ? 'all' : countInWords(has)} of ${yourModels(named)}`;
}

export function wordCoverage(coverage: Coverage): WordedCoverage {
  const { named, absent, leftOut, lookalikes } = coverage;
  const has = named - absent.length;
  const tag = coverageTag(has, named);
  const sentence = sentences(
    has > 0 && absent.length > 0 ? `${tag}, and no row for ${listOf(absent, 5, 'or')}.` : `${tag}.`,
    lookalikeSentence(lookalikes),
    leftOut.length > 0 && `Your choice of candidates leaves out ${listOf(leftOut, 5)}.`,
  );
  return { ...coverage, tag, sentence };
}
