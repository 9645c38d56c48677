// A run's settings are kept in its folder, so that a resume has them wherever it is started.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../../app/core/base';
import { KeptPriceList } from '../../../app/core/model/price-list';
import { RunLimits } from '../../../app/trial/attempts/run-status';
import { writeFileAtomic } from '../../host/files';
import { ifMissing } from './folder';

const SETTINGS_FILE = 'settings.json';

const RunSettings = z.object({ limits: RunLimits, priceList: KeptPriceList.nullable() });
type RunSettings = z.infer<typeof RunSettings>;

export const saveSettings = (folder: string, settings: RunSettings): Promise<void> =>
  writeFileAtomic(join(folder, SETTINGS_FILE), `${JSON.stringify(settings)}\n`);

/** Null for a run that has saved none. */
export async function savedSettings(folder: string): Promise<RunSettings | null> {
  const file = join(folder, SETTINGS_FILE);
  const text = await readFile(file, 'utf8').catch(ifMissing(file));
  try {
    return text === null ? null : RunSettings.parse(JSON.parse(text));
  } catch {
    throw new InputError({
      file,
      problem: 'The run’s saved budget and settings cannot be read.',
      remedy: 'Delete this file, and set the budget again as you resume.',
    });
  }
}
