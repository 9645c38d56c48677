import { InputError, listOf } from '../../../app/core/base';
import { SHEET_ROLES } from '../../../app/core/readers/columns/roles';
import { addRuns, countAs, sameRunsIn } from '../../../app/report/edits/trial';
import type { Report } from '../../../app/report/model/report';
import type { Runs } from '../../../app/trial/attempts/attempt';
import type { Trial } from '../../../app/trial/plan/trial';
import { columnChoices, withFlagHint } from '../../terminal/read-flags';
import { importRuns } from '../files/runs';

export interface NameFlags {
  name?: string[];
  as?: string;
  column?: string[];
}

function namesFor(runs: readonly Runs[], flags: NameFlags): Trial['names'] {
  const known = [...new Set(runs.flatMap(({ candidates }) => candidates))];
  const { as: group } = flags;
  if (group !== undefined) return known.map((name) => [name, group]);
  // A candidate's own name may hold an equals sign, so the longest that fits is taken.
  const longestFirst = known.toSorted((a, b) => b.length - a.length);
  return (flags.name ?? []).map((text) => {
    const from = longestFirst.find((name) => text.startsWith(`${name}=`));
    const to = from === undefined ? '' : text.slice(from.length + 1).trim();
    if (from !== undefined && to) return [from, to];
    const choices = listOf(
      known.map((name) => `"${name}"`),
      8,
      'or',
    );
    throw new InputError({
      file: `--name "${text}"`,
      problem:
        from === undefined
          ? 'It does not begin with a name in the results and "=".'
          : 'It gives no new name.',
      remedy: `Write FROM=TO, where FROM is ${choices}.`,
    });
  });
}

/** Adds the results at these paths. The notes name those that were copies of others, and so were counted once. */
export async function withResultsFrom(start: Report, paths: readonly string[], flags: NameFlags) {
  const columns = columnChoices(flags.column, SHEET_ROLES);
  let report = start;
  const notes: string[] = [];
  for (const path of paths) {
    const runs = await importRuns(path, { columns }).catch((error: unknown) => {
      throw withFlagHint(error, 'columns');
    });
    const twin = sameRunsIn(report, runs);
    if (twin) notes.push(`${path} has the same contents as ${twin.source.name}, so it was counted once.`);
    report = addRuns(report, runs);
  }
  for (const [name, candidate] of namesFor(report.trial.runs, flags))
    report = countAs(report, name, candidate);
  return { report, notes };
}
