import { capitalise, formatDollars, listOf } from '../../core/base';
import type { Standing } from '../../core/findings/standing';
import { costedBoards, countsSuccesses, isPriced, runAlike } from '../../core/method/cost/cost';
import {
  costHeadline,
  costLede,
  type CostQuestion,
  ESCALATION_ASSUMPTION,
  escalationWords,
  FAILURES_NOTICED,
  priorWords,
  rowNamer,
  sourceWords,
} from '../../core/words/cost';
import { formatBand, formatScore } from '../../core/words/scores';
import type { WordedCostedBoard } from '../../core/words/worded-board';
import type { Results } from '../results/results';
import { type Block, blocks, type Section, text } from './blocks';
import { byInterest, costChart } from './cost-chart';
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
