// What `analyze --json` prints. It is a public contract: fields may be added, and none may change.
import { formatCount, InputError, LIMITS, pick } from '../../app/core/base';
import type { BoardCost } from '../../app/core/findings/cost';
import type { Decision, RaceOutcome } from '../../app/core/findings/decision';
import type { Standing } from '../../app/core/findings/standing';
import { agreementsAmong } from '../../app/core/method/compare/agreement';
import { flipsByModel } from '../../app/core/method/compare/flips';
import { wholeBoards } from '../../app/core/method/compare/whole-board';
import { allPairs } from '../../app/core/method/pair/all-pairs';
import { testPair } from '../../app/core/method/pair/test';
import { bestFor } from '../../app/core/method/parts/best-for';
import { historyOf } from '../../app/core/method/refresh/history';
import { rowChangesOf } from '../../app/core/method/refresh/snapshot-changes';
import { fillBoard } from '../../app/core/method/rule/filled-board';
import { viewsOf } from '../../app/core/method/rule/matched';
import { isJudged, relation } from '../../app/core/method/rule/standings';
import type { Row } from '../../app/core/model/board';
import type { BoardEntry, ReportBoard } from '../../app/core/model/board-entry';
import { entriesOf } from '../../app/core/model/inputs';
import type { Interval } from '../../app/core/stats';
import { nameOf } from '../../app/core/words/cost';
import type { WordedBoard } from '../../app/core/words/worded-board';
import { languageAsked } from '../../app/report/brief/language-section';
import type { Report } from '../../app/report/model/report';
import { cardSentence } from '../../app/report/recommendation/recommendation';
import type { Results } from '../../app/report/results/results';

const ends = ({ low, high }: Interval) => [low, high];

/** Holm's adjustment depends on a pair only through its p-value. */
const adjustmentsOf = (rows: readonly Row[]) => new Map(allPairs(rows)?.map(({ p, holm }) => [p, holm]));

function pairsJson({ name, rows, scale }: WordedBoard, entry: BoardEntry) {
  if (rows.length > LIMITS.pairCandidates) {
    throw new InputError({
      file: name,
      place: '--pairs',
      problem: `There are ${formatCount(rows.length)} candidates, and pairs stop at ${formatCount(LIMITS.pairCandidates)}.`,
      remedy: 'Narrow them with --only or a filter.',
    });
  }
  const withTasks = fillBoard(entry).rows.filter((row) => row.perTask);
  const adjusted = adjustmentsOf(entry.board.rows);

  function taskByTask(a: string, b: string) {
    const test = testPair(entry.board, withTasks, a, b);
    if (!test) return null;
    const { outcomes, p, interval, nextRepository } = test;
    return {
      ...(outcomes && { won: outcomes.won, lost: outcomes.lost }),
      p,
      holm: adjusted.get(p) ?? Math.min(1, p * test.boardPairs),
      margin: ends(interval),
      ...(nextRepository && { nextRepository: ends(nextRepository.range) }),
    };
  }

  return rows.flatMap((a, index) =>
    rows.slice(index + 1).map((b) => ({
      a: a.name,
      b: b.name,
      tie: isJudged(a) && isJudged(b) ? relation(a.band, b.band, scale) === 'tie' : null,
      ...taskByTask(a.key, b.key),
    })),
  );
}

