import type { Citation, Fact } from '../../catalog';
import type { Coverage } from '../../findings/board';
import type { Check, CheckFinding, Question } from '../../findings/checks';
import type { HarnessEffect, Matching, Standing } from '../../findings/standing';
import type { NextStep } from '../../findings/steps';
import type { BoardEntry, CheckId, CheckResult } from '../../model/board-entry';
import type { ThresholdName } from '../../model/thresholds';
import type { Context } from './context';
import type { FilledBoard } from './filled-board';
import type { Scored } from './rescore';

/** Everything that a check may look at. */
export interface Evidence extends Context {
  entry: BoardEntry;
  filled: FilledBoard;
  candidates: Scored[];
  standings: Standing[];
  matching: Matching | null;
  effects: HarnessEffect[];
  coverage: Coverage | null;
}

/** A finding, with what its check takes from it. */
export type Observation = CheckFinding & {
  facts?: (Fact<unknown> | Citation)[];
  remedy?: NextStep | null;
  /** Any that it used beyond its check's own. */
  thresholds?: ThresholdName[];
};

/** All that one check found, weightiest first. */
export type Observations = [Observation, ...Observation[]];

const THRESHOLDS_USED: Partial<Record<CheckId, ThresholdName[]>> = {
  attempts: ['taskSetGap'],
  exposure: ['saturated'],
  languages: ['languageOverlap', 'languageLacking'],
  change: ['sizePass', 'sizeCaution'],
  tests: ['testsPass', 'testsCaution'],
  margin: ['shareBehind'],
  date: ['movingBoardDays', 'frozenBoardDays'],
};

export const describeBoard = (
  reason:
    'identify-board' | 'describe-tasks' | 'count-tasks' | 'count-tasks-or-confirm-spread' | 'date-board',
): NextStep => ({ advice: { reason, figures: {} }, action: { type: 'describe-board' } });

/** A check on the candidates, which has nothing true to say where there are none. */
export const ofCandidates = (
  find: (evidence: Evidence) => Observation | Observations,
  evidence: Evidence,
): Observation | Observations =>
  evidence.candidates.length > 0
    ? find(evidence)
    : { result: 'unknown', reason: 'no-candidates', figures: {} };

const WEIGHT: Record<CheckResult, number> = { fail: 3, unknown: 2, caution: 1, pass: 0 };

export const worstFirst = <Item extends { result: CheckResult }>(items: readonly Item[]): Item[] =>
  items.toSorted((a, b) => WEIGHT[b.result] - WEIGHT[a.result]);

/** The findings that hold, worst first; `otherwise` where none does. */
export function combine(
  findings: readonly (Observation | false | null)[],
  otherwise: Observation,
): Observations {
  const [worst = otherwise, ...rest] = worstFirst(findings.filter((finding) => !!finding));
  return [worst, ...rest];
}

function toCheck(id: CheckId, found: Observations, answers: BoardEntry['answers']): Check {
  const answer = answers[id] ?? null;
  const [worst] = found;
  const cited = found.flatMap(({ facts }) => facts ?? []).filter((fact) => fact !== null);
  return {
    id,
    result: answer?.result ?? worst.result,
    computed: worst.result,
    answer,
    findings: found.map(({ result, reason, figures }) => ({ result, reason, figures }) as CheckFinding),
    thresholds: [...(THRESHOLDS_USED[id] ?? []), ...(worst.thresholds ?? [])],
    sources: [...new Map(cited.map(({ source, basis }) => [source + basis, { source, basis }])).values()],
    remedy: answer ? null : (worst.remedy ?? null),
  };
}

export function resultOf(results: readonly CheckResult[]): Question['result'] {
  return results.includes('fail') ? 'fail' : results.includes('unknown') ? 'unknown' : 'pass';
}

interface Asked extends Pick<Question, 'id' | 'gist'> {
  /** In the order of their weight. */
  findings: [CheckId, Observation | Observations][];
}

export function toQuestion({ findings, ...asked }: Asked, answers: BoardEntry['answers']): Question {
  const checks = findings.map(([id, found]) => toCheck(id, Array.isArray(found) ? found : [found], answers));
  return { ...asked, result: resultOf(checks.map(({ result }) => result)), checks };
}
