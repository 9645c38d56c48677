// What `analyze --json` says across boards and snapshots. Fields may be added, and none may change.
import { agreementsAmong } from '../../app/core/method/compare/agreement';
import { flipsByModel } from '../../app/core/method/compare/flips-by-model';
import { wholeBoards } from '../../app/core/method/compare/whole-board';
import { bestFor } from '../../app/core/method/parts/best-for';
import { historyOf } from '../../app/core/method/refresh/history';
import type { ReportBoard } from '../../app/core/model/board-entry';
import { languageAsked } from '../../app/report/brief/language-section';
import type { Report } from '../../app/report/model/report';
import type { Results } from '../../app/report/results/results';

export const historyJson = (held: ReportBoard | undefined) =>
  ((held && historyOf(held))?.steps ?? []).map(({ from, to, added, removed, moved }) => ({
    from,
    to,
    added: added.map(({ name }) => name),
    removed: removed.map(({ name }) => name),
    moved: moved.map((move) => ({
      name: move.name,
      from: move.from.score,
      to: move.to.score,
      noise: move.noise,
    })),
  }));

function languageJson(report: Report) {
  const language = languageAsked(report);
  if (language === null) return null;
  const boards = bestFor(language, wholeBoards(report)).map(({ whole, share, slice }) => ({
    name: whole.name,
    share,
    leaders: [...whole.models.values()].filter(({ shortlisted }) => shortlisted).map(({ model }) => model),
    slice: slice && {
      tasks: slice.tasks,
      models: [...slice.parts].map(([model, { score, band }]) => ({
        model,
        score,
        low: band?.low ?? null,
        high: band?.high ?? null,
      })),
      pairsTested: slice.pairsTested,
      effects: slice.effects,
    },
  }));
  return { language, boards };
}

export const acrossJson = (report: Report, { comparison }: Results) => ({
  agreement: agreementsAmong(report.boards.length > 1 ? wholeBoards(report) : []).map(
    ({ a, b, shared, tau }) => ({
      a: a.name,
      b: b.name,
      sharedModels: shared.length,
      tau,
    }),
  ),
  flipsByModel: flipsByModel(comparison.flips),
  bestFor: languageJson(report),
});
