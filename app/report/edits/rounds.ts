// Closing a round of the decision, and opening the next.
import type { Decision } from '../../core/findings/decision';
import { fullName } from '../../core/method/rule/options';
import { NO_TRIAL } from '../../trial/plan/trial';
import { archiveReports } from '../file/report';
import type { Report } from '../model/report';
import type { DecisionRecord, Round } from '../model/round';
import type { ShownReport } from '../results/saved';
import { isTrialRecorded, suiteOf } from '../results/suite';
import { withAgents } from './draft-plan';
import { nameModels, removeOption, setOptionInUse } from './lineup';
import { forecastSpend } from './money';
import { asRace } from './plan-rule';
import { reopenPlan } from './trial';

const NO_RECORD: DecisionRecord = { decision: '', notes: '', decidedBy: '', decidedOn: null };

/** Keeps the report as it is shown. The author's words go with it, so the next round starts without them. */
function closeRound(shown: ShownReport, record: DecisionRecord = shown.report): Report {
  const { report, results } = shown;
  const { decision, notes, decidedBy, decidedOn } = record;
  const words = { decision, notes, decidedBy, decidedOn };
  const asItStood = { ...shown, report: { ...report, ...words, rounds: [], archive: [] } };
  const { archive, places } = archiveReports(report.archive, [asItStood]);
  const round: Round = {
    ...words,
    asOf: report.asOf,
    answer: results.recommendation.title,
    trial: results.trial && (report.trial.lock?.hash ?? null),
    file: places[0] ?? null,
  };
  return { ...report, ...NO_RECORD, rounds: [...report.rounds, round], archive };
}

/**
 * Keeps a report as it was opened, whatever was edited since, unless a round holds it or has been closed after it.
 * Its author's words go with it.
 */
export function keepAsRound(report: Report, opened: ShownReport): Report {
  const was = opened.report;
  const isHeld = was.decision === '' && was.rounds.at(-1)?.asOf === was.asOf;
  if (isHeld || report.rounds.length > was.rounds.length) return report;
  const unedited = Object.entries(NO_RECORD).filter(([key]) => {
    const part = key as keyof DecisionRecord;
    return report[part] === was[part];
  });
  const { rounds, archive } = closeRound(opened);
  return { ...report, ...Object.fromEntries(unedited), rounds, archive };
}

/** The bill that was typed in was the old option's, so a forecast takes its place. */
function switchTo(report: Report, { options, today }: Decision, name: string): Report {
  const option = options.find((each) => each.name === name);
  const moved = setOptionInUse(removeOption(report, name), option ? fullName(option) : name);
  return forecastSpend(moved, today, option?.bill);
}

/** Closes the round, and puts `inUse`, one of the decision's options, in use from now on. */
export function recordDecision(shown: ShownReport, record: DecisionRecord, inUse: string | null): Report {
  const { decision, trial } = shown.results;
  const round = closeRound(shown, record);
  const recordedAtLook = decision.race && trial?.race?.attempts;
  const closed = recordedAtLook ? { ...round, trial: { ...round.trial, recordedAtLook } } : round;
  if (inUse !== null && inUse !== decision.today) return switchTo(closed, decision, inUse);
  return inUse !== null && decision.todayIsBaseline ? setOptionInUse(closed, inUse) : closed;
}

const withTrialInRound = (shown: ShownReport): Report =>
  isTrialRecorded(shown.report) ? shown.report : closeRound(shown);

/** The locked plan as a new draft. Its results cannot count for another plan, so they stay in a round. */
export function planAgain(shown: ShownReport): Report {
  const { lock, runs } = shown.report.trial;
  if (!lock || runs.length === 0) return reopenPlan(shown.report);
  const report = reopenPlan(withTrialInRound(shown));
  const { plan, earlierLocks, shareTasks, reclassified } = report.trial;
  const ofKeptRuns = reclassified.filter(({ attempts }) =>
    attempts.every(([source]) => source === plan?.kept?.lock),
  );
  // The files stay on record, so that none can come back as if it were made after the new lock.
  const files = [...report.trial.removedRuns, ...runs.map(({ source }) => source)];
  const removedRuns = files.map((file) => ({ ...file, seen: [] }));
  return {
    ...report,
    trial: { ...NO_TRIAL, plan, earlierLocks, shareTasks, removedRuns, reclassified: ofKeptRuns },
  };
}

/**
 * A draft that sets the newcomers against today's kept runs. The last trial stays in a round. The options that it judged leave the
 * list, or boards would speak of them in its place.
 */
export function planNewcomer(shown: ShownReport, ...newcomers: string[]): Report {
  const suite = suiteOf(shown);
  if (!suite) return shown.report;
  const { options, today, todayIsBaseline } = shown.results.decision;
  const judged = options.filter(({ name, cells }) => name !== today && cells[0]).map(({ name }) => name);
  const closed = withTrialInRound(shown);
  const inUse = todayIsBaseline ? setOptionInUse(closed, today) : closed;
  const report = nameModels(judged.reduce(removeOption, inUse), newcomers);
  const plan = withAgents(
    { ...asRace(suite.plan, report), challengers: newcomers },
    report.profile.intent.harness,
  );
  const { shareTasks } = report.trial;
  return { ...report, trial: { ...NO_TRIAL, plan, reclassified: suite.reclassified, shareTasks } };
}
