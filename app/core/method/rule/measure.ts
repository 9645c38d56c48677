import { doesNotApply, type Instrument, valueOf } from '../../catalog';
import type { KnownDefect, Question, ScoreMeaning } from '../../findings/checks';
import { fitsUnit } from '../../model/score-unit';
import { exceeds } from '../../model/thresholds';
import { attemptsFindings } from './attempts';
import { attemptsOf, harnessesOf, sharedByAll, tally, taskCounts, taskSetsDiffer } from './candidates';
import {
  combine,
  describeBoard,
  type Evidence,
  type Observation,
  type Observations,
  ofCandidates,
  toQuestion,
} from './check';
import { harnessFindings } from './harness';

/** The task count that most candidates were scored on; null where their task sets differ. */
export function usualTaskCount({ candidates, thresholds }: Evidence): number | null {
  if (taskSetsDiffer(candidates, thresholds.taskSetGap)) return null;
  const [usual] = tally(taskCounts(candidates).map(String));
  return usual ? Number(usual.value) : null;
}

function scoreMeaning(evidence: Evidence): ScoreMeaning {
  const { facts } = evidence.entry;
  const { measures } = facts;
  const instrument = valueOf(facts.instrument);
  // The catalog may know that a score counts tasks without knowing whether they change.
  if (!instrument)
    return { measures, instrument, tasks: facts.unit === 'percent' ? valueOf(facts.tasks) : null };
  return { measures, instrument, tasks: countsTasks(instrument) ? usualTaskCount(evidence) : null };
}

export const countsTasks = (instrument: Instrument): boolean =>
  instrument === 'frozen-tasks' || instrument === 'rolling-tasks';

function instrumentFinding(evidence: Evidence): Observation {
  const { instrument: fact, blendParts, tasks } = evidence.entry.facts;
  const meaning = scoreMeaning(evidence);
  const { instrument } = meaning;
  const parts = valueOf(blendParts);
  const facts = [fact, blendParts];
  // Scores in another unit are not this benchmark's, whatever they were tied to.
  if (!fitsUnit(evidence.filled.rows, evidence.entry.board.unit, evidence.entry.facts.unit))
    return {
      result: 'unknown',
      reason: 'not-identified',
      figures: {},
      remedy: describeBoard('identify-board'),
    };
  if (!instrument) {
    return meaning.tasks
      ? { result: 'caution', reason: 'frozen-or-rolling', figures: meaning, facts: [tasks] }
      : { result: 'unknown', reason: 'not-identified', figures: {}, remedy: describeBoard('identify-board') };
  }
  if (instrument === 'usage') return { result: 'fail', reason: 'usage', figures: {}, facts };
  if (instrument === 'blend') {
    return parts
      ? { result: 'caution', reason: 'blend', figures: { parts }, facts }
      : { result: 'unknown', reason: 'blend-of-unknown-parts', figures: {}, facts };
  }
  return { result: 'pass', reason: 'known-instrument', figures: { ...meaning, instrument }, facts };
}

function whoFindings({ candidates, entry }: Evidence): Observations {
  const { runBy, heldOut } = entry.facts;
  const runner = valueOf(runBy);
  const count = candidates.filter(
    (row) => row.verified === false || (row.verified === null && runner === 'submitters'),
  ).length;
  const unconfirmed = runner !== 'maintainers' && candidates.some((row) => row.verified === null);
  return combine(
    [
      count > 0 && {
        result: 'caution',
        reason: 'self-reported',
        figures: { count, of: candidates.length },
        facts: [runBy],
      },
      count === 0 &&
        unconfirmed && {
          result: 'caution',
          reason: runner ? 'runners-unmarked' : 'runner-unknown',
          figures: {},
          facts: [runBy],
        },
      valueOf(heldOut) === false && {
        result: 'caution',
        reason: 'nothing-held-out',
        figures: {},
        facts: [heldOut],
      },
      heldOut === null && { result: 'caution', reason: 'held-out-unknown', figures: {} },
    ],
    { result: 'pass', reason: 'checked-by-maintainers', figures: {}, facts: [runBy, heldOut] },
  );
}

export const leakedRows = ({ candidates }: Evidence): string[] =>
  candidates.filter((row) => row.leaked).map(({ name }) => name);

export const knownDefect = ({ summary, finding, basis }: KnownDefect): KnownDefect => ({
  summary,
  finding,
  basis,
});

function exposureFindings(evidence: Evidence): Observations {
  const { candidates, standings, entry, filled, thresholds } = evidence;
  const names = leakedRows(evidence);
  const { publicSince, heldOut, defects, tasks, instrument } = entry.facts;
  const hasTasks = !doesNotApply(tasks);
  const since = hasTasks ? valueOf(publicSince) : null;
  const published = since === null ? null : { since, rolling: valueOf(instrument) === 'rolling-tasks' };
  const days = candidates.map((row) => row.released ?? row.date);
  const count = since ? days.filter((day) => day !== null && day >= since).length : 0;
  const score = standings[0]?.score ?? null;
  const saturated =
    (since !== null || valueOf(heldOut) === false) &&
    filled.bandRules.isRate &&
    filled.scale.higherIsBetter &&
    exceeds((score ?? 0) / 100, thresholds.saturated);
  const facts = [publicSince];
  return combine(
    [
      names.length > 0 && { result: 'caution', reason: 'leaked', figures: { names } },
      published &&
        count > 0 && {
          result: 'caution',
          reason: 'public-before-candidates',
          figures: { ...published, count, of: candidates.length },
          facts,
        },
      published &&
        count === 0 &&
        days.includes(null) && { result: 'caution', reason: 'public-and-undated', figures: published, facts },
      hasTasks && !published && { result: 'caution', reason: 'exposure-unknown', figures: {} },
      saturated && { result: 'caution', reason: 'saturated', figures: { score, scale: filled.scale } },
      ...defects.map((defect): Observation => ({
        result: 'caution',
        reason: 'defect',
        figures: knownDefect(defect),
        facts: [defect],
      })),
    ],
    published
      ? { result: 'pass', reason: 'public-after-candidates', figures: published, facts }
      : { result: 'pass', reason: 'no-fixed-tasks', figures: {}, facts },
  );
}

export function askMeasure(evidence: Evidence): Question {
  const { candidates, entry } = evidence;
  const figures = {
    ...scoreMeaning(evidence),
    attempts: sharedByAll(candidates, attemptsOf),
    harness: sharedByAll(candidates, harnessesOf),
  };
  return toQuestion(
    {
      id: 'measure',
      gist: { reason: 'measures', figures },
      findings: [
        ['instrument', instrumentFinding(evidence)],
        ['harness', ofCandidates(harnessFindings, evidence)],
        ['attempts', ofCandidates(attemptsFindings, evidence)],
        ['who', ofCandidates(whoFindings, evidence)],
        ['exposure', ofCandidates(exposureFindings, evidence)],
      ],
    },
    entry.answers,
  );
}
