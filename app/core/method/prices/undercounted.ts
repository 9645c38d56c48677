import type { Row } from '../../model/board';
import { resendsHistory, usualInput } from '../../model/prices';

/** A run that sent under this share of the usual input has counts for only some of its tasks. */
const FEW_TOKENS = 0.25;

/** Every run sends the same tasks, so input varies little unless the count is incomplete. An agent's varies with its steps. */
export function rowsWithIncompleteTokens(rows: readonly Row[]): Set<string> {
  const least = resendsHistory(rows) ? 0 : usualInput(rows) * FEW_TOKENS;
  const few = rows.filter((row) => row.tokensPerTask && row.tokensPerTask.input < least);
  return new Set(few.map(({ key }) => key));
}
