import { formatCount, listOf, plural, sentences, verb, type WorkKind } from '../base';
import type { BoardComparison, FlipCauseFigures } from '../findings/comparison';
import type { Scale } from '../findings/standing';
import { type AgreementFigures, type AgreementSummary, FEWEST_TO_RATE } from '../method/compare/agreement';
import { flipsByModel } from '../method/compare/flips';
import type { GapAndHarness } from '../method/compare/harness-spread';
import { teamOption } from '../method/rule/options';
import { displayName } from '../names';
import { KIND_WORDS } from './board-terms';
import { formatGap } from './scores';
import type { WordedBoardComparison, WordedFlip } from './worded-board';
import { wordedBy } from './wording';

const kindsOf = (kinds: WorkKind[]) => listOf(kinds.map((kind) => KIND_WORDS[kind].short));

const flipCauseWords = wordedBy<FlipCauseFigures>({
  kind: ({ ahead, behind }) => `kind of work (${kindsOf(ahead)} against ${kindsOf(behind)})`,
  language: ({ ahead, behind }) => `language (${listOf(ahead, 2)} against ${listOf(behind, 2)})`,
  harness: ({ ahead, behind }) => `harness (${ahead ?? 'none stated'} against ${behind ?? 'none stated'})`,
});

export const wordComparison = (comparison: BoardComparison): WordedBoardComparison => ({
  ...comparison,
  flips: comparison.flips.map((flip) => ({ ...flip, causes: flip.findings.map(flipCauseWords) })),
});

export function flipWords({ a, b, aEffort, bEffort, aheadOn, behindOn, causes }: WordedFlip): string {
  const at = (model: string, effort: string | null) => teamOption(model, effort, null).name;
  const why =
    causes.length > 0
      ? `Likely causes: ${listOf(causes)}.`
      : 'The catalog knows of no difference that would explain it.';
  return `${at(a, aEffort)} is ahead of ${at(b, bEffort)} on ${listOf(aheadOn, 3)}, but behind on ${listOf(behindOn, 3)}. ${why}`;
}

export function flipsTitle({ pairs, flips }: BoardComparison): string {
  if (pairs.compared === 0) return 'No two models ran at like settings on two boards';
  if (pairs.flipped === 0) return 'No lead on one board is reversed on another';
  const all = flipsByModel(flips);
  const most = all
    .filter(({ rivals }) => rivals.length === all[0]?.rivals.length)
    .map(({ model }) => displayName(model));
  return most.length === all.length
    ? `${plural(pairs.flipped, 'pair')} of models really ${pairs.flipped === 1 ? 'changes' : 'change'} places`
    : `${listOf(most, 2)} ${verb(most, 'changes', 'change')} places most from board to board`;
}

export function flipCountWords(pairs: BoardComparison['pairs']): string {
  if (pairs.compared === 0)
    return 'A flip needs both models on two boards, each at the same effort on both, and in one harness on each.';
  const noise =
    pairs.noise > 0
      ? ` ${plural(pairs.noise, 'pair swaps', 'pairs swap')} order within a tie, which is noise.`
      : '';
  return `Of ${plural(pairs.compared, 'pair')} that ${pairs.compared === 1 ? 'meets' : 'meet'} on two boards or more, each model keeping its effort, ${pairs.flipped === 0 ? 'none' : formatCount(pairs.flipped)} ${pairs.flipped > 1 ? 'are' : 'is'} ahead on one and behind on another.${noise}`;
}

const DEGREES = {
  same: 'much the same order',
  similar: 'a similar order',
  unrelated: 'unrelated orders',
  opposite: 'nearly opposite orders',
};
const sharedWords = (shared: number) => `They share ${plural(shared, 'model')}`;
export const formatTau = (tau: number): string => tau.toFixed(2).replace('-', '−');
const tauWords = (tau: number) =>
  `Kendall’s τ is ${formatTau(tau)}, where 1 is the same order and 0 is none.`;

export const agreementWords = wordedBy<AgreementFigures>({
  nothingShared: () => 'These two boards share no model.',
  noOrder: ({ shared }) => `${sharedWords(shared)}, which is too few, or too alike, to speak of an order.`,
  tooFew: ({ shared, tau }) =>
    `${sharedWords(shared)}: too few to say how well the boards agree. ${tauWords(tau)}`,
  rated: ({ shared, tau, degree }) =>
    `${sharedWords(shared)}, and rank them in ${DEGREES[degree]}. ${tauWords(tau)}`,
});

export function agreementTitle({ alike: [group], rated, similar, least }: AgreementSummary): string {
  if (rated === 0) return 'The boards share too few models to tell whether they agree';
  if (group) return `${listOf(group, 3)} say much the same`;
  if (similar === rated)
    return 'The boards that can be compared rank models in a similar order, but not the same';
  return least?.standsApart ? `${least.board} stands apart` : 'No two boards say much the same';
}

const MOST_GROUPS = 3;

/** The details shown under the title. */
export function agreementLines({ alike, least, pairs, rated, unrated }: AgreementSummary): string[] {
  const groups = alike.slice(1, 1 + MOST_GROUPS).map((group) => listOf(group, 3));
  const more = alike.length - 1 - groups.length;
  const means =
    least && `its mean τ is ${formatTau(least.tau)}, against ${formatTau(least.others)} among the others`;
  return [
    groups.length > 0 &&
      `Also much the same: ${groups.join('; ')}${more > 0 ? `; and ${plural(more, 'more group')}` : ''}.`,
    least &&
      (least.standsApart
        ? `${least.board} stands apart: ${means}.`
        : `No board stands apart. ${least.board} agrees least: ${means}.`),
    rated > 0 &&
      rated < pairs &&
      `${formatCount(pairs - rated)} of the ${plural(pairs, 'pair')} of boards ${pairs - rated === 1 ? 'shares' : 'share'} under ${FEWEST_TO_RATE} models, too few to tell${unrated.length > 0 ? `, as does every pair with ${listOf(unrated, 4, 'or')}` : ''}.`,
  ].filter((line) => typeof line === 'string');
}

export function gapAndHarnessWords({ a, b, gap, spreads }: GapAndHarness, scale: Scale): string {
  const wider = spreads.filter((each) => each.wider).length;
  const [only] = spreads;
  return sentences(
    `${a} and ${b} are ${formatGap(gap, scale)} apart.`,
    only && spreads.length === 1
      ? `A change of harness alone moves ${only.model} by ${formatGap(only.spread, scale)}, which is ${only.wider ? '' : 'no '}more than that.`
      : `For ${wider || 'none'} of the ${plural(spreads.length, 'model')} met in most harnesses, a change of harness alone moves the score further.`,
  );
}
