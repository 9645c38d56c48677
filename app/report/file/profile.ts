import { InputError, isFields } from '../../core/base';
import { Profile, type Scan, totalsOf, typedLanguage } from '../../core/profile';
import { checkEdited, openEnvelope, parseEdited, type SavedKind } from './envelope';

const KIND: SavedKind = {
  format: 'carryover-profile',
  version: 1,
  noun: 'profile',
  choose: 'Choose a profile saved from Carryover, or made with "carryover profile DIR --out FILE".',
  restore: 'Save the profile again from Carryover, or with "carryover profile DIR --out FILE".',
  correct: 'Correct it, or save the profile again from Carryover.',
};

export function writeProfileFile(profile: Profile): string {
  const { format, version } = KIND;
  const text = JSON.stringify({ format, version, ...Profile.parse(profile) }, null, 2);
  // One change a line keeps the file short enough to read before sharing it.
  return `${text.replace(/\[\n\s+(".*"),\n\s+(\d+),\n\s+(true|false)\n\s+\]/g, '[$1, $2, $3]')}\n`;
}

/** A scan's languages can be typed by hand too. */
const withKnownLanguages = (scan: Scan): Scan => ({
  ...scan,
  changes: scan.changes.map(([language, ...rest]) => [typedLanguage(language), ...rest]),
  bytes: Object.fromEntries(
    totalsOf(Object.entries(scan.bytes).map(([language, bytes]) => [typedLanguage(language), bytes])),
  ),
});

export function readProfileFile(file: string, text: string): Profile {
  const data = parseEdited(KIND, file, text);
  if (isFields(data) && 'languages' in data && 'changes' in data) {
    throw new InputError({
      file,
      problem: 'This is the summary that "carryover profile --json" prints, not a saved profile.',
      remedy: 'Make one with "carryover profile DIR --out FILE".',
    });
  }
  const profile = checkEdited(KIND, file, Profile, openEnvelope(KIND, file, data));
  return { ...profile, scans: profile.scans.map(withKnownLanguages) };
}
