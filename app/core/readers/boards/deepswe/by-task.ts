// DeepSWE's three files of results by task.
import { z } from 'zod';
import { groupBy, isFields, plural } from '../../../base';
import type { Row } from '../../../model/board';
import type { ParsedFile } from '../../../tables';
import {
  dayOfStamp,
  inLayout,
  listsRecords,
  Share,
  StatedAmount,
  StatedCount,
  StatedText,
} from '../../draft/layout';
import { noteIf } from '../../draft/notes';
import { meanKnown, tallyAttempts, type TaskTallies } from '../../draft/task-results';
import { deepSweKey, type DeepSweSetup, deepSweVersionIn } from './board';

export interface DeepSweResults {
  version: string | undefined;
  date: string | null;
  notes: string[];
  setups: { setup: DeepSweSetup; tallies: TaskTallies; tokensPerTask?: Row['tokensPerTask'] }[];
}

const Setup = z.object({ model: z.string(), reasoning_effort: StatedText, harness: StatedText });

const bySetup = <Item extends DeepSweSetup>(items: Item[]) =>
  [...groupBy(items, deepSweKey).values()].flatMap((own) => own.slice(0, 1).map((setup) => ({ setup, own })));

const Cell = Setup.extend({ task: z.string(), n_passed: StatedCount, n_attempted: StatedCount });
const Heatmap = z.object({ cells: z.array(Cell.refine((cell) => cell.n_passed <= cell.n_attempted)) });

function heatmap({ name, data }: ParsedFile): DeepSweResults {
  const cells = inLayout(name, Heatmap, data).cells.filter((cell) => cell.n_attempted > 0);
  return {
    version: deepSweVersionIn(name),
    date: null,
    notes: ['This grid gives no costs or dates, and may lag behind the publisher’s board.'],
    setups: bySetup(cells).map(({ setup, own }) => ({
      setup,
      tallies: new Map(
        own.map((cell) => [cell.task, { passed: cell.n_passed, attempts: cell.n_attempted, cost: null }]),
      ),
    })),
  };
}

const Trials = z.object({
  rows: z.array(
    Setup.extend({
      task_name: z.string(),
      source: StatedText,
      passed: z.boolean().nullable(),
      included_in_score: z.boolean(),
      cost_usd: StatedAmount,
    }),
  ),
});

function trials({ name, data }: ParsedFile): DeepSweResults {
  const { rows } = inLayout(name, Trials, data);
  const scored = rows.filter((row) => row.source === 'deep-swe' && row.included_in_score);
  const others = rows.length - scored.length;
  return {
    version: deepSweVersionIn(name),
    date: null,
    notes: noteIf(
      others > 0,
      `Left out: ${plural(others, 'attempt')} that the publisher does not score, or made on other benchmarks.`,
    ),
    setups: bySetup(scored).map(({ setup, own }) => ({
      setup,
      tallies: tallyAttempts(
        own.map((row) => ({ task: row.task_name, passed: !!row.passed, cost: row.cost_usd })),
      ),
    })),
  };
}

const Averages = Setup.extend({
  trials: StatedCount,
  pass_rate: Share,
  avg_cost_usd: StatedAmount,
  avg_input_tokens: StatedAmount,
  avg_cache_tokens: StatedAmount,
  avg_output_tokens: StatedAmount,
});
const Digest = z.object({
  version: z.string(),
  synced_at: StatedText,
  tasks: z.record(z.string(), z.object({ configurations: z.array(Averages) })),
});

function tokensOf(tasks: z.infer<typeof Averages>[]): Row['tokensPerTask'] {
  const input = meanKnown(tasks.map((task) => task.avg_input_tokens));
  const output = meanKnown(tasks.map((task) => task.avg_output_tokens));
  const cached = meanKnown(tasks.map((task) => task.avg_cache_tokens));
  return input && output ? { input, output, ...(cached !== null && { cached }) } : null;
}

function digest({ name, data }: ParsedFile): DeepSweResults {
  const { version, synced_at, tasks } = inLayout(name, Digest, data);
  const all = Object.entries(tasks).flatMap(([task, { configurations }]) =>
    configurations.filter((each) => each.trials > 0).map((each) => ({ ...each, task })),
  );
  return {
    version: deepSweVersionIn(version),
    date: dayOfStamp(synced_at),
    notes: [
      'Second-hand: a third party’s digest. It counts as failures the errors that the publisher leaves out, so its scores can be lower than the board’s.',
    ],
    setups: bySetup(all).map(({ setup, own }) => ({
      setup,
      tokensPerTask: tokensOf(own),
      tallies: new Map(
        own.map(({ task, trials: attempts, pass_rate: rate, avg_cost_usd: cost }) => [
          task,
          { passed: Math.round(rate * attempts), attempts, cost: cost ?? null },
        ]),
      ),
    })),
  };
}

export function deepSweResults(file: ParsedFile): DeepSweResults | null {
  if (!isFields(file.data)) return null;
  const { cells, rows, scope, source, tasks } = file.data;
  const namesIt = [scope, source].some((text) => typeof text === 'string' && /deep-?swe/i.test(text));
  if (namesIt && listsRecords(cells, 'task', 'n_passed', 'n_attempted')) return heatmap(file);
  if (namesIt && isFields(tasks) && listsRecords(Object.values(tasks), 'configurations')) return digest(file);
  return listsRecords(rows, 'task_name', 'included_in_score', 'source') ? trials(file) : null;
}
