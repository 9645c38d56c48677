import { listOf, pick, plural } from '../../app/core/base';
import { valueOf } from '../../app/core/catalog';
import { bandOf } from '../../app/core/method/rule/band';
import { fillBoard } from '../../app/core/method/rule/filled-board';
import type { ImportedBoards } from '../../app/core/model/board';
import { type BoardEntry, newEntry } from '../../app/core/model/board-entry';
import { dataNoteSentence } from '../../app/core/words/board-notes';
import { INSTRUMENT_WORDS } from '../../app/core/words/board-terms';
import { boardNotes } from '../../app/core/words/doubts';
import { formatBand, formatScore } from '../../app/core/words/scores';
import { type Block, heading } from '../../app/report/brief/blocks';
import { type ReadFlags, roleFlag } from '../terminal/read-flags';
import { loadSources, openQuestion } from '../terminal/sources';
import { print, printBlocks, printJson, warn } from '../terminal/terminal';

export type BoardsFlags = ReadFlags & { json?: boolean };

function contentsOf(entry: BoardEntry) {
  const { rows, scale, bandRules, notes } = fillBoard(entry);
  return {
    ...pick(entry.board, 'name', 'benchmark'),
    instrument: valueOf(entry.facts.instrument),
    ...scale,
    rows: rows.map((row) => {
      const { low = null, high = null } = bandOf(row, bandRules) ?? {};
      return {
        ...pick(row, 'name', 'score'),
        low,
        high,
        firstTry: row.firstTry?.score ?? null,
        ...pick(
          row,
          'model',
          'tasks',
          'harness',
          'attempts',
          'verified',
          'openWeights',
          'date',
          'costPerTask',
        ),
      };
    }),
    notes: [...boardNotes(entry.board), ...notes.map(dataNoteSentence)],
  };
}

function boardBlocks(board: ReturnType<typeof contentsOf>): Block[] {
  const retried = board.rows.some(({ firstTry }) => firstTry !== null);
  const rows = board.rows.map(({ name, score, low, high, firstTry }) => [
    name,
    formatScore(score, board),
    formatBand(low === null || high === null ? null : { low, high }, board),
    ...(retried ? [formatScore(firstTry, board)] : []),
  ]);
  const kind = board.instrument ? INSTRUMENT_WORDS[board.instrument] : 'not identified';
  const head = ['Name', board.label, '95% band', ...(retried ? ['First try'] : [])];
  return [
    heading(`${board.name} · ${plural(rows.length, 'row')} · ${kind}`),
    { type: 'table', head, rows, numeric: [1, 2, 3] },
  ];
}

/** Says how the source was read, for each choice that a flag can change. */
function readingOf({ table, window, source }: ImportedBoards): string[] {
  const lines: string[] = [];
  if (table) {
    const columns = Object.entries(table.columns).map(([role, title = '']) => `${roleFlag(role)}="${title}"`);
    lines.push(
      `Columns read from ${source.name}: ${columns.join(', ')}. Change one with --column ROLE=TITLE.`,
    );
    if (table.written?.swap) lines.push('Each column is read as a model. If each row is one, add --no-swap.');
    if (table.tables.length > 1)
      lines.push(
        table.withOthers
          ? `Those are the columns of table ${table.table} of ${table.tables.length}. Read one table alone with --table N.`
          : `This is table ${table.table} of ${table.tables.length}. Choose another with --table N.`,
      );
  }
  if (window)
    lines.push(
      `Tasks from ${window.from} to ${window.to} count; the file covers ${window.earliest} to ${window.latest}. Choose with --from and --to.`,
    );
  return lines;
}

export async function runBoards(sources: string[], flags: BoardsFlags): Promise<void> {
  const loaded = (await loadSources(sources, 'all', flags)).map((set) => ({
    set,
    boards: set.boards.map((board) => contentsOf(newEntry('', board, set.source))),
  }));
  if (flags.json) printJson({ boards: loaded.flatMap(({ boards }) => boards) });
  for (const { set, boards } of loaded) {
    const question = openQuestion(set);
    if (question) warn(`Note on ${question.message}`);
    if (flags.json) continue;
    const namesWith = (note: string) =>
      boards.filter(({ notes }) => notes.includes(note)).map(({ name }) => name);
    for (const board of boards) {
      await printBlocks(boardBlocks(board));
      print(['']);
      for (const note of board.notes)
        if (namesWith(note).length === 1) warn(`Note on ${board.name}: ${note}`);
    }
    for (const note of new Set(boards.flatMap(({ notes }) => notes))) {
      const names = namesWith(note);
      if (names.length > 1)
        warn(`Note on ${names.length === boards.length ? set.source.name : listOf(names, 3)}: ${note}`);
    }
    for (const line of readingOf(set)) print([line]);
  }
}
