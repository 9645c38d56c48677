import { listOf, plural, sentences } from '../../core/base';
import { hasTrialColumn } from '../../core/decision/own-trial';
import { contextOf } from '../../core/method/rule/context';
import { boardCredit } from '../../core/words/library';
import { setDollars } from '../../core/words/race-figures';
import { uncountedSentence } from '../recommendation/recommend';
import { cardSentence, type DecisionCard } from '../recommendation/recommendation';
import { cautionsOf, editedWarning } from '../results/cautions';
import { customisationsOf } from '../results/customisations';
import { type SavedReport, type ShownReport, workedOutNotes } from '../results/saved';
import { type Block, blocks, type Section, text } from './blocks';
import { boardsToShow } from './board-section';
import { briefOf, reviewBy } from './brief';
import { decisionPage, type DecisionPage } from './decision-page';
import { boardAddress } from './links';
import { noteBlocks, recordSection } from './record-section';
import { workSection } from './work-section';

export interface MemoChoices {
  appendix: boolean;
}

interface Request {
  heading: string;
  lines: string[];
}

/** What a lead sends: the decision on one page, what it rests on in a second, and then the evidence. */
export interface Memo {
  page: DecisionPage;
  reviewBy: string;
  /** What must be read before the title, and what qualifies the paragraph under it. */
  warning: string | null;
  notes: Block[];
  /** What is asked for, and what is at stake. */
  request: Request[];
  /** The author's own paragraph. */
  author: ReturnType<typeof noteBlocks>;
  trust: Section | null;
  background: Section[];
  appendix: Section[];
}

function sourcesSection(saved: SavedReport): Section | false {
  const credits = boardsToShow(saved).map(({ board, entry }): Block => {
    const address = boardAddress(entry);
    const others = entry.board.withheld?.others ?? 0;
    return {
      type: 'text',
      text: sentences(
        `${board.name}: ${boardCredit(entry.source)}.`,
        others > 0 && `This copy leaves out ${plural(others, 'row')} that we did not consider.`,
      ),
      links: address ? [{ words: board.name, address }] : [],
    };
  });
  const uncounted = uncountedSentence(saved.results.decision);
  const lines = blocks(...credits, uncounted && text(uncounted, 'muted'));
  return lines.length > 0 && { topic: 'Sources', title: '', blocks: lines };
}

const choicesSection = (choices: string[]): Section => ({
  topic: 'Our choices that could affect the answer',
  title: '',
  blocks: [
    choices.length > 0
      ? { type: 'list', items: choices }
      : text('None: we used Carryover’s standard settings.'),
  ],
});

/** The memo's readers have not seen the app, nor perhaps a leaderboard. */
export function aboutBoards({ columns }: DecisionPage): string {
  const boards = columns.filter(({ board }) => board !== null);
  return sentences(
    boards.length > 0 && 'A board is a leaderboard that scores AI models on the same tasks.',
    boards.some(({ caution }) => caution.startsWith('A prior')) &&
      '“A prior” is one that only hints at how they would do on ours.',
  );
}

function methodSection({ results: { decision, trial } }: SavedReport): Section | false {
  if (!decision.race || !trial?.race) return false;
  const { tasks, failureCost, countsCost } = trial.race;
  const words = sentences(
    `Each option was given up to ${plural(tasks, 'task')} from our own work, the same ones in the same order, and tests decided whether it passed.`,
    `We counted ${countsCost ? 'what each attempt cost, plus ' : ''}${setDollars(failureCost)} for each failure: the time that it takes someone to put one right.`,
    'An option that fell behind was stopped, to save money. These rules were fixed before anything ran.',
  );
  return { topic: 'How our trial worked', title: '', blocks: [text(words)] };
}

function requestOf({ ask, stakes }: DecisionPage): Request[] {
  return [
    { heading: 'What we ask for', lines: ask ? [ask] : [] },
    { heading: 'What is at stake', lines: stakes },
  ].filter(({ lines }) => lines.length > 0);
}

const cardSection = (card: DecisionCard): Section => ({
  topic: card.title,
  title: '',
  blocks: [text(sentences(cardSentence(card), card.note))],
});

export function memoOf(saved: ShownReport, { appendix }: MemoChoices): Memo {
  const { report } = saved;
  const choices = customisationsOf(saved);
  const page = decisionPage(saved);
  const trust = page.cards.find(({ id }) => id === 'trust');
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
          `We made ${plural(choices.length, 'choice')} that could affect this answer, listed further on.`,
          'muted',
        ),
    ),
    request: requestOf(page),
    author: noteBlocks(report),
    trust: trust ? cardSection(trust) : null,
    background: [
      methodSection(saved),
      ...page.cards.filter(({ id }) => id !== 'trust' && id !== 'saving').map(cardSection),
      !!page.newer && { topic: 'Other models', title: '', blocks: [text(page.newer)] },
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
  const { title, paragraph, ask, stakes, lines, newer, byline, lastDecided } = decisionPage(saved);
  const { decision } = saved.results;
  const isMeasured = hasTrialColumn(decision);
  const options = lines.map(({ name, detail, cells: [first], standing, hasBill, bill }) => {
    const facts = [
      isMeasured && first && `passed ${first.score} in the trial`,
      standing.toLowerCase(),
      hasBill && `${bill} a month`,
    ].filter(Boolean);
    return `• ${name}${detail ? ` (${detail})` : ''}${facts.length > 0 ? `: ${facts.join(', ')}` : ''}`;
  });
  const sources = decision.columns.map(({ name }) => name);
  return [
    editedWarning(saved),
    lastDecided,
    `${lastDecided ? 'The evidence says: ' : ''}${title}.`,
    paragraph,
    sentences(ask, ...stakes),
    ...options,
    ...cautionsOf(saved),
    ...workedOutNotes(saved),
    newer,
    `Carryover · ${byline}${sources.length > 0 ? ` · from ${listOf(sources)}` : ''}`,
  ]
    .filter(Boolean)
    .join('\n');
}
