import { type Fields, InputError, isFields, isList } from '../../core/base';
import { attemptPlace, type AttemptPlace, placeKey, withNumbers } from '../../trial/attempts/attempt';
import { NO_TRIAL, type Trial } from '../../trial/plan/trial';
import { Report } from '../model/report';
import type { Results, WordedAnalysis } from '../results/results';
import { withDecision } from '../results/results-of';
import { METHOD_VERSIONS, type SavedReport } from '../results/saved';
import { asLive } from './agreement';
import { checkSaved } from './envelope';
import { StoredFile } from './format/report';
import { VERSION_1_DEFAULTS, Version1File } from './format/version-1';
import { changedMethodParts, METHOD_PARTS, PART_NAMES, recomputed } from './parts';
import { REPORT_FILE } from './report-kind';

function numberedTrial(trial: NonNullable<Version1File['report']['trial']>): Trial {
  const runs = trial.runs.map((each) => ({ ...each, attempts: withNumbers(each.attempts) }));
  // Two files with the same bytes have the same hash, and an index then stood for an attempt in each.
  const placesAt = ([hash, index]: [string, number]): AttemptPlace[] => {
    const places = runs.flatMap(({ source, attempts }) => {
      const attempt = source.sha256 === hash && attempts[index];
      return attempt ? [attemptPlace(source, attempt)] : [];
    });
    return [...new Map(places.map((place) => [placeKey(place), place])).values()];
  };
  const reclassified = trial.reclassified.map((each) => ({
    ...each,
    attempts: each.attempts.flatMap(placesAt),
  }));
  return { ...trial, runs, reclassified };
}

/** The saved value, with the fields that only the fresh one has. No saved value is replaced. */
function withGapsFilled(saved: unknown, fresh: unknown): unknown {
  if (isList(saved) && isList(fresh) && saved.length === fresh.length)
    return saved.map((item, index) => withGapsFilled(item, fresh[index]));
  if (!isFields(saved) || !isFields(fresh)) return saved;
  const kept = Object.entries(saved).map(([key, value]) => [key, withGapsFilled(value, fresh[key])] as const);
  return { ...fresh, ...Object.fromEntries(kept) };
}

function reportFrom(report: Version1File['report'], savedOn: string): Report {
  const stored: StoredFile['report'] = {
    ...report,
    boards: report.boards.map(({ id, board, source, ...choices }) => ({
      id,
      snapshots: [{ board, source }],
      active: 0,
      choices,
    })),
    lineup: { ...report.lineup, labelsAsPublished: true },
    defaults: Report.shape.defaults.parse({ ...VERSION_1_DEFAULTS, asOf: savedOn }),
    trial: report.trial ? numberedTrial(report.trial) : NO_TRIAL,
  };
  return stored as Report;
}

/** Version 1 kept sentences without their findings. Each part of the method that is unchanged supplies its own. */
function withFindings(written: Fields, report: Report, methods: SavedReport['methods']): Fields {
  const fresh = recomputed(report);
  if (!fresh) return written;
  const changed = changedMethodParts({ methods, report }, written, fresh);
  const fields = PART_NAMES.filter((part) => !changed.includes(part)).map((part) => METHOD_PARTS[part].gives);
  return {
    ...written,
    ...Object.fromEntries(fields.map((field) => [field, withGapsFilled(written[field], fresh[field])])),
  };
}

function decidedOnOpening(file: string, results: Version1File['results'], report: Report): Results {
  try {
    return withDecision(results as WordedAnalysis, report);
  } catch {
    throw new InputError({
      file,
      place: 'results',
      problem:
        'No recommendation can be worked out from the saved results: the report was edited or damaged.',
      remedy: REPORT_FILE.restore,
    });
  }
}

/** A report of version 1 as one of version 2. Every saved figure and sentence stays as it is. */
export function fromVersion1(file: string, content: Fields): SavedReport {
  const {
    method,
    savedOn,
    report: older,
  } = checkSaved(REPORT_FILE, file, Version1File.omit({ results: true }), content);
  const report = reportFrom(older, savedOn);
  const methods = {
    ...METHOD_VERSIONS,
    rule: method,
    pair: method,
    cost: method,
    compare: method,
    trial: method,
  };
  const filled = withFindings(isFields(content.results) ? content.results : {}, report, methods);
  const { results } = checkSaved(REPORT_FILE, file, Version1File.pick({ results: true }), {
    results: filled,
  });
  return {
    method,
    methods,
    workedOut: ['decision'],
    savedOn,
    report,
    results: decidedOnOpening(file, results, report),
  };
}

/** A result that was taken out is worked out again, so that the report opens and its check can name the gap. */
export function fromVersion2(file: string, content: Fields): SavedReport {
  const whole = StoredFile.safeParse(content).data;
  if (whole) return asLive(whole);
  const { report } = checkSaved(REPORT_FILE, file, StoredFile.omit({ results: true }), content);
  const results = withGapsFilled(content.results, recomputed(report as Report));
  return asLive(checkSaved(REPORT_FILE, file, StoredFile, { ...content, results }));
}
