import { addressOf, valueOf } from '../../catalog';
import type { Check, Question } from '../../findings/checks';
import type { NextStep } from '../../findings/steps';
import type { CheckId } from '../../model/board-entry';
import { bestFits, type CatalogFit } from './best-fits';
import type { Evidence } from './check';
import { mixesOf, overlapOf } from './mixes';

/** Where one of these fails, the board's order gives no reason to try its leaders first. */
const INVALIDATING_CHECKS: CheckId[] = ['instrument', 'harness', 'attempts', 'kind'];

/** The least gain in language overlap that makes another benchmark worth a look. */
const WORTHWHILE_GAIN = 0.05;

const ALL_ROWS: NextStep = {
  advice: { reason: 'pick-candidates', figures: {} },
  action: { type: 'all-candidates' },
};

const NEWER_BOARD: NextStep = {
  advice: { reason: 'board-with-more-models', figures: {} },
  action: { type: 'add-board' },
};

const ANOTHER_MODEL: NextStep = { advice: { reason: 'name-another-model', figures: {} }, action: null };

const lookAt = (
  { facts, languageOverlap }: CatalogFit,
  reason: 'better-shaped' | 'results-by-language' | 'nearest-in-language',
): NextStep => ({
  advice: { reason, figures: { name: facts.name, languageOverlap } },
  action: { type: 'find-benchmark', benchmark: facts.id },
});

function betterBoard(evidence: Evidence): NextStep | null {
  // A fit says nothing of whether a board has the user's models. The catalog screen ranks by those.
  if (evidence.roster.named.length > 0 || evidence.roster.current !== null) return null;
  const own = evidence.entry.facts;
  const others = bestFits(evidence).filter(({ facts }) => facts.taskFamily !== own.taskFamily);
  const [best] = others;
  if (best?.shape.result === 'pass') {
    // Another release of the same tasks may be the only one with a board to get.
    const releases = others.filter(
      ({ facts, shape }) => facts.taskFamily === best.facts.taskFamily && shape.result !== 'fail',
    );
    return lookAt(releases.find(({ facts }) => addressOf(facts.id)) ?? best, 'better-shaped');
  }
  if (best?.rescuable) return lookAt(best, 'results-by-language');
  const toBeat = overlapOf(mixesOf(own, evidence.work).languages) + WORTHWHILE_GAIN;
  const [nearest] = others
    .filter(({ shape }) => shape.checks.some(({ id, result }) => id === 'kind' && result === 'pass'))
    .sort((a, b) => b.languageOverlap - a.languageOverlap);
  if (!nearest || nearest.languageOverlap < toBeat) return null;
  return lookAt(nearest, 'nearest-in-language');
}

/** Which pair to trial is left to the decision, which sees every board. */
const trial = (telling: boolean): NextStep => ({
  advice: { reason: 'trial', figures: { telling, pair: null } },
  action: { type: 'plan-trial' },
});

/** One step for each kind of action. */
function fixSteps(evidence: Evidence, checks: readonly Check[], otherWork: boolean): NextStep[] {
  const tooFew = evidence.standings.length < 2 && evidence.filled.rows.length > 1;
  // Fixing a board about other work would not change its verdict; a fairer chart still helps.
  // Nor would describing an index that has no bands.
  const index =
    valueOf(evidence.entry.facts.instrument) === 'blend' && !evidence.standings.some((row) => row.band);
  const remedies = checks
    .map(({ remedy }) => remedy)
    .filter((remedy) => !index || remedy?.action?.type !== 'describe-board')
    .filter((remedy) => !otherWork || remedy?.action?.type === 'filter');
  const steps = [tooFew ? ALL_ROWS : null, ...remedies, otherWork ? betterBoard(evidence) : null].filter(
    (step) => step !== null,
  );
  return steps.filter(
    (step, index) => index === steps.findIndex(({ action }) => action?.type === step.action?.type),
  );
}

/** What would fix a prior, cheapest first; after a pass, what would settle the shortlist. */
export function nextStepsFor(evidence: Evidence, questions: readonly Question[]): NextStep[] {
  const { standings, coverage } = evidence;
  if (coverage?.named === 1 && standings.length === 1) return [ANOTHER_MODEL];
  if (coverage && coverage.named - coverage.absent.length < 2 && standings.length < 2) return [NEWER_BOARD];
  const open = questions.filter(({ result }) => result !== 'pass');
  if (open.length === 0) {
    const contenders = standings.filter((row) => row.shortlisted || row.current).length;
    const lacksToday = evidence.roster.current !== null && !standings.some((row) => row.current);
    return contenders + Number(lacksToday) > 1 ? [trial(true)] : [];
  }
  const checks = open.flatMap((question) => question.checks);
  const failures = checks.filter(({ result }) => result === 'fail');
  const otherWork = open.some(({ id, result }) => id === 'shape' && result === 'fail');
  const steps = fixSteps(evidence, checks, otherWork);
  if (steps.length > 0 && failures.every(({ remedy }) => remedy !== null)) return steps;
  const telling = !failures.some(({ id }) => INVALIDATING_CHECKS.includes(id));
  return [...steps, trial(telling)];
}
