import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addFromLibrary } from '../../report/edits/library';
import { nameModels, setModelInUse } from '../../report/edits/lineup';
import { readShippedBoard } from '../../report/file/library';
import { newReport } from '../../report/model/report';
import { resultsOf } from '../../report/results/results-of';

const boards = ['deepswe', 'terminal-bench-4.1'].map((id) =>
  readShippedBoard(readFileSync(`assets/library/boards/${id}.json`, 'utf8')),
);
const report = addFromLibrary(newReport('2026-12-25'), boards);
const newerThan = (today, ...named) =>
  resultsOf(setModelInUse(nameModels(report, named), today)).decision.newer?.models ?? [];

test('a model from early September is not newer than a list with one from the 22nd', () => {
  expect(newerThan('Claude Opus 5', 'GPT-5.6 Sol', 'Claude Opus 5.5')).not.toContain('GPT-6 Astra');
});

test('nothing is newer than an option whose age no board gives', () => {
  expect(newerThan('Claude Opus 5', 'GPT-5.6 Sol')).not.toEqual([]);
  expect(newerThan('Claude Opus 5', 'GPT-5.6 Sol', 'Claude Opus 5.6')).toEqual([]);
});
