import { daysBetween } from '../../base';
import type { BasisFigures, BoardAnalysis, Caveats, DataNote, VerdictBasis } from '../../findings/board';
import type { Check, Question } from '../../findings/checks';
import type { Standing } from '../../findings/standing';
import { type BoardEntry, tickedIn } from '../../model/board-entry';
import { withTypedCosts } from '../../model/costing';
import { pricesOn } from '../prices/price-match';
import { harnessesOf, passesFilters, sharedByAll } from './candidates';
import { type Evidence, resultOf } from './check';
import type { Context } from './context';
import { fillBoard, type FilledBoard } from './filled-board';
import { harnessEffects } from './harness-effect';
import { askMargin, inUseOf, newestOf } from './margin';
import { type Match, matchingFixes, matchOf, withOtherView } from './matched';
import { askMeasure, knownDefect, leakedRows, usualTaskCount } from './measure';
import { mixesOf } from './mixes';
import { nextStepsFor } from './next-steps';
import { asNamed } from './option-rows';
import { onSharedTasks, type Scored, withinBudget } from './rescore';
import { coverageOf, representativeRows } from './roster';
import { askShape, mismatchedDimensions } from './shape';
import { standingsOf } from './standings';
import { userInfluenceOn } from './user-influence';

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
function basisOf(evidence: Evidence, questions: readonly Question[]): VerdictBasis {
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

/** The rows under consideration, as they are scored. */
export function candidateRows(entry: BoardEntry, filled: FilledBoard, context: Context): Scored[] {
  const gap = context.thresholds.taskSetGap;
  const isTicked = tickedIn(entry);
  const { named, modelOf } = context.roster;
  const rows = filled.rows
    .filter((row) => named.length === 0 || named.includes(modelOf(row)))
    .filter((row) => isTicked(row.key) && passesFilters(row, entry.filters, gap))
    .map((row) => withinBudget(row, context.intent.attempts));
  return onSharedTasks(rows, gap);
}

function gather(entry: BoardEntry, context: Context): Evidence {
  const filled = fillBoard(entry, pricesOn(entry, context));
  const candidates = withTypedCosts(candidateRows(entry, filled, context), entry.typedCosts);
  const standings = standingsOf(candidates, filled, context, entry.current);
  return {
    ...context,
    entry,
    filled,
    candidates,
    standings,
    matching: null,
    effects: harnessEffects({ filled, roster: context.roster }),
    coverage: coverageOf(context.roster, filled.rows, standings),
  };
}

/** Adds the matched standing, which takes the published one's place where it rescues a check. */
function withMatching(published: Evidence): { evidence: Evidence; match: Match | null } {
  const { entry, filled, candidates, standings, work, thresholds, roster } = published;
  const misfits = mismatchedDimensions(entry.facts, published);
  const match =
    work && filled.bandRules.isRate
      ? matchOf(candidates, entry.board, { work, thresholds, sizeFails: misfits.includes('size') })
      : null;
  if (!match || match.covered === 0) return { evidence: published, match };
  const { rows, ...figures } = match;
  const ranked = standingsOf(withTypedCosts(rows, entry.typedCosts), filled, published, entry.current);
  const matched = withOtherView(ranked, standings, true);
  const judged = misfits.some((dimension) => matchingFixes(match, dimension, thresholds));
  const matching = {
    ...figures,
    judged,
    otherRows: judged ? withOtherView(standings, matched, false) : matched,
  };
  const replaced = judged && { standings: matched, coverage: coverageOf(roster, filled.rows, matched) };
  return { evidence: { ...published, ...replaced, matching }, match };
}

function lostCosts({ matching, standings }: Evidence): boolean {
  const priced = new Set(matching?.otherRows.filter((row) => row.costPerTask !== null).map(({ key }) => key));
  return !!matching?.judged && standings.some((row) => row.costPerTask === null && priced.has(row.key));
}

function notesOn(evidence: Evidence): DataNote[] {
  const { entry, filled, candidates } = evidence;
  const shared = candidates.find((row) => row.rescoredOn === 'shared-tasks')?.tasks;
  const current = filled.rows.find((row) => row.key === entry.current);
  const notes = [...filled.notes];
  if (shared) notes.push({ reason: 'rescored-on-shared-tasks', figures: { tasks: shared } });
  if (candidates.some((row) => row.rescoredOn === 'first-try'))
    notes.push({ reason: 'first-tries-shown', figures: {} });
  if (lostCosts(evidence)) notes.push({ reason: 'whole-run-cost-left-out', figures: {} });
  if (current && !candidates.some((row) => row.key === current.key))
    notes.push({ reason: 'in-use-left-out', figures: { name: current.name } });
  return notes;
}

/** Question 3 and the verdict are about the options, and not about every effort row of their models. */
function onOptions(evidence: Evidence): Evidence {
  const standings = asNamed(evidence.standings);
  const others = new Set(evidence.standings.filter((row) => row.otherSetting).map(({ key }) => key));
  return { ...evidence, standings, candidates: evidence.candidates.filter(({ key }) => !others.has(key)) };
}

function askQuestions(entry: BoardEntry, context: Context): BoardAnalysis {
  const published = gather(entry, context);
  const { evidence, match } = withMatching(published);
  const asked = onOptions(evidence);
  const questions = [
    askMeasure(published),
    askShape(entry.facts, context, entry.answers, match),
    askMargin(asked),
  ];
  // A board with no candidates still has a size and an age.
  const described =
    evidence.candidates.length > 0
      ? evidence
      : { ...evidence, candidates: evidence.filled.rows.map((row) => withinBudget(row, null)) };
  const basis = basisOf(asked, questions);
  return {
    id: entry.id,
    name: entry.board.name,
    extent: { tasks: usualTaskCount(described), newest: newestOf(described) },
    scale: evidence.filled.scale,
    coverage: evidence.coverage,
    verdict: basis.reason === 'passes' ? 'shortlist' : 'prior',
    basis,
    questions,
    harnessEffects: evidence.effects,
    mixes: mixesOf(entry.facts, context.work),
    rows: evidence.standings,
    matching: evidence.matching,
    nextSteps: nextStepsFor(asked, questions),
    dataNotes: notesOn(evidence),
  };
}

/** Asks all three questions of one board. Three passes, and it may narrow a shortlist. */
export function judgeBoard(entry: BoardEntry, context: Context): BoardAnalysis {
  const judged = askQuestions(entry, context);
  const steering = userInfluenceOn(judged, entry, context, askQuestions);
  return steering ? { ...judged, steering } : judged;
}