const historyJson = (held: ReportBoard | undefined) =>
  ((held && historyOf(held))?.steps ?? []).map(({ from, to, added, removed, moved }) => ({
    from,
    to,
    added: added.map(({ name }) => name),
    removed: removed.map(({ name }) => name),
    moved: moved.map(({ name, from, to, noise }) => ({ name, from: from.score, to: to.score, noise })),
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

const acrossJson = (report: Report, { comparison }: Results) => ({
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

function rowJson(row: Standing, monthlyCost: number | null, published = row, matched?: Standing) {
  const { low = null, high = null } = published.band ?? {};
  return {
    ...pick(row, 'name', 'model'),
    score: published.score,
    low,
    high,
    ...pick(row, 'bestRank', 'worstRank', 'shortlisted', 'costPerSuccess', 'costPerTask'),
    monthlyCost,
    onFrontier: row.onFrontier,
    matched: matched?.band ? { score: matched.score, low: matched.band.low, high: matched.band.high } : null,
    firstTry: published.firstTry?.score ?? null,
    publishedScore: published.publishedScore,
    current: row.current,
  };
}

function escalationJson(board: WordedBoard, plan: BoardCost['escalation']) {
  if (!plan) return null;
  const { tasks, escalated, score, band, costPerTask, costPerSuccess, monthlyCost } = plan;
  const [cheap, strong] = [nameOf(board, plan.cheap), nameOf(board, plan.strong)];
  return { cheap, strong, tasks, escalated, score, ...band, costPerTask, costPerSuccess, monthlyCost };
}

function boardJson(board: WordedBoard, cost: BoardCost | undefined, pairsFrom: BoardEntry | undefined) {
  const bills = new Map(cost?.bills.map(({ key, monthlyCost }) => [key, monthlyCost]));
  const byKey = (rows: Standing[]) => new Map(rows.map((row) => [row.key, row]));
  const [published, matched] = [byKey(viewsOf(board).published), byKey(viewsOf(board).matched)];
  return {
    ...pick(board, 'name', 'verdict', 'headline'),
    questions: board.questions.map(({ id, result, checks }) => ({
      id,
      result,
      checks: checks.map((check) => pick(check, 'id', 'result', 'text')),
    })),
    rows: board.rows.map((row) =>
      rowJson(row, bills.get(row.key) ?? null, published.get(row.key), matched.get(row.key)),
    ),
    matching: board.matching && pick(board.matching, 'covered', 'effectiveTasks', 'judged'),
    cheapestTied: board.rows.find(({ key }) => key === cost?.cheapestTied)?.name ?? null,
    escalation: escalationJson(board, cost?.escalation ?? null),
    ...(pairsFrom && { pairs: pairsJson(board, pairsFrom) }),
    absent: board.coverage?.absent ?? [],
    nextSteps: board.nextSteps.map(({ text }) => text),
    ...pick(board, 'pricing', 'notes'),
  };
}

const comparisonJson = ({ comparison: { flips, models, pairs } }: Results) => ({
  flips: flips.flatMap(({ a, b, aEffort, bEffort, aheadOn: leads, behindOn: trails }) =>
    leads.flatMap((aheadOn) => trails.map((behindOn) => ({ a, b, aheadOn, behindOn, aEffort, bEffort }))),
  ),
  flipCounts: pairs,
  models: models.map((line) => ({
    name: line.model,
    ...pick(line, 'current', 'shortlistedOn', 'behindOn', 'splitOn', 'absentFrom'),
  })),
});

/** Scripts act on `switch` as a proven lead. A race that only leans leaves two options, the better bet first. */
const actionJson = ({ action, shortlist, challenger, today, race }: Decision) =>
  action === 'switch' && race?.ending === 'leans'
    ? { action: 'shortlist', shortlist: [challenger, today] }
    : { action, shortlist };

const raceJson = ({ ending, bearing, rival, saving }: RaceOutcome) => ({
  ending,
  isAnswer: bearing === 'answers',
  rival,
  monthlyTasks: saving?.tasks ?? null,
  monthlySaving: saving && { ...pick(saving, 'total', 'bill', 'failures'), ...saving.band },
});

const decisionJson = (decision: Decision) => ({
  ...actionJson(decision),
  ...pick(decision, 'today', 'challenger', 'hangsOn'),
  race: decision.race ? raceJson(decision.race) : null,
  entrants: decision.challenger === null ? [] : decision.entrants,
  options: decision.options.map((option) => ({
    ...pick(option, 'name', 'effort', 'agent', 'aheadOn', 'tiedOn', 'behindOn'),
    lead: option.lead?.grade ?? null,
    leadScore: option.lead?.score ?? null,
    monthly: option.bill.monthly,
    monthlyLow: option.bill.band?.low ?? option.bill.monthly,
    monthlyHigh: option.bill.band?.high ?? option.bill.monthly,
  })),
  breakEven: decision.breakEven.map((pair) => pick(pair, 'dearer', 'cheaper', 'failureCost', 'tie')),
  trackRecord: decision.trackRecord?.measured ?? null,
  newer: decision.newer?.models ?? [],
});

export const analysisJson = (report: Report, analysis: Results, withPairs: boolean) => ({
  asOf: report.asOf,
  monthlyTasks: report.costing.monthlyTasks,
  decision: decisionJson(analysis.decision),
  recommendation: {
    ...analysis.recommendation,
    cards: analysis.recommendation.cards.map((card) => ({ ...card, text: cardSentence(card) })),
  },
  reversals: analysis.trial?.detail.reversals ?? [],
  boards: analysis.boards.map((board, index) => {
    const [held, entry] = [report.boards[index], entriesOf(report)[index]];
    return {
      ...boardJson(board, analysis.costs[index], withPairs ? entry : undefined),
      changes: held ? rowChangesOf(held) : null,
      history: historyJson(held),
      library: entry?.source.library ?? null,
    };
  }),
  ...comparisonJson(analysis),
  ...acrossJson(report, analysis),
});
