// Judges each pair of models on one board, and looks on another for a reversal.
import { analyze } from '../../app/core/decision/analyze';
import type { Standing } from '../../app/core/findings/standing';
import { relation } from '../../app/core/method/rule/standings';
import type { Board, Source } from '../../app/core/model/board';
import { withBoard } from '../../app/report/edits/boards';
import { newReport } from '../../app/report/model/report';

export interface Claim {
  bandsApart: boolean;
  /** A draw on the target is no reversal. */
  reversed: boolean;
}

export interface Snapshot {
  board: Board;
  source: Source;
}

/** The day plays no part in a band. */
const ANY_DAY = '2026-01-01';

/** Each model's best row. A judged board lists its best rows first. */
function bestRows(rows: readonly Standing[]) {
  const best = new Map<string, Pick<Standing, 'band'> & { score: number }>();
  for (const { model, score, band } of rows)
    if (score !== null && !best.has(model)) best.set(model, { score, band });
  return best;
}

/** Both ways between two boards, over the models on both. Pairs that are level where they are judged claim nothing. */
export function leadsBetween(...pair: [Snapshot, Snapshot]) {
  const report = pair.reduce((held, { board, source }) => withBoard(held, board, source), newReport(ANY_DAY));
  const [first, second] = analyze(report).boards;
  if (!first || !second) throw new Error('Two different boards are needed.');
  return [
    { from: first, to: second },
    { from: second, to: first },
  ].map(({ from, to }) => {
    const targets = bestRows(to.rows);
    const models = [...bestRows(from.rows)].flatMap(([model, { score, band }]) => {
      const target = targets.get(model);
      return band && target ? { score, band, there: target.score } : [];
    });
    const leads = models.flatMap((leader) =>
      models
        .filter(({ score }) => score < leader.score)
        .map((other): Claim => ({
          bandsApart: relation(leader.band, other.band, from.scale) === 'ahead',
          reversed: leader.there < other.there,
        })),
    );
    return { from: from.name, to: to.name, rows: models.length, leads };
  });
}
