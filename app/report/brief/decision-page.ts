import { formatDay, sentences } from '../../core/base';
import { hasTrialColumn } from '../../core/decision/own-trial';
import type { Decision, LeadGrade, OptionResult } from '../../core/findings/decision';
import { contextOf } from '../../core/method/rule/context';
import type { Costing } from '../../core/model/costing';
import { displayName } from '../../core/names';
import { likelyRange } from '../../trial/words/forecast';
import { standingInRace } from '../recommendation/race';
import type { Recommendation } from '../recommendation/recommendation';
import { standingInTrial } from '../recommendation/standings';
import type { Results } from '../results/results';
import type { SavedReport } from '../results/saved';
import { billAxis, type BillAxis, billHead, billKey, billOf, type PageBill } from './decision-bills';
import { cellOf, columnOf, type PageCell, type PageColumn } from './decision-columns';
import { lastDecidedLine } from './record-section';

export type { PageAxis, PageCell, PageColumn } from './decision-columns';

export interface PageLine extends PageBill {
  /** The option's name in the decision. */
  option: string;
  /** "Claude Opus 5" over "high · in use today". The effort is only ever one that the user stated. */
  name: string;
  detail: string;
  /** An entrant, an option on the shortlist, or today's where it is kept. */
  picked: boolean;
  /** Its lead: "Leans better" over "worth a trial". Both may be empty. */
  standing: string;
  note: string;
  grade: LeadGrade | null;
  cells: (PageCell | null)[];
}

/** The one page that answers, in words and figures. The screen, the memo, the talk and the terminal all draw it. */
export interface DecisionPage extends Pick<
  Recommendation,
  'label' | 'title' | 'paragraph' | 'ask' | 'stakes' | 'assumptions' | 'cards' | 'newer'
> {
  /** "vite and caddy · as of 25 Dec 2026 · newest board 19 Nov 2026". */
  byline: string;
  /** What the team last decided, where the title does not say it. */
  lastDecided: string | null;
  /** "$400 to $650", where a trial is offered and its cost is known. */
  trialCost: string | null;
  /** Whether there is any score or bill to draw. */
  hasChart: boolean;
  columns: PageColumn[];
  lines: PageLine[];
  bills: BillAxis;
  /** The headings of the leads and the bills, each over its small print. */
  leadHead: [string, string];
  billHead: [string, string];
  /** How to read the chart, and where the bills come from. */
  key: string;
}

const TRIAL_GRADES = { ahead: 'better', tie: 'level', behind: 'worse' } as const;

/** The team's own trial outranks the boards, whichever way they lean. */
function gradeOf(option: OptionResult, { decision, trial }: Results): LeadGrade | null {
  const raced = standingInRace(decision, trial?.race, option);
  if (raced) return raced.grade;
  const { name, lead } = option;
  const { action, challenger, refuted } = decision;
  if (action === 'switch' && name === challenger) return 'better';
  if (refuted.includes(name)) return 'worse';
  const measured = standingInTrial(decision, option);
  return measured ? TRIAL_GRADES[measured] : (lead?.grade ?? null);
}

function lineOf(option: OptionResult, results: Results, agent: string | null, costing: Costing): PageLine {
  const { decision, recommendation } = results;
  const { name, cells, bill } = option;
  const isToday = name === decision.today;
  const role = decision.todayIsBaseline ? 'the trial’s baseline' : 'in use today';
  const unseen = option.seenInAgent === false && !isToday && `not seen in ${agent ?? ''}`;
  const { standing = '', note = '' } = recommendation.options.find((each) => each.name === name) ?? {};
  return {
    option: name,
    name: displayName(option.model),
    detail: [
      option.effort,
      option.agent ? `in ${option.agent}` : unseen,
      option.instructions && `with ${option.instructions}`,
      isToday && role,
    ]
      .filter(Boolean)
      .join(' · '),
    picked:
      decision.action === 'keep'
        ? isToday
        : [decision.challenger, ...decision.entrants, ...decision.shortlist].includes(name),
    standing,
    note,
    grade: gradeOf(option, results),
    cells: cells.map((_, at) => cellOf(option, at, results)),
    ...billOf(bill, costing),
  };
}

function leadHead(decision: Decision): [string, string] {
  const boards = decision.columns.filter(({ board, decides }) => board !== null && decides).length;
  const where = boards === 1 ? 'on one board' : boards > 1 && 'across the boards';
  return [
    decision.today ? 'Against today' : 'Standing',
    hasTrialColumn(decision) ? 'by our trial first' : where || '',
  ];
}

function keyOf(results: Results): string {
  const { decision } = results;
  const ties = decision.today ? 'one that touches today’s is a tie' : 'those that touch are ties';
  return sentences(
    decision.columns.length > 0 && `Score bands are 95% intervals; ${ties}.`,
    hasTrialColumn(decision) &&
      (results.trial?.race
        ? 'Our trial goes by what a task costs with its failures instead.'
        : 'Our trial compares task by task instead.'),
    billKey(results),
  );
}

export function decisionPage({ report, results }: Pick<SavedReport, 'report' | 'results'>): DecisionPage {
  const { decision } = results;
  const { label, title, paragraph, ask, stakes, assumptions, cards, newer } = results.recommendation;
  const { work, intent } = contextOf(report);
  const newest = decision.columns
    .flatMap(({ date }) => date ?? [])
    .sort()
    .at(-1);
  const lines = decision.options.map((option) => lineOf(option, results, intent.harness, report.costing));
  const { cost = null, likely } = decision.outlook ?? {};
  return {
    byline: [work?.name, `as of ${formatDay(report.asOf)}`, newest && `newest board ${formatDay(newest)}`]
      .filter(Boolean)
      .join(' · '),
    lastDecided: lastDecidedLine(report, title),
    label,
    title,
    paragraph,
    ask,
    stakes,
    assumptions,
    trialCost: cost === null ? null : likelyRange(likely ?? { low: cost, high: cost }),
    hasChart: decision.columns.length > 0 || lines.filter(({ hasBill }) => hasBill).length > 1,
    columns: decision.columns.map((column, at) => columnOf(column, at, results)),
    lines,
    bills: billAxis(decision),
    leadHead: leadHead(decision),
    billHead: billHead(decision, report.costing),
    key: keyOf(results),
    cards,
    newer,
  };
}
