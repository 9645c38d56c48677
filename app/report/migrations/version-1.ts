import { z } from 'zod';
import { type Fields, isFields } from '../../core/base';
import { Board, Source } from '../../core/model/board';
import { Choices } from '../../core/model/board-entry';
import {
  attemptPlace,
  type AttemptPlace,
  NumberedAttempt,
  placeKey,
  withNumbers,
} from '../../trial/attempts/attempt';
import { NO_TRIAL, Trial } from '../../trial/plan/trial';
import { Report } from '../model/report';
import { differencesBetween } from '../results/differences';
import { METHOD_PARTS } from '../results/method';
import { resultsIfPossible } from '../results/results-of';
import { filled, type Parse } from './fill';

const { runs, reclassified } = Trial.shape;

/** Attempts had no numbers, so a reclassified one was given by its source's hash and its index there. */
const Version1Trial = Trial.extend({
  runs: z.array(runs.element.extend({ attempts: z.array(NumberedAttempt.omit({ number: true })) })),
  reclassified: z.array(reclassified.element.extend({ attempts: z.array(z.tuple([z.string(), z.int()])) })),
});

/** A board had one snapshot, with the choices beside it. */
const Version1Board = Choices.extend({ id: z.string(), board: Board, source: Source });

/** Version 1 of a report's file, told by how it differs from version 2. */
const Version1File = z.object({
  method: z.int().positive(),
  savedOn: z.iso.date(),
  report: Report.omit({ defaults: true }).extend({
    boards: z.array(Version1Board),
    trial: Version1Trial.optional(),
  }),
});

/** The defaults of the release that wrote version 1, which did not save them. */
const DEFAULTS: z.input<typeof Report.shape.defaults> = {
  thresholds: {
    taskSetGap: 0.05,
    saturated: 0.8,
    languageOverlap: 0.6,
    languageLacking: 0.2,
    sizePass: 0.8,
    sizeCaution: 0.6,
    testsPass: 0.4,
    testsCaution: 0.15,
    matchedCover: 0.8,
    matchedTasks: 30,
    shareBehind: 1 / 3,
    movingBoardDays: 90,
    frozenBoardDays: 180,
    mostUngraded: 0.2,
    fewestTrialTasks: 10,
  },
  costing: { monthlyTasks: 1000 },
  kinds: ['codebase-changes'],
};

const NO_ADVICE = { advice: null };

/** Version 1 kept sentences without their findings. These stand where today's method cannot supply them. */
const NO_FINDINGS = {
  boards: [
    {
      extent: null,
      basis: null,
      coverage: { lookalikes: [] },
      questions: [{ gist: null, checks: [{ findings: [], remedy: NO_ADVICE }] }],
      mixes: { languages: [{ languages: [] }] },
      nextSteps: [NO_ADVICE],
      dataNotes: [],
    },
  ],
  comparison: { flips: [{ findings: [] }] },
  trial: {
    candidates: [{ finding: null }],
    contests: [{ finding: { reason: 'not-saved' } }],
    findings: { departures: [], notes: [] },
  },
};

function numbered(trial: z.infer<typeof Version1Trial>) {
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

/** Today's findings are those behind a saved result if it has today's figures, however it spells the models. */
function withFindings(written: unknown, report: Report): unknown {
  const saved = { trial: null, costs: [], pair: null, ...(isFields(written) && written) };
  const fresh = resultsIfPossible(report);
  if (!fresh) return filled(saved, NO_FINDINGS);
  const changed = differencesBetween(saved, fresh)
    .filter(({ isMissing, field }) => !isMissing && !/model$|absent|leftOut/.test(field.join()))
    .map(({ result }) => result);
  const same = Object.entries(fresh).filter(([result]) => result in saved && !changed.includes(result));
  return filled(filled(saved, Object.fromEntries(same)), NO_FINDINGS);
}

/** It held no decision: the next step works one out. */
export function fromVersion1(content: Fields, parse: Parse): Fields {
  const { method, savedOn, report: older } = parse(Version1File, content);
  const report = parse(Report, {
    ...older,
    boards: older.boards.map(({ id, board, source, ...choices }) => ({
      id,
      snapshots: [{ board, source }],
      active: 0,
      choices,
    })),
    defaults: { ...DEFAULTS, asOf: savedOn },
    trial: older.trial ? numbered(older.trial) : NO_TRIAL,
  });
  const methods = Object.fromEntries(Object.keys(METHOD_PARTS).map((part) => [part, method]));
  const results = withFindings(content.results, report);
  return { method, methods, workedOut: ['decision'], savedOn, report, results };
}
