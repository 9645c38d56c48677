// The model that a team uses today, as far as its commit trailers say.
import { compareText } from '../base';
import type { Scan } from './model';
import { totalsOf } from './shares';

type NamedModel = NonNullable<Scan['model']>;

/** Teams change models within months, so older commits would name the last one. */
export const TRAILER_WINDOW = { days: 60, commits: 500 };

/** The model with the most commits. Of two with as many, the one that was named last. */
export function commonestModel(credits: readonly NamedModel[]): NamedModel | null {
  const newestFirst = credits.toSorted((a, b) => compareText(b.lastOn, a.lastOn));
  const totals = new Map(totalsOf(credits.map(({ name, commits }) => [name, commits])));
  const commits = Math.max(...totals.values());
  const found = newestFirst.find(({ name }) => totals.get(name) === commits);
  return found ? { ...found, commits } : null;
}

/** The model to suggest as today's, with the repositories that name it. A dormant one has no say beside a live one. */
export function suggestedModel(scans: readonly Scan[]): (NamedModel & { from: string[] }) | null {
  const named = scans.flatMap(({ name, model }) => (model ? [{ ...model, scan: name }] : []));
  const newest = Math.max(...named.map(({ lastOn }) => Date.parse(lastOn)));
  const recent = named.filter(
    ({ lastOn }) => newest - Date.parse(lastOn) <= TRAILER_WINDOW.days * 86_400_000,
  );
  const model = commonestModel(recent);
  if (!model) return null;
  const { name, commits, lastOn } = model;
  return { name, commits, lastOn, from: recent.filter((each) => each.name === name).map(({ scan }) => scan) };
}
