// The settings that "trial run" goes by: its flags, else those saved with the run, else the usual ones.
import { libraryBoardsFor } from '../../../app/core/method/library/choose-boards';
import { keepPriceList, type KeptPriceList } from '../../../app/core/model/price-list';
import { NO_LINEUP } from '../../../app/core/names';
import { readPriceList } from '../../../app/core/readers/prices/price-list';
import { addFromLibrary } from '../../../app/report/edits/library';
import { newReport } from '../../../app/report/model/report';
import type { RunLimits, RunStatus } from '../../../app/trial/attempts/run-status';
import { candidatesOf, type Plan } from '../../../app/trial/plan/plan';
import { basisFor, NO_BASIS, type SizingBasis } from '../../../app/trial/results/sizing';
import { estimateLeft, usualLimits } from '../../../app/trial/schedule/estimate';
import { listLibrary, loadLibraryBoards } from '../../host/library-store';
import { checkedListPrices } from '../../terminal/list-prices';
import { materialFrom } from '../../terminal/sources';
import { userFolder } from '../../terminal/user-folder';
import { savedSettings } from '../run/settings';

export interface SettingFlags {
  runs: string;
  jobs?: number;
  /** False after --no-budget. */
  budget?: number | false;
  allowUnknownCost?: boolean;
  prices?: string;
}

const today = () => new Date().toISOString().slice(0, 10);

async function pricesAt(place: string): Promise<KeptPriceList> {
  const { files, source } = await materialFrom(place);
  return keepPriceList(await readPriceList(files, source.name), today());
}

/** What the library's boards say of the candidates. */
export async function libraryBasisFor(plan: Plan): Promise<SizingBasis> {
  const models = (plan.running?.agents ?? []).flatMap((agent) =>
    agent.kind === 'preset' ? agent.model : [],
  );
  const lineup = { ...NO_LINEUP, named: [...candidatesOf(plan), ...models] };
  const ids = libraryBoardsFor(await listLibrary(userFolder()), lineup).map(({ id }) => id);
  if (ids.length === 0) return NO_BASIS;
  return basisFor(plan, addFromLibrary(newReport(today()), await loadLibraryBoards(userFolder(), ids)));
}

export async function settingsFor(plan: Plan, status: RunStatus, flags: SettingFlags) {
  const saved = await savedSettings(flags.runs);
  const priceList = flags.prices === undefined ? (saved?.priceList ?? null) : await pricesAt(flags.prices);
  const prices = { priceList, listPrices: await checkedListPrices() };
  const cost = estimateLeft(
    plan,
    status,
    status.costLeft === null ? (await libraryBasisFor(plan)).attemptCost : null,
    prices,
  );
  const before = saved?.limits ?? usualLimits(plan, status, cost);
  const limits: RunLimits = {
    jobs: flags.jobs ?? before.jobs,
    budget: flags.budget === false ? null : (flags.budget ?? before.budget),
    allowUnknownCost: flags.allowUnknownCost ?? (flags.budget === undefined && before.allowUnknownCost),
  };
  return { limits, prices, cost };
}
