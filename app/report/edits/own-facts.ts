import { isFields, isList } from '../../core/base';
import { Benchmark } from '../../core/catalog';

const isUsers = (fact: unknown) => isFields(fact) && fact.basis === 'user';

/** The catalog's facts, with those of `held` that the user typed in their place. */
export function withOwnFacts(catalog: Benchmark, held: Benchmark): Benchmark {
  const own = Benchmark.keyof().options.flatMap((key): [string, unknown][] => {
    const [saved, today]: unknown[] = [held[key], catalog[key]];
    if (isList(saved) && isList(today)) return [[key, [...today, ...saved.filter(isUsers)]]];
    return isUsers(saved) ? [[key, saved]] : [];
  });
  // The catalog's typical change describes the catalog's sizes, not the user's.
  const { medianLines } = isUsers(held.sizes) ? held : catalog;
  return { ...catalog, ...Object.fromEntries(own), medianLines };
}
