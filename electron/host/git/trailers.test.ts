import { afterAll, expect, test } from 'vitest';
import { gitRepo, lines, removeTempFolders } from '../../../testing/git-repo';
import { scanRepository } from '../scan';
import { modelsCredited } from './trailers';

afterAll(removeTempFolders);

test.each([
  ['Co-Authored-By: Claude Opus 5 <noreply@anthropic.com>', 'Claude Opus 5'],
  ['Co-authored-by: Claude Opus 4.7 (1M context) <noreply@anthropic.com>', 'Claude Opus 4.7'],
  ['Co-authored-by: aider (anthropic/claude-sonnet-4-20250514) <aider@aider.chat>', 'Claude Sonnet 4'],
  ['Co-authored-by: aider (gemini/gemini-2.5-pro) <aider@aider.chat>', 'Gemini 2.5 Pro'],
  ['Assisted-by: Claude:claude-opus-4-6 coccinelle sparse', 'Claude Opus 4.6'],
  ['Assisted-by: Codex:gpt-5.5 sparse', 'GPT-5.5'],
  ['Assisted-by: GPT-6.2 Sol via Codex', 'GPT-6.2 Sol'],
  ['Generated-by: Claude Code (Opus 5.5)', 'Claude Opus 5.5'],
  ['AI-Model: Kimi K3\r', 'Kimi K3'],
])('%s names %s', (trailer, model) => {
  expect(modelsCredited(`Fix\n\n${trailer}\n${trailer}\n`)).toEqual([model]);
});

test.each([
  'Co-authored-by: Claude <noreply@anthropic.com>',
  'Co-authored-by: Claude Martin <gpt-5@example.com>',
  'Co-authored-by: kimi2 <kimi@example.com>',
  'Co-authored-by: gemini-1987 <g@example.com>',
  'Add support for Claude Opus 5',
])('%s names no model', (line) => {
  expect(modelsCredited(`Fix\n\n${line}`)).toEqual([]);
});

let edits = 0;
const by = (model, more = {}) => ({
  files: { 'a.py': lines(2, edits++) },
  message: `Fix\n\nCo-authored-by: Test Author <author@example.com>\nCo-authored-by: ${model} <noreply@example.com>`,
  ...more,
});
const scanOf = (commits) => scanRepository(gitRepo(commits, { checkout: false }));

test('a scan keeps the commonest recent model, from merged branches too, and no person', async () => {
  const scan = await scanOf([
    ...[1, 2, 3].map(() => by('Claude Opus 4.5')),
    by('Claude Opus 5', { branch: 'topic', date: '2025-06-01T10:00:00Z' }),
    by('claude-opus-5', { branch: 'topic' }),
    { merge: 'topic', files: { 'a.py': lines(3) } },
    by('GPT-5.5'),
  ]);
  expect(scan.model).toEqual({ name: 'Claude Opus 5', commits: 2, lastOn: '2025-06-01' });
  expect(JSON.stringify(scan)).not.toMatch(/Test Author|example\.com/);
});

test('of two as common, the later counts; with none, the scan has no model', async () => {
  expect((await scanOf([by('Claude Opus 5'), by('GPT-5.5')])).model.name).toBe('GPT-5.5');
  expect(await scanOf([by('Claude'), by('Claude')])).not.toHaveProperty('model');
});
