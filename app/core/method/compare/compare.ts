import { compareText, groupBy } from '../../base';
import type { BoardComparison, JudgedBoard, ModelCell, ModelLine } from '../../findings/comparison';
import type { Standing } from '../../findings/standing';
import { mean } from '../../stats';
import { representativeRows, type Roster } from '../rule/roster';
import { findFlips } from './flips';

const MOST_UNNAMED = 25;

interface Column extends JudgedBoard {
  best: Map<string, Standing>;
  variants: Map<string, number>;
}

function toColumn(board: JudgedBoard): Column {
  const variants = new Map<string, number>();
  for (const { model } of board.result.rows) variants.set(model, (variants.get(model) ?? 0) + 1);
  return { ...board, best: representativeRows(board.result.rows), variants };
}

/** The boards that transfer, with those on the same tasks together. */
function piecesOfEvidence(columns: readonly Column[]): Column[][] {
  const transferring = columns.filter(({ result }) => result.verdict === 'shortlist');
  return [...groupBy(transferring, ({ facts, result }) => facts.taskFamily || result.id).values()];
}

function cellOf(model: string, { best, variants, result }: Column): ModelCell {
  const row = best.get(model);
  if (row) return { row: row.key, variants: variants.get(model) ?? 1 };
  return result.coverage?.leftOut.includes(model) ? 'left-out' : 'absent';
}

function lineOf(
  model: string,
  columns: readonly Column[],
  evidence: readonly Column[][],
  roster: Roster,
): ModelLine {
  const said = evidence.map((piece) => piece.map(({ best }) => best.get(model)?.shortlisted));
  const count = (shortlisted: boolean, behind: boolean) =>
    said.filter((each) => each.includes(true) === shortlisted && each.includes(false) === behind).length;
  return {
    model,
    current: model === roster.current,
    cells: columns.map((column) => cellOf(model, column)),
    shortlistedOn: count(true, false),
    behindOn: count(false, true),
    splitOn: count(true, true),
    absentFrom: count(false, false),
  };
}

/** With no names to go by: what transferring boards shortlist, then what leads elsewhere, then what is on most boards. */
function notableModels(columns: readonly Column[], current: string | null): string[] {
  const telling = columns.filter(({ result }) => result.scale.unit !== 'tokens');
  const notes = [...new Set(columns.flatMap(({ best }) => [...best.keys()]))].map((model) => {
    const met = telling.flatMap(({ best, result }) => {
      const row = best.get(model);
      return row ? [{ row, result }] : [];
    });
    const firsts = met.filter(({ row }) => row.shortlisted);
    const tier =
      model === current
        ? 3
        : firsts.some(({ result }) => result.verdict === 'shortlist')
          ? 2
          : met.length > 1
            ? 1
            : 0;
    const place =
      met.length > 0
        ? mean(met.map(({ row, result }) => (row.bestRank ?? result.rows.length) / result.rows.length))
        : 1;
    return { model, tier, worth: met.length + 2 * firsts.length - 3 * place };
  });
  return notes
    .sort((a, b) => b.tier - a.tier || b.worth - a.worth || compareText(a.model, b.model))
    .map(({ model }) => model);
}

/** Models against boards. Nothing is blended: each board speaks only of the models that it has. */
export function compareBoards(boards: readonly JudgedBoard[], roster: Roster): BoardComparison {
  const weakness = ({ result }: JudgedBoard) =>
    result.verdict === 'shortlist' ? 0 : result.rows.length > 0 ? 1 : 2;
  const columns = boards.toSorted((a, b) => weakness(a) - weakness(b)).map(toColumn);
  const evidence = piecesOfEvidence(columns);
  const models = roster.named.length > 0 ? roster.named : notableModels(columns, roster.current);
  const lines = models.map((model) => lineOf(model, columns, evidence, roster));
  const listed = lines.filter(
    (line, index) => roster.named.length > 0 || index < MOST_UNNAMED || line.shortlistedOn + line.splitOn > 0,
  );
  return {
    columns: columns.map(({ result }) => result.id),
    evidence: evidence.map((piece) => piece.map(({ result }) => result.name)),
    models: listed,
    unlisted: lines.length - listed.length,
    ...findFlips(columns, models),
  };
}
