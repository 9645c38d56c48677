// The talk's slide for a finished race: what a task cost with each option, and the saving against today's.
import { formatCount, sentences } from '../../core/base';
import type { RaceOption } from '../../core/findings/race';
import { raceAnswer } from '../../core/words/race';
import { aboutDollars, rateWords, setDollars, signedDollars } from '../../core/words/race-figures';
import { namedRace } from '../recommendation/race';
import type { Results } from '../results/results';
import { axisOver } from './decision-columns';
import { AXIS_HEIGHT, drawAxis, drawBand, drawRule } from './slide-bands';
import type { Slide } from './slide-parts';
import { slideCell, slideHead, SlideSheet } from './slide-sheet';
import { slideWords } from './slide-type';

const HEAD_HEIGHT = 48;
const TALLEST_ROW = 110;
/** The shares of the width, before the bands take the rest. */
const COLUMNS = [0.27, 0.11, 0.12, 0.13, 0.11];

const dollars = (amount: number | null | undefined) =>
  typeof amount === 'number' ? aboutDollars(amount) : '–';

export function raceSlide({ decision, trial }: Results, width: number): Slide | null {
  if (!decision.race || !trial?.race) return null;
  const race = namedRace(decision, trial.race);
  const { options } = race;
  const { cost, winner } = raceAnswer(race);
  const sheet = new SlideSheet(width, 'Our trial: what a task costs, with its failures');
  const key = sentences(
    `Each took the same tasks from our own history, and a failure counts as ${setDollars(race.failureCost)}.`,
    `A saving is against ${options[0]?.name ?? ''}, on the tasks that both ran, less a little for chance; a bar across the line is a tie.`,
    cost,
  );
  sheet.say('foot', 90, [slideWords(key, { colour: 'muted' })]);

  const figure = (text: string, bold = false) => slideCell(text, { size: 20, bold }, 'right');
  const cellsOf = ({ name, attempts, stopped, means, versusToday }: RaceOption) => [
    {
      paragraphs: [
        slideWords(name, { bold: true, size: 20 }),
        slideWords(`${stopped ? 'stopped after ' : ''}${formatCount(attempts)} tries`, { colour: 'muted' }),
      ],
    },
    figure(means ? rateWords(means.passRate) : '–'),
    figure(dollars(means?.cost)),
    figure(dollars(means?.allIn), true),
    figure(versusToday ? signedDollars(versusToday.saving.mean) : '', true),
    slideCell(''),
  ];
  const widths = COLUMNS.map((share) => share * sheet.room.width);
  const height = Math.min(sheet.room.height - AXIS_HEIGHT, HEAD_HEIGHT + TALLEST_ROW * options.length);
  const heads = ['Passed', 'Price a try', 'With failures', 'Saving a task'].map((text) =>
    slideHead(text, 'right'),
  );
  const boxOf = sheet.table(
    { ...sheet.room, height },
    [...widths, widths.reduce((left, each) => left - each, sheet.room.width)],
    { height: HEAD_HEIGHT, cells: [slideHead('Option'), ...heads, slideHead('')] },
    options.map((option) => ({ picked: option.name === winner, cells: cellsOf(option) })),
  );
  const savings = options.flatMap(({ versusToday }) => versusToday?.saving ?? []);
  const axis = axisOver([0, ...savings.flatMap(({ low, high }) => [low, high])], signedDollars);
  for (const [row, { name, versusToday }] of options.entries()) {
    const box = boxOf(row, COLUMNS.length);
    drawRule(sheet, box, axis, 0);
    if (versusToday) drawBand(sheet, box, axis, versusToday.saving.mean, versusToday.saving, name === winner);
  }
  drawAxis(sheet, boxOf(options.length - 1, COLUMNS.length), axis);
  return sheet.done();
}
