import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EMPTY_PROFILE } from '../app/core/profile';
import { writeProfileFile } from '../app/report/file/profile';

/** Saves a profile of tested work, typed in with no repository, and gives its path. */
export function typedProfile(folder: string, work: { languages: Record<string, number>; sizes: number[] }) {
  const path = join(folder, 'work.json');
  const corrections = { ...work, withTests: 0.6, conventions: [] };
  writeFileSync(path, writeProfileFile({ ...EMPTY_PROFILE, corrections }));
  return path;
}
