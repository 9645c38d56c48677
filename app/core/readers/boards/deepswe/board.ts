import { findBenchmark } from '../../../catalog';
import type { Row } from '../../../model/board';
import { type DraftBoard, draftRow, type DraftRow, missingLeftOut } from '../../draft/draft';
import { tasksInCatalog } from '../../draft/options';

export const DEEPSWE_TASKS = tasksInCatalog('deepswe') ?? 0;
const HARNESS = 'mini-swe-agent';
const IDS = new Map([
  ['1', 'deepswe-1.0'],
  ['1.0', 'deepswe-1.0'],
  ['1.1', 'deepswe'],
]);

/** The version in an address or a file's name. */
export const deepSweVersionIn = (text: string): string | undefined =>
  /(?:^|[/_-])v(\d+(?:\.\d+)?)(?=$|[/_-]|\.[a-z])/i.exec(text)?.[1];

/** Versions share their layouts, so the user is asked where nothing shows which one this is. */
export function deepSweBoard(version: string | undefined, tasks: number): Omit<DraftBoard, 'rows'> {
  const shared = { unit: 'percent', spreadMeaning: '95' } as const;
  if (version === undefined) return { ...shared, name: 'DeepSWE', ask: ['deepswe', 'deepswe-1.0'] };
  const known = tasks <= DEEPSWE_TASKS ? findBenchmark(IDS.get(version) ?? '') : null;
  return known
    ? { ...shared, name: known.name, benchmark: known.id }
    : { ...shared, name: 'DeepSWE', notes: ['The catalog does not know this version of DeepSWE.'] };
}

export interface DeepSweSetup {
  model: string;
  reasoning_effort?: string | null;
  harness?: string | null;
}

/** The files write an effort that was not set in three ways. */
const effortOf = ({ reasoning_effort: effort }: DeepSweSetup): string | null =>
  effort && !/^(none|default)$/.test(effort) ? effort : null;

/** The same in every file and snapshot, whether or not it states the usual harness. */
export function deepSweKey(setup: DeepSweSetup): string {
  const [harness, effort] = [setup.harness ?? HARNESS, effortOf(setup)];
  return `${harness === HARNESS ? '' : `${harness} + `}${setup.model}${effort ? ` (${effort})` : ''}`;
}

export function deepSweRow(
  setup: DeepSweSetup,
  stated: Partial<Row> & { tasks: number },
  all: number,
): DraftRow {
  const key = deepSweKey(setup);
  const harness = setup.harness ?? HARNESS;
  return draftRow(
    { key, name: key, model: setup.model, effort: effortOf(setup), harness, attempts: '1', ...stated },
    missingLeftOut(stated.tasks, all),
  );
}
