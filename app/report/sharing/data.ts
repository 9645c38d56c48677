// The data that travels inside a page or a copy to share: what its results need, and nothing else.
import { disclosed, type Disclosure, fingerprint } from '../../core/base';
import { repositoryOf } from '../../core/method/pair/repository';
import { modelName } from '../../core/method/rule/roster';
import type { Board, Source } from '../../core/model/board';
import type { ReportBoard } from '../../core/model/board-entry';
import { entriesOf } from '../../core/model/inputs';
import { type KeptPriceList, listedModel } from '../../core/model/price-list';
import { indexModels } from '../../core/names';
import type { Scan } from '../../core/profile';
import type { Setup } from '../../trial/attempts/attempt';
import { forSharing } from '../../trial/plan/shared-trial';
import type { Trial } from '../../trial/plan/trial';
import type { Report } from '../model/report';
import type { SavedReport } from '../results/saved';
import { choicesFor, isPublished } from './rows';

/** Whether the page, or the results that it is drawn from, has this text. */
type IsShown = (text: string) => boolean;

export const UNNAMED_FILE = 'a file';

const sourceFor = (source: Source, isShown: IsShown): Source =>
  disclosed<Source>(
    {
      name: (name) => (isPublished(source) || isShown(name) ? name : UNNAMED_FILE),
      sha256: 'shared',
      importedAt: 'shared',
      kind: 'shared',
      // It is made of the titles of all the columns, read or not.
      layout: fingerprint,
      address: (address) => (isPublished(source) || isShown(address) ? address : undefined),
      choices: 'shared',
      cells: 'private',
      library: 'shared',
    },
    source,
  );

/** A private board's tasks are numbered, unless the page names some or the results go by their repositories. */
function withPlainTasks(board: Board, isShown: IsShown): Board {
  const isNeeded =
    board.benchmark !== null || board.taskIds.some((id) => repositoryOf(id) !== null || isShown(id));
  return isNeeded ? board : { ...board, taskIds: board.taskIds.map((_, at) => `task-${at + 1}`) };
}

const candidatesOn = ({ results }: SavedReport, board: string): Set<string> =>
  new Set(results.boards.find(({ id }) => id === board)?.rows.map(({ key }) => key));

function boardFor(
  held: ReportBoard,
  candidates: Set<string>,
  isShown: IsShown,
  hasHistory: boolean,
): ReportBoard {
  const kept = held.snapshots.filter(
    ({ source }, at) => hasHistory || at === held.active || isPublished(source),
  );
  return {
    id: held.id,
    snapshots: kept.map(({ board, source }) => ({
      board: isPublished(source) ? board : withPlainTasks(board, isShown),
      source: sourceFor(source, isShown),
    })),
    active: kept.findIndex((snapshot) => snapshot === held.snapshots[held.active]),
    choices: choicesFor(held, candidates),
  };
}

/** The listings that price a candidate or an option, or that the page names. */
function listFor(list: KeptPriceList, saved: SavedReport, isShown: IsShown): KeptPriceList {
  const { report, results } = saved;
  const { lineup } = report;
  const typed = [...lineup.named, ...(lineup.current === null ? [] : [lineup.current])];
  const wanted = entriesOf(report).flatMap(({ id, board }) => {
    const keys = candidatesOn(saved, id);
    return board.rows.filter(({ key }) => keys.has(key)).map(modelName);
  });
  const names = [...wanted, ...typed, ...results.decision.options.map(({ model }) => model)];
  const index = indexModels(
    [...new Set([...names, ...list.listings.map(([key]) => listedModel(key))])],
    [],
    lineup,
  );
  const models = new Set(names.map(index.modelOf));
  const listings = list.listings.filter(
    ([key]) => models.has(index.modelOf(listedModel(key))) || isShown(listedModel(key)),
  );
  const keys = new Set(listings.map(([key]) => key));
  const caching = Object.fromEntries(Object.entries(list.caching ?? {}).filter(([key]) => keys.has(key)));
  return { name: list.name, date: list.date, listings, caching };
}

const SCAN: Disclosure<Scan> = {
  name: 'shared',
  place: 'private',
  commit: 'shared',
  branch: 'shared',
  doubt: 'shared',
  model: 'private',
  period: 'shared',
  changes: 'shared',
  bytes: 'shared',
  conventions: 'shared',
  leftOut: () => [],
  notes: 'shared',
  weight: 'shared',
};

function trialFor(whole: Trial, isShown: IsShown): Trial {
  const trial = forSharing(whole);
  const hide = (text: string) => (isShown(text) ? text : fingerprint(text));
  const settingsFor = (settings: Setup['settings']) =>
    Object.fromEntries(Object.entries(settings).map(([key, value]) => [hide(key), hide(value)]));
  const setupFor = ({ candidate, subject, settings, suite }: Setup): Setup => ({
    candidate,
    subject: hide(subject),
    settings: settingsFor(settings),
    ...(suite && { suite: { name: hide(suite.name), settings: settingsFor(suite.settings) } }),
  });
  const fileFor = ({ choices: _, ...source }: Source) => sourceFor(source, isShown);
  return {
    ...trial,
    runs: trial.runs.map((runs) => ({
      ...runs,
      source: fileFor(runs.source),
      setups: runs.setups?.map(setupFor),
    })),
    removedRuns: trial.removedRuns.map(({ seen, ...source }) => ({ ...fileFor(source), seen })),
  };
}

/** `shown` is all the text of the page and its results. `hasHistory` says whether the page has earlier snapshots. */
export function dataFor(saved: SavedReport, shown: string, hasHistory: boolean): Report {
  const isShown = (text: string) => shown.includes(text);
  return disclosed<Report>(
    {
      title: 'shared',
      decision: 'shared',
      notes: 'shared',
      decidedBy: 'shared',
      decidedOn: 'shared',
      asOf: 'shared',
      profile: (profile) => ({ ...profile, scans: profile.scans.map((scan) => disclosed(SCAN, scan)) }),
      boards: (boards) =>
        boards.map((held) => boardFor(held, candidatesOn(saved, held.id), isShown, hasHistory)),
      lineup: (lineup) => ({ ...lineup, refused: lineup.refused.filter((names) => names.every(isShown)) }),
      priceList: (list) => listFor(list, saved, isShown),
      listPrices: 'shared',
      costing: 'shared',
      pair: 'shared',
      bestFor: 'shared',
      thresholds: 'shared',
      defaults: 'shared',
      trial: (trial) => trialFor(trial, isShown),
      removed: 'shared',
      rounds: (rounds) => rounds.map((round) => ({ ...round, file: null })),
      archive: () => [],
    },
    saved.report,
  );
}
