import { listOf, plural } from '../../core/base';
import { hasTrialColumn } from '../../core/decision/own-trial';
import { contextOf } from '../../core/method/rule/context';
import { boardCredit } from '../../core/words/library';
import { uncountedSentence } from '../recommendation/recommend';
import { cautionsOf, editedWarning } from '../results/cautions';
import { customisationsOf } from '../results/customisations';
import { type SavedReport, type ShownReport, workedOutNotes } from '../results/saved';
import { type Block, blocks, type Section, text } from './blocks';
import { boardsToShow } from './board-section';
import { briefOf, reviewBy } from './brief';
import { decisionPage, type DecisionPage } from './decision-page';
import { boardAddress } from './links';
import { recordSection } from './record-section';
import { workSection } from './work-section';

export interface MemoChoices {
  appendix: boolean;
}

/** What a lead sends: the decision on one page, what it rests on in a second, and then the evidence. */
export interface Memo {
  page: DecisionPage;
  reviewBy: string;
  /** What must be read before the title, and what qualifies the paragraph under it. */
  warning: string | null;
  notes: Block[];
  background: Section[];
  appendix: Section[];
}

function sourcesSection(saved: SavedReport): Section | false {
  const credits = boardsToShow(saved).map(({ board, entry }): Block => {
    const address = boardAddress(entry);
    return {
      type: 'text',
      text: `${board.name}: ${boardCredit(entry.source)}.`,
      links: address ? [{ words: board.name, address }] : [],
    };
  });
  const uncounted = uncountedSentence(saved.results.decision);
  const lines = blocks(...credits, uncounted && text(uncounted, 'muted'));
  return lines.length > 0 && { topic: 'Sources', title: '', blocks: lines };
}

const choicesSection = (choices: string[]): Section => ({
  topic: 'Choices that steered the answer',
  title: '',
  blocks: [choices.length > 0 ? { type: 'list', items: choices } : text('None: every default stands.')],
});

export function memoOf(saved: ShownReport, { appendix }: MemoChoices): Memo {
  const { report } = saved;
  const choices = customisationsOf(saved);
  const page = decisionPage(saved);
  return {
    page,
    reviewBy: reviewBy(saved),
    warning: editedWarning(saved),
    notes: blocks(
      page.lastDecided && text(page.lastDecided),
      ...cautionsOf(saved).map((line) => text(line, 'caution')),
      ...workedOutNotes(saved).map((note) => text(note, 'muted')),
      choices.length > 0 &&
        text(
          `The author made ${plural(choices.length, 'choice')} that could affect this answer, listed further on.`,
          'muted',
        ),
    ),
    background: [
      workSection(report.profile, contextOf(report).work),
      choicesSection(choices),
      recordSection(report),
      sourcesSection(saved),
    ].filter((section) => section !== false),
    appendix: appendix ? briefOf(saved) : [],
  };
}

/** The decision in a few plain lines, to paste into a chat. */
export function chatSummary(saved: ShownReport): string {
  const { title, paragraph, lines, cards, newer, byline, lastDecided } = decisionPage(saved);
  const isMeasured = hasTrialColumn(saved.results.decision);
  const options = lines.map(({ name, detail, cells: [first], standing, hasBill, bill }) => {
    const facts = [
      isMeasured && !!first && `passed ${first.score} in the trial`,
      standing !== '' && standing.toLowerCase(),
      hasBill && `${bill} a month`,
    ].filter((fact) => fact !== false);
    return `• ${name}${detail ? ` (${detail})` : ''}${facts.length > 0 ? `: ${facts.join(', ')}` : ''}`;
  });
  const next = cards.find(({ id }) => id === 'settle' || id === 'next');
  const sources = saved.results.decision.columns.map(({ name }) => name);
  return [
    editedWarning(saved),
    lastDecided,
    `${lastDecided ? 'The evidence says: ' : ''}${title}.`,
    paragraph,
    ...options,
    ...cautionsOf(saved),
    ...workedOutNotes(saved),
    next && `${next.title}: ${next.text}`,
    newer,
    `Carryover · ${byline}${sources.length > 0 ? ` · from ${listOf(sources)}` : ''}`,
  ]
    .filter(Boolean)
    .join('\n');
}
