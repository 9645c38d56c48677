import { capitalise, listOf, plural } from '../base';
import type { Standing } from '../findings/standing';
import { failsOn } from '../method/compare/versus';
import { countAgainst, excludesZero } from '../method/pair/against';
import type { WordedBoard, WordedPair } from './worded-board';

export function againstHeadline(board: WordedBoard, base: Standing): string {
  const counts = countAgainst(board, base);
  if (!counts) return `${base.name} has no band, so no candidate can be judged against it`;
  const { ahead, tie, behind, bare } = counts;
  const rest = [
    tie > 0 && `${plural(tie, 'ties', 'tie')} with it`,
    behind > 0 && `${plural(behind, 'is', 'are')} behind`,
    bare > 0 && `${plural(bare, 'has', 'have')} no band`,
  ].filter((part) => part !== false);
  const lead = ahead > 0 ? plural(ahead, 'candidate is', 'candidates are') : 'No candidate is';
  return `${lead} ahead of ${base.name} on this board${rest.length > 0 ? `; ${listOf(rest)}` : ''}`;
}

export const unlikeCaution = (board: WordedBoard): string[] =>
  failsOn(board, 'harness', 'attempts')
    ? ['These rows were not all run alike, so a gap need not come from the models.']
    : [];

export function pairedTestWords({ test }: WordedPair): string {
  if (!test) return '–';
  const side = test.margin > 0 ? 'better' : 'worse';
  return test.separated ? capitalise(side) : excludesZero(test.interval) ? `Leans ${side}` : 'Cannot tell';
}
