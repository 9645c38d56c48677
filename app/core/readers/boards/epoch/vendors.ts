// Epoch's copies of the boards that makers of coding agents publish.
import { groupBy, listOf } from '../../../base';
import { readTexts } from '../../../tables';
import type { DraftRow } from '../../draft/draft';
import { RUBRIC } from '../../draft/notes';
import type { Mapping } from '../../mapping/mapping';
import { statedEffort } from '../agents/names';
import { COLUMNS, mentions, MODEL, takeEffort, UNDATED } from './shared';

export const EPOCH_FRONTIERCODE: Mapping = {
  identifiedBy: [MODEL, 'Main score', 'Name'],
  when: (context) => mentions(context, /frontier.?code/i),
  columns: { ...COLUMNS, name: 'Name', score: 'Main score', harness: 'Harness' },
  unit: 'signed-fraction',
  board: { name: 'FrontierCode (Epoch)', benchmark: 'frontiercode' },
  amend: ({ column }) => {
    const efforts = readTexts(column('Reasoning effort'));
    return (draft, at) => {
      takeEffort(draft);
      // Epoch's suffix names a model in its own list, and may not be the effort of this run.
      if (efforts[at]) draft.row.effort = statedEffort(efforts[at]);
    };
  },
  notes: (_, rows) => {
    fillInRepeats(rows);
    return [RUBRIC, UNDATED];
  },
};

/** A result may be listed again without its model. Once filled in, it is the same row, and is shown once. */
function fillInRepeats(drafts: DraftRow[]): void {
  const rows = drafts.map(({ row }) => row);
  const results = groupBy(rows, (row) => JSON.stringify([row.name, row.harness, row.effort, row.score]));
  for (const same of results.values()) {
    const full = same.find(({ model }) => model !== null);
    for (const row of same.filter(({ model }) => model === null))
      Object.assign(row, { model: full?.model ?? row.name, released: full?.released ?? row.released });
  }
}

/** Rows that share a rank but not a score were ranked on different lists. */
function sharedRanks(rows: DraftRow[]): string[] {
  return [...groupBy(rows, ({ rank }) => rank?.best)].flatMap(([rank, same]) =>
    rank !== undefined && new Set(same.map(({ row }) => row.score)).size > 1 ? [String(rank)] : [],
  );
}

export const EPOCH_CURSORBENCH: Mapping = {
  identifiedBy: [MODEL, 'Score'],
  when: (context) => mentions(context, /cursor.?bench/i),
  columns: { ...COLUMNS, name: 'Name', score: 'Score', costPerTask: 'Cost per task' },
  unit: 'fraction',
  board: { name: 'CursorBench (Epoch)', benchmark: 'cursorbench' },
  amend: () => takeEffort,
  notes: (_, rows) => {
    const shared = sharedRanks(rows).sort((a, b) => Number(a) - Number(b));
    // Each rank is from the day on which its row was copied, so the ranks cannot check the scores.
    for (const row of rows) row.rank = undefined;
    const mixed = `The table mixes copies of the board without saying so: different scores share the ranks ${listOf(shared, 6)}. They may be of different versions, whose scores cannot be compared.`;
    return [...(shared.length > 0 ? [mixed] : []), UNDATED];
  },
};
