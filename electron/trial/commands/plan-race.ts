// What "trial plan" says of a race before it is locked.
import { text } from '../../../app/report/brief/blocks';
import type { Report } from '../../../app/report/model/report';
import type { Plan, RaceTerms } from '../../../app/trial/plan/plan';
import { forecastRace } from '../../../app/trial/results/forecast';
import { basisFor } from '../../../app/trial/results/sizing';
import {
  costBasisWords,
  forecastCautions,
  likelyCostWords,
  raceRecordWords,
} from '../../../app/trial/words/forecast';
import { loadListPrices } from '../../host/library-store';
import { userFolder } from '../../terminal/user-folder';
import { libraryBasisFor } from './run-settings';

/** `count` is the number of tasks. With no board given, the costs are those that "trial run" will go by. */
export async function raceSize(plan: Plan, race: RaceTerms, count: number, report: Report) {
  const basis = report.boards.length > 0 ? basisFor(plan, report) : await libraryBasisFor(plan);
  const forecast = forecastRace(plan, {
    basis,
    fewestTasks: report.thresholds.fewestTrialTasks,
    wanted: count,
    listPrices: await loadListPrices(userFolder()),
  });
  const { cost, unpriced } = forecast;
  return {
    json: {
      size: { tasks: count, attempts: plan.attempts, confirmable: null, cost: cost?.middle ?? null },
      sizes: [],
      scaledFrom: null,
      costFrom: cost?.from ?? null,
      forecast: { cost: cost && { low: cost.low, high: cost.high, most: cost.most }, unpriced },
    },
    blocks: [
      `${likelyCostWords(forecast)}. ${costBasisWords(forecast, race)}`,
      ...forecastCautions(forecast, race),
      raceRecordWords(forecast.tasks),
    ].map((line) => text(line)),
  };
}
