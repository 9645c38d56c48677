import { formatDay } from '../../core/base';
import { contextOf } from '../../core/method/rule/context';
import type { Report } from '../model/report';
import type { SavedReport } from '../results/saved';
import type { Section } from './blocks';
import { boardSection, boardsToShow } from './board-section';
import { compareSections } from './compare-section';
import { costSection } from './cost-section';
import { historySections } from './history-section';
import { languageSection } from './language-section';
import { methodSection } from './method-section';
import { pairSection } from './pair-section';
import { reviewBy } from './review-by';
import { trialSections } from './trial-section';

export function reportTitle(report: Report): string {
  const name = contextOf(report).work?.name;
  return report.title.trim() || (name ? `Model selection for ${name}` : 'Model selection');
}

export const datesLine = (saved: SavedReport): string =>
  `As of ${formatDay(saved.report.asOf)} · review by ${formatDay(reviewBy(saved))}`;

/** The memo's appendix: the trial, each board that counts, the closer looks and the method. */
export function briefOf(saved: SavedReport): Section[] {
  const { report, results } = saved;
  const trial = trialSections(saved);
  const sections: (Section | false)[] = [
    ...trial.filter(({ appendix }) => !appendix && results.trial),
    ...boardsToShow(saved).map(({ board, entry }) => boardSection(board, entry, report)),
    ...compareSections(saved),
    ...historySections(saved),
    languageSection(report),
    pairSection(saved),
    costSection(results, report.costing.failureCost),
    ...trial.filter(({ appendix }) => !appendix && !results.trial),
    ...trial.filter(({ appendix }) => appendix),
    methodSection(saved),
  ];
  return sections.filter((section) => section !== false);
}
