import { memoizeByText } from '../../base';
import type { Coverage, Lookalike } from '../../findings/board';
import type { Standing } from '../../findings/standing';
import type { Row } from '../../model/board';
import { displayName, effortOf, likelyModels, type Lineup, type ModelIndex, parseName } from '../../names';
import type { Intent } from '../../profile';
import type { PriceOf } from '../prices/price-lookup';
import { sameHarness } from './candidates';
import { hasShippedPrice, libraryBoardsWith, shippedModels } from './known-models';
import { readOption, teamOption, type TeamOption } from './options';

/** The lineup with its names resolved. Models are known by their labels. */
export interface Roster {
  /** Includes the one in use; empty where every row is a candidate. */
  named: string[];
  current: string | null;
  /** Today's first. */
  options: TeamOption[];
  today: TeamOption | null;
  modelOf: (row: Row) => string;
  /** The report's models that may be this one under another name: offered as a match, and not counted as it. */
  respellings: (model: string) => string[];
  /** Those, and for a name that neither the library nor the price list knows, the models that it may mean. */
  lookalikes: (model: string) => string[];
}

const MOST_LOOKALIKES = 4;

export const modelName = (row: Row): string => row.model ?? row.name;

/** The row's reasoning effort or thinking budget, spelled the same on every board. */
export const effortOfRow = (row: Row): string | null =>
  effortOf(row.name, row.effort) ?? effortOf(modelName(row), null);

const identityOf = (name: string) => JSON.stringify([parseName(name).key, parseName(name).date]);

/** `markedEffort` is that of a row which the user marked as in use. It holds on the other boards too. */
export function rosterOf(
  { named, current }: Lineup,
  index: ModelIndex,
  markedEffort: string | null,
  priceOf: PriceOf,
): Roster {
  const label = (name: string) => index.modelOf(name).label;
  const all = named.length > 0 && current !== null ? [...named, current] : named;
  const labels = new Set(all.map(label));
  const inUse = current === null ? null : readOption(current, label(current));
  const today =
    inUse && teamOption(inUse.model, inUse.effort ?? markedEffort, inUse.agent, inUse.instructions);
  // Today's model, named again with nothing added, is today's option.
  const others = named
    .map((name) => readOption(name, label(name)))
    .filter(
      ({ model, effort, agent, instructions }) =>
        model !== today?.model || effort !== null || agent !== null || instructions !== today.instructions,
    );
  const options = [...(today ? [today] : []), ...others];
  const respellings = memoizeByText((model) =>
    index
      .doubts()
      .map(({ a, b }) => [label(a), label(b)])
      .filter((pair) => pair.includes(model))
      .flatMap((pair) => pair.filter((other) => other !== model && !labels.has(other))),
  );
  const lookalikes = (model: string) => {
    const near = respellings(model);
    if (near.length > 0 || libraryBoardsWith(model).length > 0) return near;
    const known = [...index.models.map((each) => each.label), ...shippedModels()].map(displayName);
    const distinct = new Map(known.toReversed().map((name) => [identityOf(name), name]));
    for (const own of [model, ...labels]) distinct.delete(identityOf(own));
    const likely = likelyModels(model, [...distinct.values()], MOST_LOOKALIKES);
    // A price under a name that the boards give only with a date does not say which version is meant.
    const isUndated = likely.some((name) => parseName(name).key === parseName(model).key);
    return !isUndated && (hasShippedPrice(model) || priceOf(model)) ? [] : likely;
  };
  return {
    options: options.filter(({ name }, at) => options.findIndex((other) => other.name === name) === at),
    today,
    named: [...labels],
    current: current && label(current),
    modelOf: (row) => label(modelName(row)),
    respellings,
    lookalikes: memoizeByText(lookalikes),
  };
}

/** The effort at which a model is looked at: the one given with its name, else today's. */
export const effortWanted = ({ options, today }: Roster, model: string): string | null =>
  options.find((option) => option.model === model)?.effort ?? today?.effort ?? null;

/** The row that stands for each model: the one at the effort that the user gave, else its best with a band. Rows come best first. */
export function representativeRows(rows: readonly Standing[]): Map<string, Standing> {
  const merit = ({ shortlisted, atStatedEffort }: Standing) =>
    (atStatedEffort ? 3 : 0) + (shortlisted === null ? 0 : shortlisted ? 2 : 1);
  const best = new Map<string, Standing>();
  for (const row of rows) {
    const known = best.get(row.model);
    if (!known || merit(row) > merit(known)) best.set(row.model, row);
  }
  return best;
}

/** Where no row is marked, the model in use is shown in the user's harness if it ran there, and at their effort. */
export function currentRow(
  rows: readonly Standing[],
  { current, today }: Roster,
  intent: Intent,
): Standing | undefined {
  const { choosing } = intent;
  const harness = today?.agent ?? intent.harness;
  const own = rows.filter(({ model }) => model === current);
  const atHome = own.filter((row) => sameHarness(row.harness, harness));
  // To one who is choosing an agent, the same model in another harness is a rival.
  const ambiguous = harness !== null ? own.some((row) => row.harness !== null) : own.length > 1;
  if (choosing === 'agent' && atHome.length === 0 && ambiguous) return undefined;
  return representativeRows(atHome.length > 0 ? atHome : own).get(current ?? '');
}

/** Finds similar names, so that a model spelled differently is not reported as missing. */
const lookalikesOf = (
  roster: Roster,
  absent: readonly string[],
  isListed: (model: string) => boolean = () => true,
): Lookalike[] =>
  absent
    .map((model) => ({ model, others: roster.respellings(model).filter(isListed) }))
    .filter(({ others }) => others.length > 0);

export function coverageOf(
  roster: Roster,
  all: readonly Row[],
  standings: readonly Standing[],
): Coverage | null {
  const { named, modelOf } = roster;
  if (named.length === 0) return null;
  const listed = new Set(all.map(modelOf));
  const candidates = new Set(standings.map(({ model }) => model));
  const absent = named.filter((model) => !listed.has(model));
  const leftOut = named.filter((model) => listed.has(model) && !candidates.has(model));
  const lookalikes = lookalikesOf(roster, absent, (model) => listed.has(model));
  return { named: named.length, absent, leftOut, lookalikes };
}
