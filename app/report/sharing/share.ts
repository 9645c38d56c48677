// What others get of a report. Every export, in the window and the terminal, starts here.
import { memoizeLast } from '../../core/base';
import { entriesOf } from '../../core/model/inputs';
import { boardNotes } from '../../core/words/doubts';
import { memoOf } from '../brief/memo';
import { archiveReports, openRound } from '../file/report';
import type { Report } from '../model/report';
import type { Round } from '../model/round';
import { METHOD } from '../results/method';
import type { Results } from '../results/results';
import { resultsOf } from '../results/results-of';
import { freshlyJudged, type ShownReport } from '../results/saved';
import { type Sharing } from './choices';
import { dataFor } from './data';
import { textsIn } from './mentions';
import { withoutRowsLeftOut } from './rows';

/** Results that this method did not give, or that failed their check, stay as they were saved. */
const isAsJudged = ({ method, integrity }: ShownReport) =>
  method === METHOD && integrity?.status !== 'edited';

function judgedAgain(saved: ShownReport, report: Report): ShownReport {
  const mark = saved.integrity?.status === 'edited' && { integrity: saved.integrity };
  return { ...freshlyJudged(report, resultsOf(report), saved.savedOn), ...mark };
}

/** Saved results without the remarks that name a row which is gone. No verdict rests on those. */
function withoutRemarks({ results, report }: ShownReport, mentions: (text: string) => boolean): Results {
  const isOpen = (value: unknown) => !mentions(textsIn(value));
  const { decision, recommendation } = results;
  const boards = results.boards.map((board) => {
    const own = entriesOf(report).find(({ id }) => id === board.id);
    // A note may name rows that stay as well.
    const reworded = own && !isOpen(board.notes) ? boardNotes(own.board) : [];
    return {
      ...board,
      notes: [...new Set([...board.notes.filter(isOpen), ...reworded])],
      dataNotes: board.dataNotes.filter(isOpen),
      harnessEffects: board.harnessEffects.filter(isOpen),
    };
  });
  return isOpen([decision.newer, recommendation.newer])
    ? { ...results, boards }
    : {
        ...results,
        boards,
        decision: { ...decision, newer: null },
        recommendation: { ...recommendation, newer: null },
      };
}

const withoutRows = memoizeLast(
  (saved: ShownReport) => [saved],
  (saved): ShownReport => {
    const cut = withoutRowsLeftOut(saved.report);
    if (!cut) return saved;
    const { report, mentions } = cut;
    const differences = saved.integrity?.differences.filter((line) => !mentions(line)) ?? [];
    const rest = {
      ...saved,
      report,
      ...(saved.integrity && { integrity: { ...saved.integrity, differences } }),
    };
    if (isAsJudged(saved)) return judgedAgain(rest, report);
    const results = withoutRemarks(rest, mentions);
    return mentions(textsIn(results)) ? judgedAgain(rest, report) : { ...rest, results };
  },
);

/** The report that a memo, a talk or a table for others is drawn from. */
export const pageFor = (saved: ShownReport, { rows }: Pick<Sharing, 'rows'>): ShownReport =>
  rows ? saved : withoutRows(saved);

/** An earlier report to set beside `pageFor(now)`. It loses the rows that `now` does, or they would seem to come and go. */
export function earlierPageFor(then: ShownReport, now: Report, { rows }: Pick<Sharing, 'rows'>): ShownReport {
  if (rows) return then;
  const asChosenNow = then.report.boards.map((held) => {
    const { picked, unticked, filters } = (now.boards.find(({ id }) => id === held.id) ?? held).choices;
    return { ...held, choices: { ...held.choices, picked, unticked, filters } };
  });
  const cut = withoutRowsLeftOut({ ...then.report, lineup: now.lineup, boards: asChosenNow });
  return cut ? { ...then, report: { ...then.report, boards: cut.report.boards } } : then;
}

/** A round's tasks are shared only if the author agreed then, and still does. */
export function roundToShare(report: Report, round: Round): ShownReport {
  const saved = openRound(report, round);
  const { trial } = saved.report;
  return report.trial.shareTasks || !trial.shareTasks
    ? saved
    : { ...saved, report: { ...saved.report, trial: { ...trial, shareTasks: false } } };
}

function roundsOf(report: Report, sharing: Sharing): Pick<Report, 'rounds' | 'archive'> {
  const whole = report.rounds.filter(({ file }) => file !== null);
  const copies = whole.map((round) => copyFor(roundToShare(report, round), sharing));
  const { archive, places } = archiveReports([], copies);
  return {
    archive,
    rounds: report.rounds.map((round) => ({ ...round, file: places[whole.indexOf(round)] ?? null })),
  };
}

/** As `pageFor`, for a file that holds the report's data too. Its results follow from that data, so it verifies. */
export function copyFor(saved: ShownReport, sharing: Sharing): ShownReport {
  const { typing: _, ...page } = pageFor(saved, sharing);
  const data = dataFor(page, textsIn([memoOf(page, sharing), page.results]), sharing.appendix);
  const report = { ...data, ...(sharing.rounds && roundsOf(saved.report, sharing)) };
  return isAsJudged(page) ? judgedAgain(page, report) : { ...page, report };
}
