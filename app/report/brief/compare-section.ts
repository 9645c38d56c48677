import { capitalise, formatCount, groupBy, listOf, plural, sentences } from '../../core/base';
import type { BoardComparison } from '../../core/findings/comparison';
import type { Standing } from '../../core/findings/standing';
import { type FlipPlace, flipsByModel } from '../../core/method/compare/flips';
import { gapAndHarness } from '../../core/method/compare/harness-spread';
import { wholeBoards } from '../../core/method/compare/whole-board';
import { displayName } from '../../core/names';
import { flipCountWords, flipsTitle, flipWords, gapAndHarnessWords } from '../../core/words/compare';
import { formatScore } from '../../core/words/scores';
import type { WordedBoard, WordedBoardComparison } from '../../core/words/worded-board';
import type { SavedReport } from '../results/saved';
import { agreementBlocks, closestPair, scatterBlocks } from './agreement-blocks';
import { type Block, blocks, type Section, text } from './blocks';
import { gridOf, gridParts } from './grid';
import { scoreAxis } from './point-chart';

const COLUMNS_A_PAGE = 4;
const LINES_A_PAGE = 6;
/** So few flips read better one by one than by model. */
const FEW_FLIPS = 3;
const CAUSES = { kind: 'kind of work', language: 'language', harness: 'harness' };

export function gridNote({ evidence, unlisted }: BoardComparison): string {
  return sentences(
    'Each cell is the model’s row at your effort, or else its best. Absent is not last, and no score is blended across boards.',
    evidence.length > 0 &&
      'The counts under a name are of boards that carry over; those on the same tasks count once.',
    unlisted > 0 &&
      `${plural(unlisted, 'other model is', 'other models are')} not listed: name yours to see them.`,
  );
}

/** One sentence for each pair of models, with its likely causes. */
const flipSentences = (flips: WordedBoardComparison['flips']): string[] =>
  [...groupBy(flips, ({ a, b }) => `${a}\n${b}`).values()].flatMap((same) => same.slice(0, 1).map(flipWords));

/** One model's flips. Rivals that it meets in the same way share a line. */
export function flipsOfModel({ flips }: WordedBoardComparison, model: string): Block {
  const met = flips.flatMap(({ a, b, aheadOn, behindOn, findings }) => {
    if (a !== model && b !== model) return [];
    const [rival, ahead, behind] = a === model ? [b, aheadOn, behindOn] : [a, behindOn, aheadOn];
    return {
      rival: displayName(rival),
      where: [listOf(ahead, 3), listOf(behind, 3)],
      causes: findings.map(({ reason }) => CAUSES[reason]),
    };
  });
  const rows = [...groupBy(met, ({ where }) => where.join('\n')).values()]
    .sort((x, y) => y.length - x.length)
    .map((same) => [
      ...(same[0]?.where ?? []),
      listOf([...new Set(same.map(({ rival }) => rival))]),
      capitalise(listOf([...new Set(same.flatMap(({ causes }) => causes))])) || 'None known',
    ]);
  return { type: 'table', head: ['Ahead on', 'Behind on', 'Against', 'Likely causes'], rows, numeric: [] };
}

const placeWords = (places: readonly FlipPlace[]) =>
  listOf(
    places.map(({ board, rivals }) => `${board} (${formatCount(rivals)})`),
    2,
  ) || '–';

export function flipBlocks({ flips, pairs }: WordedBoardComparison, most: number): Block[] {
  const models = pairs.flipped > FEW_FLIPS ? flipsByModel(flips) : [];
  const rest =
    models.length > most ? ` The first ${most} of ${plural(models.length, 'model')} are listed.` : '';
  return blocks(
    text(flipCountWords(pairs)),
    !pairs.complete &&
      text('There are too many models to pair them all, so the least notable were left out.', 'caution'),
    flips.length > 0 && models.length === 0 && { type: 'list', items: flipSentences(flips) },
    models.length > 0 && {
      type: 'table',
      head: ['Model', 'Flips with', 'Unusually strong on', 'Unusually weak on'],
      rows: models
        .slice(0, most)
        .map(({ model, rivals, strongOn, weakOn }) => [
          displayName(model),
          plural(rivals.length, 'model'),
          placeWords(strongOn),
          placeWords(weakOn),
        ]),
      numeric: [],
    },
    models.length > 0 &&
      text(`In brackets: how many of those models it is ahead of there, or behind.${rest}`, 'muted'),
  );
}

export function compareSections({ report, results: { boards, comparison } }: SavedReport): Section[] {
  if (boards.length < 2 || comparison.models.length === 0) return [];
  const { title, blocks: heat, all } = agreementBlocks(wholeBoards(report));
  const closest = closestPair(all);
  const named = boards.some(({ coverage }) => coverage);
  const models = comparison.models.slice(0, named ? undefined : LINES_A_PAGE);
  const shown = {
    ...comparison,
    models,
    unlisted: comparison.unlisted + comparison.models.length - models.length,
  };
  const parts = gridParts(gridOf(shown, boards), COLUMNS_A_PAGE, LINES_A_PAGE);
  return [
    {
      topic: 'Boards compared',
      title,
      blocks: blocks(
        ...(all.length > 1 ? heat : []),
        !!closest && { type: 'heading', text: `${closest.a.name} and ${closest.b.name}` },
        ...(closest ? scatterBlocks(closest) : []),
      ),
    },
    {
      topic: 'Models across boards',
      title: flipsTitle(comparison),
      blocks: [
        ...flipBlocks(comparison, 8),
        ...parts.map((grid): Block => ({ type: 'grid', grid })),
        text(gridNote(shown), 'muted'),
      ],
    },
  ];
}

/** The spread that harnesses give one model, beside the gap between two rows: by default the first two models. */
export function harnessBlocks(board: WordedBoard, pair?: readonly Standing[]): Block[] {
  const found = gapAndHarness(board, pair);
  if (!found) return [];
  const { name, scale } = board;
  const { gap } = found;
  const spreads = found.spreads.map((each) => ({ ...each, band: { low: 0, high: each.spread } }));
  const points = { ...scale, unit: scale.unit === 'percent' ? 'points' : scale.unit } as const;
  return [
    text(gapAndHarnessWords(found, scale)),
    {
      type: 'intervals',
      chart: {
        title: 'How far the harness moves one model',
        key: 'Each bar runs from a model’s worst harness to its best, at one effort and attempt budget. It includes run-to-run noise.',
        source: `All rows of ${name}, candidates or not.`,
        axis: scoreAxis('Points between its worst and best harness', points, [
          { score: gap, band: null },
          ...spreads.map(({ band }) => ({ score: 0, band })),
        ]),
        reference: { value: gap, label: 'their gap' },
        subject: 'Model',
        columns: ['Harnesses', 'Worst', 'Best'],
        rows: spreads.map(({ model, harnesses, lowest, highest, band, wider }) => ({
          label: model,
          value: null,
          band,
          lit: wider,
          figures: [String(harnesses), formatScore(lowest.score, scale), formatScore(highest.score, scale)],
        })),
      },
    },
  ];
}
