import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { hasSharedData, sharedBytes } from '../../../testing/shared-data';
import { sizeBinOf } from '../base';
import { findBenchmark } from './catalog';
import { valueOf } from './model';

function readTasks(table) {
  const text = new TextDecoder().decode(sharedBytes(`shapes/${table}-tasks.csv`));
  return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
}

function median(numbers) {
  const sorted = [...numbers].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

describe.skipIf(!hasSharedData)('the catalog against the real tasks', () => {
  it.each([
    ['swe-bench-verified', 'swe-bench-verified'],
    ['swe-bench-bash-only', 'swe-bench-verified'],
    ['swe-bench-lite', 'swe-bench-lite'],
    ['swe-bench-multilingual', 'swe-bench-multilingual'],
    ['swe-bench-multimodal-2026-08', 'swe-bench-multimodal'],
    ['swe-bench-pro', 'swe-bench-pro'],
    ['aider-polyglot', 'aider-polyglot'],
  ])('%s has the count, languages, sizes and median of its tasks', (id, table) => {
    const tasks = readTasks(table);
    const lines = tasks.map((task) => Number(task.lines_added) + Number(task.lines_deleted));
    const languages = {};
    for (const { language } of tasks) if (language) languages[language] = (languages[language] ?? 0) + 1;

    const benchmark = findBenchmark(id);
    expect(valueOf(benchmark.tasks)).toBe(tasks.length);
    expect(valueOf(benchmark.languages)).toEqual(languages);
    expect(valueOf(benchmark.sizes)).toEqual(
      [0, 1, 2, 3].map((bin) => lines.filter((count) => sizeBinOf(count) === bin).length),
    );
    expect(valueOf(benchmark.medianLines)).toBe(median(lines));
  });
});
