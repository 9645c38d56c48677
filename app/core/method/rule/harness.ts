import { doesNotApply } from '../../catalog';
import type { NamedHarnesses } from '../../findings/checks';
import type { Intent } from '../../profile';
import { harnessesOf, sameHarness, tally } from './candidates';
import { combine, type Evidence, type Observation, type Observations } from './check';
import { likeForLike } from './like-for-like';

/** To one who is choosing an agent, it is enough that their own harness is among the candidates. */
function otherHarness(stated: NamedHarnesses, { harness: yours, choosing }: Intent): Observation | null {
  const { harnesses } = stated;
  const own = harnesses.filter((harness) => sameHarness(harness, yours)).length;
  if (!yours || own === harnesses.length || (choosing === 'agent' && own > 0)) return null;
  return { result: 'caution', reason: 'other-harness', figures: { ...stated, yours } };
}

/** Candidates on both sides of a change to their harness, across which the publisher says not to compare. */
function incomparableVersions({ candidates }: Evidence): Observation | null {
  const older = candidates.filter(({ doubts }) => doubts?.some(({ reason }) => reason === 'olderHarness'));
  const harness = older[0]?.harness;
  if (!harness) return null;
  const newer = candidates.filter((row) => row.harness === harness).length - older.length;
  if (newer === 0) return null;
  return {
    result: 'caution',
    reason: 'incomparable-versions',
    figures: { harness, older: older.length, newer },
  };
}

export function harnessFindings(evidence: Evidence): Observations {
  const { candidates, intent, entry, effects, filled } = evidence;
  const harnesses = harnessesOf(candidates).map(({ value }) => value);
  const [harness = ''] = harnesses;
  const named = candidates.filter((row) => row.harness !== null);
  const unstated = candidates.length - named.length;
  const stated = { harnesses, ...(unstated > 0 && { named: named.length }) };
  const settings = tally(named.map((row) => row.harnessSetting)).map(({ value }) => value);
  const found = combine(
    [
      harnesses.length > 1 &&
        (intent.choosing === 'model'
          ? {
              result: 'fail',
              reason: 'mixed-harnesses',
              figures: stated,
              remedy: likeForLike(evidence),
            }
          : { result: 'pass', reason: 'agents-compared', figures: stated }),
      incomparableVersions(evidence),
      otherHarness(stated, intent),
      unstated > 0 &&
        (doesNotApply(entry.facts.harness)
          ? { result: 'caution', reason: 'no-harness', figures: {} }
          : {
              result: 'caution',
              reason: 'harness-unstated',
              figures: { count: unstated, of: candidates.length },
            }),
      harnesses.length === 1 &&
        settings.length > 1 && {
          result: 'caution',
          reason: 'mixed-harness-settings',
          figures: { harness, settings },
        },
    ],
    { result: 'pass', reason: 'one-harness', figures: { harness }, facts: [entry.facts.harness] },
  );
  const [effect] = effects;
  return effect
    ? [...found, { result: 'pass', reason: 'harness-effect', figures: { ...effect, scale: filled.scale } }]
    : found;
}
