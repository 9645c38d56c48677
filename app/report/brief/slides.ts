import { formatDay, formatShare, listOf, plural, sentences } from '../../core/base';
import { UNKNOWN_BENCHMARK } from '../../core/catalog';
import { contextOf } from '../../core/method/rule/context';
import { languagesIn, mixesOf } from '../../core/method/rule/mixes';
import { wordMixes } from '../../core/words/board';
import { workHeadline } from '../../core/words/work';
import { cardSentence } from '../recommendation/recommendation';
import { isSettled, shortName } from '../recommendation/view';
import { customisationsOf } from '../results/customisations';
import type { Results } from '../results/results';
import { type ShownReport, workedOutNotes } from '../results/saved';
import { decisionPage, type DecisionPage } from './decision-page';
import { aboutBoards } from './memo';
import { boardSlide, boardsSlide, drawOverview, moneySlide } from './slide-options';
import { type Slide, SLIDE_WIDTHS, type SlideCell } from './slide-parts';
import { raceSlide } from './slide-race';
import { slideCell, slideHead, SlideSheet } from './slide-sheet';
import { slideWords } from './slide-type';

const MOST_SLIDES = 6;
const MOST_SHARES = 6;
const LEAST_SHARE = 0.01;
const TWO_LINE_ROW = 46;
const TRIAL_STEPS = [
  [
    '1. Fix the rules',
    'We agree the tasks, the budget and what a failed task costs us, before anything runs.',
  ],
  ['2. Race them', 'Each gets the same tasks from our past work. One that falls behind stops early.'],
  ['3. Decide', 'We choose by what a task costs us, with its failures counted.'],
] as const;

function actionSlide(saved: ShownReport, page: DecisionPage, width: number): Slide {
  const sheet = new SlideSheet(width, page.title, { size: 34, height: 82 });
  const byline = [saved.report.title.trim(), page.byline].filter(Boolean).join(' · ');
  sheet.say('foot', 44, [slideWords(byline, { colour: 'muted' })]);
  if (saved.integrity?.status === 'edited') {
    const warning = 'This report was changed outside Carryover, so do not rely on it.';
    sheet.say('top', 30, [slideWords(warning, { size: 22, bold: true, colour: 'fail' })]);
  }
  const asides = [page.lastDecided ?? '', ...page.assumptions, page.newer ?? '', ...workedOutNotes(saved)];
  sheet.say('top', 88, [slideWords(page.paragraph, { size: 20 })]);
  sheet.say('foot', 66, [
    slideWords(sentences(...asides), { colour: page.assumptions.length > 0 ? 'caution' : 'muted' }),
  ]);
  const { ask, stakes } = page;
  const year = page.cards.find(({ id }) => id === 'saving');
  // A request to move has the year's figure in it already.
  const stake = year && saved.results.decision.action !== 'switch' ? cardSentence(year) : '';
  const size = year ? 22 : 26;
  sheet.say(
    'foot',
    year ? 132 : 68,
    [slideWords(ask, { size, bold: true, colour: 'accent' }), slideWords(stake)],
    true,
  );
  sheet.note(...stakes);
  drawOverview(sheet, page, saved.results);
  return sheet.done();
}

/** A table of boards in the room that is left. Those that do not fit are counted under it. */
function listBoards(sheet: SlideSheet, widths: number[], head: SlideCell[], rows: SlideCell[][]): void {
  const headHeight = 28;
  const fitting = () => Math.floor((sheet.room.height - headHeight) / TWO_LINE_ROW);
  if (rows.length > fitting()) {
    const box = sheet.take(22, 'foot');
    const more = `The memo has ${plural(rows.length - fitting(), 'more board')}.`;
    sheet.write(box, [slideWords(more, { colour: 'muted' })]);
  }
  const body = rows.slice(0, fitting()).map((cells) => ({ picked: false, cells }));
  const height = Math.min(sheet.room.height, headHeight + 80 * body.length);
  sheet.table({ ...sheet.room, height }, widths, { height: headHeight, cells: head }, body);
}

function trustSlide(page: DecisionPage, { decision }: Results, width: number): Slide | null {
  const card = page.cards.find(({ id }) => id === 'trust');
  const boards = page.columns
    // A race's answer does not rest on the boards.
    .filter(({ board }) => board !== null && !(decision.race && isSettled(decision)))
    .sort((a, b) => Number(b.decides) - Number(a.decides));
  if (boards.length === 0 && !card) return null;
  const sheet = new SlideSheet(width, card?.title ?? 'How far to trust it');
  if (card && boards.length === 0) {
    const note = slideWords(card.note, { size: 26, colour: 'muted', before: 14 });
    sheet.write(sheet.room, [slideWords(cardSentence(card), { size: 36 }), note]);
    return sheet.done();
  }
  if (card) {
    const note = slideWords(card.note, { colour: 'muted', before: 6 });
    sheet.say(
      'top',
      boards.length > 5 ? 140 : 170,
      [slideWords(cardSentence(card), { size: 26 }), note],
      true,
    );
  }
  sheet.say('foot', 44, [slideWords(aboutBoards(page), { colour: 'muted' })]);
  listBoards(
    sheet,
    [0.3, 0.3, 0.4].map((share) => share * sheet.room.width),
    ['Evidence', 'What it is', 'What to bear in mind'].map((text) => slideHead(text)),
    boards.map(({ name, about, caution, isSound }) => [
      slideCell(name, { bold: true, size: 20 }),
      slideCell(about),
      slideCell(caution, { colour: isSound ? 'pass' : 'caution' }),
    ]),
  );
  return sheet.done();
}

