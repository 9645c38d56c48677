import { groupBy, hashOf } from '../../core/base';
import type { Runs, Setup } from './attempt';

type Settings = Setup['settings'];

const differingKeys = (all: readonly Settings[]): string[] =>
  [...new Set(all.flatMap((each) => Object.keys(each)))]
    .filter((key) => all.some((each) => each[key] !== all[0]?.[key]))
    .sort();

function settingsAmong(group: readonly Setup[], { settings, suite }: Setup): Settings {
  const keys = differingKeys(
    group.flatMap((each) => (each.suite && each.suite.name === suite?.name ? [each.suite.settings] : [])),
  );
  const telling = Object.entries(suite?.settings ?? {}).filter(([key]) => keys.includes(key));
  return { ...settings, ...Object.fromEntries(telling) };
}

/**
 * For each file, its candidates' names among all the files. A file's own names stand, unless one name would cover
 * two setups or one setup have two names. Then each is named by the settings that tell it apart.
 */
export function namesApart(files: readonly Pick<Runs, 'setups'>[]): ((candidate: string) => string)[] {
  const renamed = new Map<Setup, string>();
  const all = files.flatMap(({ setups = [] }) => setups);
  for (const group of groupBy(all, ({ subject }) => subject).values()) {
    const known = group.map((setup) => {
      const settings = settingsAmong(group, setup);
      return { setup, settings, hash: hashOf(settings) };
    });
    if (
      known.every((a) =>
        known.every((b) => (a.setup.candidate === b.setup.candidate) === (a.hash === b.hash)),
      )
    )
      continue;
    const keys = differingKeys(known.map(({ settings }) => settings));
    for (const { setup, settings } of known) {
      const terms = keys.map((key) => `${key}=${settings[key] ?? 'default'}`).join(', ');
      renamed.set(setup, terms ? `${setup.subject} (${terms})` : setup.subject);
    }
  }
  return files.map(({ setups = [] }) => {
    const names = new Map(setups.map((setup) => [setup.candidate, renamed.get(setup)]));
    return (candidate) => names.get(candidate) ?? candidate;
  });
}
