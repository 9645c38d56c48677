import { formatCount, formatDay, formatShare, listOf, plural, SIZE_BINS } from '../base';
import {
  type Basis,
  type Benchmark,
  type Citation,
  doesNotApply,
  type Fact,
  type NOT_APPLICABLE,
  type SpreadMeaning,
  valueOf,
} from '../catalog';
import { languageLines } from '../method/rule/mixes';
import { toShares } from '../stats';
import { INSTRUMENT_WORDS, KIND_WORDS, siblingWords } from './board-terms';

const BASIS_MARKS: Record<Basis, string> = {
  computed: ' (computed from the tasks)',
  primary: '',
  'second-hand': ' (second-hand)',
  inferred: ' (inferred)',
  user: '',
};

export const citationWords = ({ source, basis }: Citation): string => source + BASIS_MARKS[basis];

export const SPREAD_WORDS: Record<SpreadMeaning, string> = {
  '95': 'a 95% interval',
  '90': 'a 90% interval',
  'standard-error': 'one standard error',
  range: 'the lowest and highest run (no interval)',
};

export interface FactLine {
  label: string;
  value: string;
  citation: Citation | null;
}

function line<T>(
  label: string,
  fact: Fact<T>,
  words: (value: Exclude<T, typeof NOT_APPLICABLE>) => string,
): FactLine {
  const value = valueOf(fact);
  return {
    label,
    value: value !== null ? words(value) : doesNotApply(fact) ? 'does not apply' : 'unknown',
    citation: fact,
  };
}

const yesOrNo = (value: boolean) => (value ? 'yes' : 'no');

/** What is known of a benchmark, in words, with each source. */
export function factLines(facts: Benchmark): FactLine[] {
  return [
    line('Instrument', facts.instrument, (instrument) => INSTRUMENT_WORDS[instrument]),
    ...(valueOf(facts.instrument) === 'blend'
      ? [line('Parts', facts.blendParts, (parts) => listOf(parts))]
      : []),
    line('Kind of work', facts.kinds, (kinds) => listOf(kinds.map((kind) => KIND_WORDS[kind].full))),
    line('Tasks', facts.tasks, formatCount),
    line('Languages', facts.languages, (languages) =>
      languageLines(null, languages)
        .map((mix) => `${siblingWords(mix.languages)} ${formatShare(mix.board ?? 0)}`)
        .join(', '),
    ),
    line('Change sizes', facts.sizes, (sizes) =>
      toShares(sizes)
        .map((share, bin) => `${SIZE_BINS[bin]?.label ?? ''} lines: ${formatShare(share)}`)
        .join(', '),
    ),
    line('Typical change', facts.medianLines, (lines) => plural(lines, 'line')),
    line('Graded by tests', facts.gradedByTests, yesOrNo),
    ...(facts.harness ? [line('Harness', facts.harness, String)] : []),
    ...(facts.attempts ? [line('Attempts', facts.attempts, String)] : []),
    line('Runs per row', facts.runs, String),
    line('Run by', facts.runBy, (runner) => (runner === 'both' ? 'maintainers and submitters' : runner)),
    line('Held-out part', facts.heldOut, yesOrNo),
    line('Tasks public since', facts.publicSince, formatDay),
    ...(facts.spread ? [line('Its ±', facts.spread, ({ meaning }) => SPREAD_WORDS[meaning])] : []),
    ...facts.defects.map((defect) => ({ label: 'Known defect', value: defect.finding, citation: defect })),
    ...facts.remarks.map((remark) => ({ label: 'Remark', value: remark.text, citation: remark })),
  ];
}
