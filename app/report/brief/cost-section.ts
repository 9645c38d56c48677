import { capitalise, formatDollars, listOf, roughDollars, sentences } from '../../core/base';
import type { BreakEven } from '../../core/findings/decision';
import type { Standing } from '../../core/findings/standing';
import { costedBoards, countsSuccesses, isPriced, runAlike } from '../../core/method/cost/cost';
import { displayName } from '../../core/names';
import {
  costHeadline,
  costLede,
  type CostQuestion,
  ESCALATION_ASSUMPTION,
  escalationWords,
  FAILURES_NOTICED,
  ownDollars,
  priorWords,
  rowNamer,
  sourceWords,
} from '../../core/words/cost';
import { formatBand, formatScore } from '../../core/words/scores';
import type { WordedCostedBoard } from '../../core/words/worded-board';
import { priceSourcesOf, pricesWords } from '../recommendation/cards';
import type { Results } from '../results/results';
import { type Block, blocks, type Section, text } from './blocks';
import { byInterest, costChart } from './cost-chart';
import type { DecisionPage } from './decision-page';
import { overallChart } from './overall-chart';
import { type Column, figuresTable, type TextTable } from './text-table';

const TABLE_ROWS = 200;

const dollars = (amount: number | null | undefined) =>
  amount === 0 ? 'free' : amount ? formatDollars(amount) : '–';

/** The rows of greatest interest, best first. */
function tableOf(costed: WordedCostedBoard, given: (Column<Standing> | false)[]): TextTable {
  const columns = given.filter((column) => column !== false);
  const kept = new Set<Standing>(byInterest(costed).slice(0, TABLE_ROWS));
  const name = rowNamer(costed.board);
  const rows = costed.board.rows.filter((row) => kept.has(row));
  return figuresTable(rows, (row) => (row.current ? `${name(row)} · in use today` : name(row)), columns);
}

export function chartBlocks(costed: WordedCostedBoard): Block[] {
  const { board } = costed;
  const chart = costChart(costed);
  const names = (rows: Standing[]) =>
    listOf(
      rows.map((row) => `${row.name} (${formatScore(row.score, board.scale)})`),
      6,
    );
  const unknown = board.rows.filter((row) => !isPriced(row));
  const free = board.rows.filter((row) => row.costPerTask === 0);
  const columns: (Column<Standing> | false)[] = [
    [capitalise(board.scale.label), (row) => formatScore(row.score, board.scale)],
    ['95% band', (row) => formatBand(row.band, board.scale)],
    ['Per task', (row) => dollars(row.costPerTask)],
    countsSuccesses(board) && ['Per success', (row) => dollars(row.costPerSuccess)],
    ['All its tasks', ({ tasks, costPerTask }) => dollars(tasks && (costPerTask ?? 0) * tasks)],
    runAlike(board) && ['On the frontier', (row) => (row.onFrontier ? 'yes' : 'no')],
  ];
  return blocks(
    chart ? { type: 'points', chart, table: tableOf(costed, columns) } : text(sourceWords(costed), 'muted'),
    free.length > 0 && text(`Called free, so off the log axis: ${names(free)}.`, 'muted'),
    unknown.length > 0 &&
      text(
        `Not drawn, because the cost${unknown.some((row) => row.score === null) ? ' or the score' : ''} is unknown: ${names(unknown)}.`,
        'muted',
      ),
  );
}

export const ESCALATION_TITLE = 'Cheap first, then escalate';

export const escalationBlocks = ({ board, cost: { escalation } }: WordedCostedBoard): Block[] =>
  escalation ? [text(escalationWords(board, escalation)), text(ESCALATION_ASSUMPTION, 'caution')] : [];

/** Every board with its costs. The one that the decision's bills come from is first. */
export function billingBoardFirst({ boards, costs, decision }: Results): WordedCostedBoard[] {
  const [first] = decision.options.flatMap(({ bill }) => bill.sources.flatMap(({ board }) => board ?? []));
  return costedBoards(boards, costs).sort(
    (a, b) => Number(b.board.id === first) - Number(a.board.id === first),
  );
}