/** "Alder and Birch against Cedar": the locked plan's options, or else those that are proposed. */
function trialOptions({ report, results: { decision, trial } }: ShownReport): string {
  const { plan, lock } = report.trial;
  if (plan && lock && (!trial || trial.detail.unfinished))
    return `${listOf(plan.challengers)} against ${plan.baseline}`;
  const { entrants, pair } = decision;
  if (!pair) return '';
  const challengers = (entrants.length > 0 ? entrants : [pair.challenger]).filter(
    (name) => name !== pair.baseline,
  );
  return `${listOf(challengers.map((name) => shortName(decision, name)))} against ${shortName(decision, pair.baseline)}`;
}

function settleSlide(saved: ShownReport, page: DecisionPage, width: number): Slide | null {
  const card = page.cards.find(({ id }) => id === 'settle');
  if (!card) return null;
  const sheet = new SlideSheet(width, card.title);
  const options = trialOptions(saved);
  const strip = sheet.take(170, 'foot');
  const each = (strip.width + 14) / TRIAL_STEPS.length;
  sheet.write(sheet.room, [
    slideWords(card.text.includes(options) ? '' : options, { size: 32, bold: true, colour: 'accent' }),
    slideWords(cardSentence(card), { size: 26, before: 14 }),
    slideWords(card.note, { size: 22, colour: 'muted', before: 12 }),
  ]);
  for (const [at, [step, how]] of TRIAL_STEPS.entries())
    sheet.write(
      { ...strip, x: strip.x + at * each, width: each - 14 },
      [
        slideWords(step, { size: 26, bold: true, colour: 'accent' }),
        slideWords(how, { size: 22, before: 8 }),
      ],
      true,
    );
  return sheet.done();
}

/** Made once the author has written a decision or notes. */
function recordSlide(saved: ShownReport, width: number): Slide | null {
  const { report } = saved;
  const record = report.decision.trim() || report.notes.trim() ? report : (report.rounds.at(-1) ?? report);
  const [decided, notes] = [record.decision.trim(), record.notes.trim()];
  if (!decided && !notes) return null;
  const sheet = new SlideSheet(
    width,
    record !== report
      ? `What was decided${record.decidedOn ? ` on ${formatDay(record.decidedOn)}` : ' last time'}`
      : decided
        ? 'What was decided'
        : 'In our words',
  );
  const choices = customisationsOf(saved);
  if (choices.length > 0) {
    const heading = slideWords(`${plural(choices.length, 'choice')} shaped this answer`, {
      size: 22,
      bold: true,
    });
    sheet.say(
      'foot',
      220,
      [heading, ...choices.map((text) => slideWords(text, { size: 20, before: 6 }))],
      true,
    );
  }
  sheet.write(sheet.room, [
    slideWords(decided, { size: 40, bold: true, colour: 'accent' }),
    ...notes.split('\n').map((text) => slideWords(text, { size: 26, before: 12 })),
  ]);
  return sheet.done();
}

function workSlide({ report }: ShownReport, width: number): Slide | null {
  const { work } = contextOf(report);
  if (!work || (!work.languages && !work.sizes)) return null;
  const sheet = new SlideSheet(width, 'Our work');
  sheet.say('top', 110, [slideWords(workHeadline(work), { size: 26 })], true);
  const { languages, sizes } = work;
  const mixes = [
    languages && {
      heading: 'Language',
      lines: languagesIn(languages)
        .filter((label) => (languages[label] ?? 0) >= LEAST_SHARE)
        .slice(0, MOST_SHARES)
        .map((label) => ({ label, yours: languages[label] ?? 0 })),
    },
    sizes && { heading: 'Changed lines', lines: wordMixes(mixesOf(UNKNOWN_BENCHMARK, work)).sizes },
  ].flatMap((mix) => (mix?.lines.length ? [mix] : []));
  const each = (sheet.room.width + 28) / mixes.length;
  for (const [at, { heading, lines }] of mixes.entries()) {
    const box = { ...sheet.room, x: sheet.room.x + at * each, width: each - 28 };
    const boxOf = sheet.table(
      box,
      [150, 104, box.width - 254],
      { height: 32, cells: [slideHead(heading), slideHead('Share', 'right'), slideHead('')] },
      lines.map(({ label, yours }) => ({
        picked: false,
        cells: [
          slideCell(label, { size: 20 }),
          slideCell(yours === null ? '–' : formatShare(yours), { size: 20, bold: true }, 'right'),
          slideCell(''),
        ],
      })),
    );
    for (const [row, { yours }] of lines.entries()) sheet.bar(boxOf(row, 2), yours ?? 0, true);
  }
  return sheet.done();
}

/** The talk. A slide with nothing to show is left out, and the user's work gives way to the decision record. */
export function slidesOf(saved: ShownReport, width = SLIDE_WIDTHS.wide): Slide[] {
  const page = decisionPage(saved);
  return [
    actionSlide(saved, page, width),
    raceSlide(saved.results, width),
    boardsSlide(page, saved.results, width),
    moneySlide(page, saved.results, width),
    trustSlide(page, saved.results, width),
    settleSlide(saved, page, width),
    recordSlide(saved, width),
    workSlide(saved, width),
  ]
    .filter((slide) => slide !== null)
    .slice(0, MOST_SLIDES);
}

/** A slide for each board that counts. */
export function appendixSlides(saved: ShownReport, width: number): Slide[] {
  const page = decisionPage(saved);
  return page.columns.flatMap((_, at) => boardSlide(page, saved.results, width, at) ?? []);
}
