import { daysBetween } from '../../base';
import { doesNotApply, valueOf } from '../../catalog';
import type { Question } from '../../findings/checks';
import type { InUse, Newest } from '../../findings/standing';
import { fitsPercent } from '../../model/score-unit';
import { reaches } from '../../model/thresholds';
import { least } from '../../stats';
import {
  combine,
  describeBoard,
  type Evidence,
  type Observation,
  type Observations,
  ofCandidates,
  toQuestion,
} from './check';
import { isJudged, relation } from './standings';

const RERUN_STUDY = { source: 'On Randomness in Agentic Evals, arXiv 2602.07150', basis: 'primary' } as const;

/** Null where no row is in use today. */
export function inUseOf({ standings, filled }: Evidence): InUse | null {
  const current = standings.find((row) => row.current);
  if (!current) return null;
  const judged = standings.filter(isJudged);
  const ahead = isJudged(current)
    ? judged
        .filter((row) => relation(row.band, current.band, filled.scale) === 'ahead')
        .map(({ name }) => name)
    : null;
  return { name: current.name, ahead, allBanded: judged.length === standings.length };
}

const countBehind = ({ standings }: Evidence) => standings.filter((row) => row.shortlisted === false).length;

function marginFinding(evidence: Evidence): Observation {
  const { standings, filled, thresholds } = evidence;
  const judged = standings.filter(isJudged);
  const [first, second] = judged;
  if (!first || !second) {
    const figures = { candidates: standings.length, banded: judged.length };
    return { result: 'unknown', reason: 'too-few-bands', figures };
  }
  const behind = countBehind(evidence);
  const [upper, lower] = filled.scale.higherIsBetter ? [first, second] : [second, first];
  const tieWidth = upper.score - upper.band.low + lower.band.high - lower.score;
  const figures = {
    judged: judged.length,
    behind,
    allBanded: judged.length === standings.length,
    tiedAreTop: judged.slice(0, judged.length - behind).every((row) => row.shortlisted),
    tieWidth,
    // Where bands differ much in width, the top two are no guide to the rest.
    widthHolds: judged.every((row) => row.shortlisted || Math.abs(first.score - row.score) >= 0.9 * tieWidth),
    inUse: inUseOf(evidence),
    scale: filled.scale,
  };
  if (behind === 0) return { result: 'fail', reason: 'all-tie', figures };
  return reaches(behind / judged.length, thresholds.shareBehind)
    ? { result: 'pass', reason: 'separates', figures }
    : { result: 'fail', reason: 'separates-too-few', figures };
}

function bandsFindings({ standings, filled, entry, matching }: Evidence): Observations {
  const unjudged = standings.filter((row) => !isJudged(row));
  const covered = entry.reading.spreadCoversTasks || valueOf(entry.facts.spread)?.coversTasks === true;
  // Scores on tasks are rates even where the table does not show their unit.
  const mayBeRates =
    filled.bandRules.isRate ||
    (entry.board.unit === null &&
      entry.facts.unit === null &&
      !doesNotApply(entry.facts.tasks) &&
      fitsPercent(filled.rows));
  const uncounted =
    mayBeRates && !covered
      ? standings.filter((row) => row.band?.from === 'published' && row.tasks === null).length
      : 0;
  const widened = standings.filter((row) => row.band?.published).length;
  const fromTasks = standings.some((row) => row.band && row.band.from !== 'published');
  const fromPublisher = standings.some((row) => row.band?.from === 'published');
  const matched = !!matching?.judged;
  const lacksCount = unjudged.some((row) => row.score !== null) && mayBeRates;
  return combine(
    [
      uncounted > 0 && {
        result: 'unknown',
        reason: 'spread-without-count',
        figures: { count: uncounted },
        remedy: describeBoard('count-tasks-or-confirm-spread'),
      },
      unjudged.length > 0 && {
        result: 'caution',
        reason: 'unbanded',
        figures: { names: unjudged.map(({ name }) => name), matched },
        remedy: lacksCount ? describeBoard('count-tasks') : null,
      },
      widened > 0 && {
        result: 'pass',
        reason: 'bands-widened',
        figures: { count: widened },
        facts: [entry.facts.spread],
      },
      standings.some((row) => row.band?.from === 'one-task') && {
        result: 'caution',
        reason: 'one-task-bands',
        figures: {},
      },
    ],
    {
      result: 'pass',
      reason: 'all-banded',
      figures: { fromTasks, fromPublisher, matched },
      facts: [fromTasks ? entry.facts.tasks : entry.facts.spread],
    },
  );
}

function repeatsFinding({ candidates, entry }: Evidence): Observation {
  const facts = [entry.facts.runs];
  if (doesNotApply(entry.facts.runs)) return { result: 'pass', reason: 'pooled', figures: {}, facts };
  const runs = candidates.map((row) => row.runs);
  const fewest = least(runs.map((count) => count ?? 1));
  if (fewest > 1) return { result: 'pass', reason: 'repeated', figures: { fewest }, facts };
  const rows = runs.every((count) => count === 1) ? 'all' : runs.includes(1) ? 'some' : 'unstated';
  return { result: 'caution', reason: 'single-runs', figures: { rows }, facts: [...facts, RERUN_STUDY] };
}

/** Null where no candidate has a date. */
export function newestOf({ candidates, filled }: Evidence): Newest | null {
  const day = candidates.reduce((newest, { date }) => (date && date > newest ? date : newest), '');
  return day ? { day, ofBoard: !filled.rows.some(({ date }) => date !== null && date > day) } : null;
}

function dateFinding(evidence: Evidence): Observation {
  const { entry, thresholds, asOf } = evidence;
  const instrument = valueOf(entry.facts.instrument);
  const frozen = instrument === 'frozen-tasks';
  const newest = newestOf(evidence);
  if (!newest) {
    return frozen
      ? { result: 'caution', reason: 'undated', figures: {} }
      : { result: 'unknown', reason: 'undated', figures: {}, remedy: describeBoard('date-board') };
  }
  const figures = { newest, asOf, days: daysBetween(newest.day, asOf) };
  if (figures.days < 0) return { result: 'caution', reason: 'dated-later', figures };
  if (figures.days <= (frozen ? thresholds.frozenBoardDays : thresholds.movingBoardDays))
    return { result: 'pass', reason: 'recent', figures };
  if (frozen) return { result: 'caution', reason: 'old-but-frozen', figures };
  if (!instrument) return { result: 'unknown', reason: 'old-and-unidentified', figures };
  return {
    result: 'fail',
    reason: 'out-of-date',
    figures: { ...figures, instrument },
    // A newer copy of a board with no bands would be no more use.
    remedy: evidence.standings.some(isJudged)
      ? { advice: { reason: 'newer-copy', figures: {} }, action: { type: 'add-board' } }
      : null,
  };
}

export function askMargin(evidence: Evidence): Question {
  const margin = marginFinding(evidence);
  const question = toQuestion(
    {
      id: 'margin',
      gist: { reason: 'margin', figures: {} },
      findings: [
        ['margin', margin],
        ['bands', ofCandidates(bandsFindings, evidence)],
        ['repeats', ofCandidates(repeatsFinding, evidence)],
        ['date', ofCandidates(dateFinding, evidence)],
      ],
    },
    evidence.entry.answers,
  );
  // Do not answer yes when another check makes the question fail.
  if (margin.result !== 'pass' || question.result === 'pass') return question;
  return { ...question, gist: { reason: 'margin-overruled', figures: { behind: countBehind(evidence) } } };
}
