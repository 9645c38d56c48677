import type { Picked } from '../../bridge';
import { nothingToReprice, repriceable, withPriceList } from '../../report/edits/prices';
import { desktop } from './desktop';
import { today } from './document';
import { store } from './store';

const readPrices = ({ name, ticket }: Picked, onDone?: () => void) =>
  store().runJob(
    `Reading ${name}`,
    (job) => desktop().readPrices(job, ticket),
    (list) => {
      store().edit(withPriceList, list, today());
      onDone?.();
    },
  );

export async function choosePrices(): Promise<void> {
  const [file] = await desktop().pick('prices');
  if (file) await readPrices(file);
}

export const getPrices = (address: string): Promise<void> =>
  store().runJob(
    `Downloading ${URL.parse(address)?.host ?? address}`,
    (job) => desktop().download(job, address),
    (file) => void readPrices(file),
  );

/** For a price list that was dropped, or chosen as if it were a board. */
export async function takePriceList(file: Picked): Promise<void> {
  const { report, screen } = store();
  const [first] = repriceable(report);
  const hasPresets = report.trial.plan?.running?.agents.some(({ kind }) => kind === 'preset');
  if (hasPresets && (!first || screen.name === 'trial')) {
    const boards = first ? ', and it reprices the boards that have token counts' : '';
    const text = `${file.name} is a price list. The report keeps it, for attempts whose agent gives no cost${boards}.`;
    await readPrices(file, () => store().say({ kind: 'done', text }));
    return;
  }
  if (!first) {
    store().say({ kind: 'fault', text: nothingToReprice(file.name).message });
    return;
  }
  await readPrices(file, () => {
    store().show({ name: 'cost' });
    const text = `${file.name} is a price list. See Prices, at the foot of the Cost screen for ${first.board.name}.`;
    store().say({ kind: 'done', text });
  });
}
