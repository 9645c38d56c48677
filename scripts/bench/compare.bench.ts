import { NO_LINEUP } from '../../app/core/names';
import { draftRow } from '../../app/core/readers/draft/draft';
import { withBoard } from '../../app/report/edits/boards';
import { newReport } from '../../app/report/model/report';
import { resultsOf } from '../../app/report/results/results-of';
import { type Figure, interleaved, time } from './measure';

const SOURCE = { name: 'generated', sha256: '', importedAt: '2026-01-01T00:00:00Z' };
const modelName = (model: number) => `Alder ${Math.floor(model / 10)}.${model % 10}`;

/** A new report each time, so that nothing is remembered from the round before. */
function reportWith(boards: number) {
  const lineup = { ...NO_LINEUP, named: Array.from({ length: 50 }, (_, at) => modelName(at * 8)) };
  let report = { ...newReport('2026-01-01'), lineup };
  for (let board = 0; board < boards; board++) {
    const rows = Array.from({ length: 400 }, (_, model) => {
      const score = 20 + (model % 50) + 10 * Math.sin(model * (board + 1));
      return draftRow({ key: modelName(model), name: modelName(model), score, tasks: 500 }).row;
    });
    const stated = {
      benchmark: 'swe-bench-verified',
      unit: 'percent',
      higherIsBetter: true,
      spreadMeaning: null,
      date: null,
    };
    report = withBoard(report, { ...stated, name: `Board ${board}`, taskIds: [], notes: [], rows }, SOURCE);
  }
  return report;
}

const timed = (boards: number) => () => {
  const report = reportWith(boards);
  return time(() => resultsOf(report));
};

export default async function measure(): Promise<Figure[]> {
  const { two, twenty } = await interleaved({ two: timed(2), twenty: timed(20) }, 15);
  const detail = `400 rows each, 50 named models: ${twenty.toFixed(0)} ms against ${two.toFixed(1)} ms`;
  return [{ name: 'Comparing 20 boards against 2', value: twenty / two, limit: 12, unit: 'x', detail }];
}
