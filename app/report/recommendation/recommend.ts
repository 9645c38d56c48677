import { groupBy, listOf, plural, sentences, verb } from '../../core/base';
import { hasTrialColumn } from '../../core/decision/own-trial';
import type { Decision, EvidenceColumn, OptionCell, Uncounted } from '../../core/findings/decision';
import { libraryBoardsWith } from '../../core/method/rule/known-models';
import { listPricesOf } from '../../core/method/rule/list-prices';
import { displayName } from '../../core/names';
import { lookalikeSentence } from '../../core/words/board-verdict';
import { decisionCards } from './cards';
import { decisionLede, decisionTitle, LABELS } from './lede';
import { raceHeadline } from './race';
import { cardSentence, type Recommendation } from './recommendation';
import { askOf, stakesOf } from './stakes';
import { optionStandings } from './standings';
import { trialQualifiers } from './trial-caveats';
import { type DecisionView, isSettled, shortName } from './view';

const UNCOUNTED: Record<Uncounted, (boards: string[], today: string | null) => string> = {
  'not-coding': (boards) => `${verb(boards, 'does', 'do')} not measure coding`,
  'lacks-options': (boards, today) =>
    today
      ? `${verb(boards, 'does', 'do')} not set today’s option against another`
      : `${verb(boards, 'has', 'have')} fewer than two of the options`,
  'no-bands': (boards) => `${verb(boards, 'has', 'have')} no bands to trust`,
  'run-differently': () => 'ran the options with different attempts, tasks or efforts',
  'same-source': (boards) => `${verb(boards, 'comes', 'come')} from the same source as a board that is shown`,
  'same-tasks': (boards) => `${verb(boards, 'shares its', 'share their')} tasks with a board that counts`,
};

/** One line for all the boards that do not count; null if every board does. */
export function uncountedSentence({ uncounted, options, today }: Decision): string | null {
  if (options.length === 0) return null;
  const clauses = [...groupBy(uncounted, ({ why }) => why)].map(([why, own]) => {
    const names = own.map(({ board }) => board);
    return `${listOf(names)} ${UNCOUNTED[why](names, today)}`;
  });
  return clauses.length > 0 ? `Not counted: ${clauses.join('; ')}.` : null;
}

function newerSentence({ newer, suggested }: Decision): string | null {
  if (!newer) return null;
  const { board, models, agent, tied } = newer;
  const does = tied ? verb(models, 'ties for first', 'tie for first') : 'leads';
  return `Newer than ${suggested ? 'these' : 'our list'}: ${listOf(models.map(displayName))} ${does} on ${board}${agent ? `, in ${agent}` : ''}.`;
}

/** What the answer assumes, which the user can put right. */
function assumptions({ decision, report }: DecisionView): string[] {
  const { suggested, unlisted, effortsToAsk, today } = decision;
  // A model that the library knows is spelt right, and only lacks a board with the others.
  const ran = (model: string) =>
    hasTrialColumn(decision) && decision.options.some((option) => option.model === model && option.cells[0]);
  const unknown = unlisted.filter(
    ({ model }) => !ran(model) && !listPricesOf(report)(model) && libraryBoardsWith(model).length === 0,
  );
  const strangers = unknown.filter(({ others }) => others.length === 0).map(({ model }) => model);
  return [
    suggested &&
      `No options were named, so these are the leaders of ${suggested.board}${suggested.alsoTied > 0 ? `; ${plural(suggested.alsoTied, 'more ties', 'more tie')} with them` : ''}.`,
    effortsToAsk.length > 0 &&
      !isSettled(decision) &&
      `No effort was given for ${shortName(decision, today)}, so its best row on each board is used. That moves its score and every bill.`,
    lookalikeSentence(
      unknown.filter(({ others }) => others.length > 0),
      'we',
    ),
    strangers.length > 0 &&
      `No board or price list here has ${listOf(strangers, 6, 'or')}: check the spelling, or add a newer board.`,
  ].filter((line) => typeof line === 'string');
}

/** What one counted board says of the options. */
function boardFinding(decision: Decision, { name, carriesOver }: EvidenceColumn, at: number): string {
  const clause = (holds: (cell: OptionCell) => boolean, one: string, many: string) => {
    const names = decision.options
      .filter(({ cells }) => cells[at] && holds(cells[at]))
      .map((option) => shortName(decision, option.name));
    return names.length > 0 ? [`${listOf(names, 4)} ${verb(names, one, many)}`] : [];
  };
  const clauses = decision.today
    ? [
        ...clause(({ relation }) => relation === 'ahead', 'is ahead', 'are ahead'),
        ...clause(({ relation }) => relation === 'tie', 'ties with it', 'tie with it'),
        ...clause(({ relation }) => relation === 'behind', 'trails', 'trail'),
      ]
    : [
        ...clause(({ band, trails }) => !!band && !trails, 'leads', 'tie for first'),
        ...clause(({ trails }) => trails, 'is behind', 'are behind'),
      ];
  const against = decision.today ? `Against ${shortName(decision, decision.today)}: ` : '';
  return `${name} ${carriesOver ? 'carries over' : 'is a prior'}. ${against}${clauses.join('; ') || 'no other option was run alike'}.`;
}

/** The decision in words. */
export function recommend(view: DecisionView): Recommendation {
  const { decision } = view;
  const cards = decisionCards(view);
  return {
    ...(raceHeadline(view) ?? {
      label: LABELS[decision.action],
      title: decisionTitle(view),
      paragraph: decisionLede(view),
    }),
    ask: askOf(view),
    stakes: stakesOf(view),
    options: optionStandings(view),
    assumptions: [...trialQualifiers(view), ...assumptions(view)],
    cards,
    newer: newerSentence(decision),
    findings: [
      ...decision.columns.flatMap((column, at) =>
        column.board === null ? [] : boardFinding(decision, column, at),
      ),
      ...[uncountedSentence(decision)].filter((line) => line !== null),
    ],
    nextSteps: cards
      .filter(({ id }) => id === 'settle' || id === 'next')
      .map((card) => sentences(cardSentence(card), card.note)),
  };
}
