import type { BoardCost } from '../../app/core/findings/cost';
import type { Decision } from '../../app/core/findings/decision';
import type { Standing } from '../../app/core/findings/standing';
import { rowChangesOf } from '../../app/core/method/refresh/snapshot-changes';
import { viewsOf } from '../../app/core/method/rule/matched-views';
import type { BoardEntry } from '../../app/core/model/board-entry';
import { entriesOf } from '../../app/core/model/inputs';
import { nameOf } from '../../app/core/words/cost';
import type { WordedBoard } from '../../app/core/words/worded-board';
import type { Report } from '../../app/report/model/report';
import type { Results } from '../../app/report/results/results';
import { acrossJson, historyJson } from './across-json';
import { pairsJson } from './pairs-json';

// This JSON is a public contract: fields may be added, and none may change.

function rowJson(row: Standing, monthlyCost: number | null, published = row, matched?: Standing) {
  const { name, bestRank, worstRank, shortlisted, costPerSuccess, onFrontier, current } = row;
  const { score, publishedScore } = published;
  const { low = null, high = null } = published.band ?? {};
  const firstTry = published.firstTry?.score ?? null;
  return {
    name,
    model: row.model,
    score,
    low,
    high,
    bestRank,
    worstRank,
    shortlisted,
    costPerSuccess,
    costPerTask: row.costPerTask,
    monthlyCost,
    onFrontier,
    matched: matched?.band ? { score: matched.score, low: matched.band.low, high: matched.band.high } : null,
    firstTry,
    publishedScore,
    current,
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
  const { matching } = board;
  return {
    name: board.name,
    verdict: board.verdict,
    headline: board.headline,
    questions: board.questions.map(({ id, result, checks }) => ({
      id,
      result,
      checks: checks.map((check) => ({ id: check.id, result: check.result, text: check.text })),
    })),
    rows: board.rows.map((row) =>
      rowJson(row, bills.get(row.key) ?? null, published.get(row.key), matched.get(row.key)),
    ),
    matching: matching && {
      covered: matching.covered,
      effectiveTasks: matching.effectiveTasks,
      judged: matching.judged,
    },
    cheapestTied: board.rows.find(({ key }) => key === cost?.cheapestTied)?.name ?? null,
    escalation: escalationJson(board, cost?.escalation ?? null),
    ...(pairsFrom && { pairs: pairsJson(board, pairsFrom) }),
    absent: board.coverage?.absent ?? [],
    nextSteps: board.nextSteps.map(({ text }) => text),
    pricing: board.pricing,
    notes: board.notes,
  };
}

const comparisonJson = ({ comparison: { flips, models, pairs } }: Results) => ({
  flips: flips.flatMap(({ a, b, aEffort, bEffort, aheadOn: leads, behindOn: trails }) =>
    leads.flatMap((aheadOn) => trails.map((behindOn) => ({ a, b, aheadOn, behindOn, aEffort, bEffort }))),
  ),
  flipCounts: pairs,
  models: models.map(({ model, current, shortlistedOn, behindOn, splitOn, absentFrom }) => ({
    name: model,
    current,
    shortlistedOn,
    behindOn,
    splitOn,
    absentFrom,
  })),
});

function decisionJson({
  action,
  today,
  challenger,
  shortlist,
  options,
  breakEven,
  trackRecord,
  newer,
}: Decision) {
  return {
    action,
    today,
    challenger,
    shortlist,
    options: options.map(({ name, effort, agent, aheadOn, tiedOn, behindOn, bill }) => ({
      name,
      effort,
      agent,
      aheadOn,
      tiedOn,
      behindOn,
      monthly: bill.monthly,
    })),
    breakEven: breakEven.map(({ dearer, cheaper, failureCost, tie }) => ({
      dearer,
      cheaper,
      failureCost,
      tie,
    })),
    trackRecord: trackRecord?.measured ?? null,
    newer: newer?.models ?? [],
  };
}

export const analysisJson = (report: Report, analysis: Results, withPairs: boolean) => ({
  asOf: report.asOf,
  monthlyTasks: report.costing.monthlyTasks,
  decision: decisionJson(analysis.decision),
  recommendation: analysis.recommendation,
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
