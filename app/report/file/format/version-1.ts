import { z } from 'zod';
import { NumberedAttempt } from '../../../trial/attempts/attempt';
import { Choices } from '../../../core/model/board-entry';
import { Report } from '../../model/report';
import { StoredResults } from './results';
import { Board, Source } from '../../../core/model/board';
import { Trial } from '../../../trial/plan/trial';
import { calendarDay } from './values';

const { runs, reclassified } = Trial.shape;

/** Attempts had no numbers, so a reclassified one was given by its source's hash and its index there. */
const Version1Trial = Trial.extend({
  runs: z.array(runs.element.extend({ attempts: z.array(NumberedAttempt.omit({ number: true })) })),
  reclassified: z.array(reclassified.element.extend({ attempts: z.array(z.tuple([z.string(), z.int()])) })),
});

/** A board had one snapshot, with the choices beside it. */
const Version1Board = Choices.extend({ id: z.string(), board: Board, source: Source });

/** Version 1 of a report's file, told by how it differs from version 2. */
export const Version1File = z.object({
  method: z.int().positive(),
  savedOn: calendarDay,
  report: Report.omit({ defaults: true }).extend({
    boards: z.array(Version1Board),
    trial: Version1Trial.optional(),
  }),
  results: StoredResults.omit({ decision: true, recommendation: true }).extend({
    trial: StoredResults.shape.trial.default(null),
    costs: StoredResults.shape.costs.default([]),
    pair: StoredResults.shape.pair.default(null),
  }),
});
export type Version1File = z.output<typeof Version1File>;

/** The defaults of the release that wrote version 1, which did not save them. */
export const VERSION_1_DEFAULTS: z.input<typeof Report.shape.defaults> = {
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