export function costQuestion({ decision }: Results, board: string, failureCost: number | null): CostQuestion {
  const lead = decision.challenger ?? decision.today ?? decision.shortlist[0];
  const at = decision.columns.findIndex((column) => column.board === board);
  return { failureCost, picked: decision.options.find(({ name }) => name === lead)?.cells[at]?.row ?? null };
}

/** The bills are the decision's, so this gives only what lies behind them. */
export function costSection(results: Results, failureCost: number | null = null): Section | false {
  const [costed] = billingBoardFirst(results);
  if (!costed || costed.cost.bills.length === 0) return false;
  const question = costQuestion(results, costed.board.id, failureCost);
  const overall = overallChart(costed, failureCost);
  const [lede, prior] = [costLede(costed, question), priorWords(costed)];
  return {
    topic: `Cost on ${costed.board.name}`,
    title: costHeadline(costed, question),
    blocks: blocks(
      lede !== '' && text(lede, 'lead'),
      prior && text(prior, 'caution'),
      overall !== null && { type: 'table', ...overall.table },
      overall !== null && text(FAILURES_NOTICED, 'muted'),
      ...chartBlocks(costed),
      costed.cost.escalation && { type: 'heading', text: ESCALATION_TITLE },
      ...(costed.cost.escalation ? escalationBlocks(costed) : []),
    ),
  };
}

/** The decision's own bills, by themselves. */
export const billTable = ({ lines, billHead }: DecisionPage): TextTable => ({
  head: ['Option', 'Basis', billHead.join(' ')],
  rows: lines.map(({ name, detail, bill, billNote }) => [
    detail ? `${name}, ${detail}` : name,
    billNote,
    bill,
  ]),
  numeric: [2],
});

/** Where the bills' prices come from, with any change that the user made to them. */
export function billSources({ decision, boards }: Results): string {
  const columns = priceSourcesOf(decision);
  return sentences(
    columns.length > 0 && `From ${listOf(columns.map((column) => pricesWords(column, boards)))}.`,
    ...new Set(columns.map(({ board }) => boards.find(({ id }) => id === board)?.pricing)),
  );
}

/** Each pair where the dearer option scores higher, those with the decision's pick first. */
export function breakEvenTable({ decision }: Results, failureCost: number | null): TextTable {
  const lead = decision.challenger ?? decision.today ?? decision.shortlist[0];
  const hasLead = ({ dearer, cheaper }: BreakEven) => Number(dearer === lead || cheaper === lead);
  const nameIn = (name: string, column: number) => {
    const option = decision.options.find((each) => each.name === name);
    const cell = option?.cells[column];
    const parts = [cell?.otherEffort ?? option?.effort, cell?.otherAgent ?? option?.agent];
    return [displayName(option?.model ?? name), ...parts].filter(Boolean).join(', ');
  };
  return {
    head: [
      'Costlier',
      'Cheaper',
      'What the extra buys',
      'Pays if a failure costs',
      ...(failureCost === null ? [] : [`At your ${ownDollars(failureCost)}`]),
    ],
    rows: decision.breakEven
      .toSorted((a, b) => hasLead(b) - hasLead(a) || b.failureCost - a.failureCost)
      .map((pair) => [
        nameIn(pair.dearer, pair.column),
        nameIn(pair.cheaper, pair.column),
        `${pair.extraPoints.toFixed(1)} points for ${formatDollars(pair.extraCost)} a task on ${decision.columns[pair.column]?.name ?? ''}${pair.tie ? ', within a tie' : ''}`,
        `over ${roughDollars(pair.failureCost)}`,
        ...(failureCost === null ? [] : [failureCost > pair.failureCost ? 'Pays' : 'Does not']),
      ]),
    numeric: [3, 4],
  };
}
