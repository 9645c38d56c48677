// A race's part of the memo's appendix, which the terminal prints too.
import { sentences } from '../../core/base';
import type { RaceResult } from '../../core/findings/race';
import { raceAnswer } from '../../core/words/race';
import { cardLine, failureCostCard, trustCard } from '../../core/words/race-cards';
import type { TrialDetail } from '../../trial/results/detail-findings';
import { reversalLines } from '../../trial/words/detail';
import { raceSettingOf, stopLines } from '../../trial/words/race';
import { gradeWords } from '../../trial/words/results';
import type { WordedTrial } from '../../trial/words/worded-trial';
import { type Block, blocks, list, text } from './blocks';
import { courseChart, hasCharts, savingsChart } from './trial-race-charts';

/** What a reader must know beside a race's answer. An unfinished race says so in its headline. */
export function raceDoubts(trial: WordedTrial, { reversals, unfinished }: TrialDetail): string[] {
  const ungraded = trial.candidates.flatMap(({ name, reason }) => (reason ? `${name}: ${reason}` : []));
  return [
    ...(unfinished ? [] : [...ungraded, ...trial.departures]),
    ...reversalLines(reversals),
    ...trial.cautions,
  ];
}

export function raceBlocks(
  race: RaceResult,
  trial: WordedTrial,
  detail: TrialDetail,
  tasksAMonth?: number,
): Block[] {
  const setting = { ...raceSettingOf(trial), tasksAMonth };
  const answer = raceAnswer(race, setting);
  return blocks(
    text(sentences(answer.lede, answer.cost)),
    ...[...answer.caveats, ...raceDoubts(trial, detail)].map((line) => text(line, 'caution')),
    trial.grade === 'decision-grade' && text(gradeWords(trial)),
    hasCharts(race) && { type: 'course', chart: courseChart(race, answer) },
    list(stopLines(race)),
    hasCharts(race) && { type: 'savings', chart: savingsChart(race, answer) },
    race.endedBy && list([trustCard(race, setting), failureCostCard(race)].map(cardLine)),
  );
}
