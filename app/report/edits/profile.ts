// The profile of the team's work.
import { type Corrections, EMPTY_PROFILE, type Intent, type Profile, type Scan } from '../../core/profile';
import type { Report } from '../model/report';
import { firstFree } from './boards';

export const setProfile = (report: Report, profile: Profile): Report => ({ ...report, profile });

const changeProfile = (report: Report, change: Partial<Profile>): Report =>
  setProfile(report, { ...report.profile, ...change });

export const setIntent = (report: Report, change: Partial<Intent>): Report =>
  changeProfile(report, { intent: { ...report.profile.intent, ...change } });

export const correctProfile = (report: Report, change: Partial<Corrections>): Report =>
  changeProfile(report, { corrections: { ...report.profile.corrections, ...change } });

/** Whether `scan` is of the same repository: in the same folder, or moved with its commit. */
function isScanOf(held: Scan, scan: Scan): boolean {
  if (held.place !== undefined && held.place === scan.place) return true;
  const isNamesake = [held.name, held.name.replace(/ \(\d+\)$/, '')].includes(scan.name);
  // An older profile has only the name to go by.
  return isNamesake && (held.place === undefined || (held.commit !== null && held.commit === scan.commit));
}

/** Starts the profile again from one scan. The intent stays, and so do corrections that were to this repository. */
export function replaceScans(report: Report, scan: Scan): Report {
  const isKnown = report.profile.scans.some((held) => isScanOf(held, scan));
  return changeProfile(report, {
    scans: [scan],
    ...(!isKnown && { name: null, corrections: EMPTY_PROFILE.corrections }),
  });
}

/** Adds a scan under a name of its own. One of the same repository replaces its earlier self, and keeps its weight. */
export function poolScan(report: Report, scan: Scan): Report {
  const { scans } = report.profile;
  const earlier =
    scans.find(({ place }) => place !== undefined && place === scan.place) ??
    scans.find((held) => isScanOf(held, scan));
  if (earlier) {
    const again = { ...scan, name: earlier.name, weight: earlier.weight };
    return changeProfile(report, { scans: scans.map((held) => (held === earlier ? again : held)) });
  }
  const name = firstFree(
    scans.map((held) => held.name),
    (attempt) => (attempt > 1 ? `${scan.name} (${attempt})` : scan.name),
  );
  return changeProfile(report, { scans: [...scans, { ...scan, name }] });
}

/** Null weighs the scan by its number of changes. */
export const weighScan = (report: Report, scan: Scan, weight: number | null): Report =>
  changeProfile(report, {
    scans: report.profile.scans.map((each) => (each === scan ? { ...each, weight } : each)),
  });

export const removeScan = (report: Report, scan: Scan): Report =>
  changeProfile(report, { scans: report.profile.scans.filter((each) => each !== scan) });
