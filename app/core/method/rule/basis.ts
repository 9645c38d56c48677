import { daysBetween } from '../../base';
import type { BasisFigures, Caveats, VerdictBasis } from '../../findings/board';
import type { Check, Question } from '../../findings/checks';
import type { Standing } from '../../findings/standing';
import { harnessesOf, sharedByAll } from './candidates';
import { type Evidence, resultOf } from './check';
import { inUseOf, newestOf } from './margin';
import { knownDefect, leakedRows } from './measure';
import { representativeRows } from './roster';

type Pass = BasisFigures['passes'];

function modelsKept(standings: readonly Standing[]): Pass['models'] {
  const judged = [...representativeRows(standings).values()].filter((row) => row.band);
  return { judged: judged.length, kept: judged.filter((row) => row.shortlisted).length };
}

function caveatsOf(evidence: Evidence, checks: readonly Check[]): Caveats {
  const newest = newestOf(evidence);
  const age = newest ? { newest, days: daysBetween(newest.day, evidence.asOf) } : 'undated';
  const [defect] = evidence.entry.facts.defects;
  return {
    age: checks.some(({ id, computed }) => id === 'date' && computed !== 'pass') ? age : null,
    harness: sharedByAll(evidence.candidates, harnessesOf),
    defect: defect ? knownDefect(defect) : null,
  };
}

const keepsRowsApart = ({ id, result }: Check) =>
  id === 'bands'
    ? result === 'fail' || result === 'unknown'
    : result === 'fail' && (id === 'harness' || id === 'attempts');

/** What the verdict rests on. */
export function basisOf(evidence: Evidence, questions: readonly Question[]): VerdictBasis {
  const { standings, coverage } = evidence;
  const passes = (wanted: Question['id']) =>
    questions.some(({ id, result }) => id === wanted && result === 'pass');
  if (standings.length === 0) {
    return coverage && coverage.absent.length === coverage.named
      ? { reason: 'no-named-model', figures: { fitsWork: passes('shape') } }
      : { reason: 'no-candidates', figures: {} };
  }
  const judged = standings.filter((row) => row.band).length;
  const contenders = {
    judged,
    unjudged: standings.length - judged,
    tied: standings.filter((row) => row.shortlisted).map(({ name }) => name),
    inUse: inUseOf(evidence),
    leaked: leakedRows(evidence),
  };
  const checks = questions.flatMap((question) => question.checks);
  const decisive =
    checks.find(({ result }) => result === 'fail') ?? checks.find(({ result }) => result === 'unknown');
  if (decisive) {
    const [fitsWork, comparable] = [passes('measure') && passes('shape'), !checks.some(keepsRowsApart)];
    return { reason: 'prior', figures: { ...contenders, decisive: decisive.id, fitsWork, comparable } };
  }
  return {
    reason: 'passes',
    figures: {
      ...contenders,
      byHand: resultOf(checks.map(({ computed }) => computed)) !== 'pass',
      models: coverage && modelsKept(standings),
      caveats: caveatsOf(evidence, checks),
    },
  };
}
