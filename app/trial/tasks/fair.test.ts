import { describe, expect, test } from 'vitest';
import { NEW_PLAN } from '../plan/plan';
import { isBranchMerge, upkeepIn } from '../plan/upkeep';
import { instructionFor, requestIn, withTimeLimit } from './instruction';
import { scopeOf, tellingIn } from './instruction-files';
import { declarationOf, sharedNames, sharedTexts, testTitles } from './names';
import { proposeTasks, sparesFor, standInFor } from './propose';
import { promptWarnings } from './warnings';

describe('what is no task', () => {
  test.each([
    ["Merge branch '8.1.x'", 'merge'],
    ['Merge `stable` into `main` after the release', 'merge'],
    ['Next', 'merge'],
    ['More linting (#12)', 'style'],
    ['update copyright year', 'style'],
    ['refactor(timing): split the parser', 'refactor'],
    ['Revert "Add coupons"', 'revert'],
    ['Release version 2.1.0', 'release'],
    ['update dev dependencies', 'dependencies'],
    ['Untitled change', 'untitled'],
    ['Format prices with commas', undefined],
    ['Merge two carts into one', undefined],
    ['Revert to the default when the value is empty', undefined],
    ['Add a lint rule for unused labels', undefined],
    ['Update the fee to 2.5 coins', undefined],
    ['Update timeout to 2.5 seconds', undefined],
  ])('"%s" is %s', (title, kind) => expect(upkeepIn(title)).toBe(kind));

  test.each(["Merge branch 'coupons' into 'main'", 'Merge pull request #7 from someone/main'])(
    '"%s" brings one change',
    (subject) => expect(isBranchMerge(subject)).toBe(false),
  );
});

describe('the draw', () => {
  const intent = { leastLines: null, mostLines: null };
  const changes = [2026, 2024, 2022, 2020].flatMap((year) =>
    [1, 2, 3].map((month) => ({
      ...{ repository: 'shop', title: 'Add a coupon', language: 'Go', lines: 5, testFiles: [] },
      ...{ base: '', reference: `${year}-${month}`, landedOn: `${year}-0${month}-01` },
    })),
  );
  const draw = (heldOut, since?) =>
    proposeTasks(changes, { work: null, intent, heldOut, seed: 1, kind: 'trial', since }).tasks;
  const years = (tasks) => [...new Set(tasks.map(({ details }) => details.landedOn.slice(0, 4)))].sort();

  test('reaches back only as far as it must, and never past the day given', () => {
    expect(years(draw(2))).toEqual(['2026']);
    expect(years(draw(5))).toEqual(['2024', '2026']);
    expect(years(draw(40, '2022-01-01'))).toEqual(['2022', '2024', '2026']);
  });

  test('takes the newest stand-in that is left', () => {
    const plan = { ...NEW_PLAN, tasks: draw(2) };
    expect(standInFor(changes[0], sparesFor(changes, plan, intent)).landedOn).toMatch(/^2024/);
    expect(sparesFor(changes, { ...plan, since: '2025-01-01' }, intent)).toEqual([]);
  });
});

describe('a prompt', () => {
  const file = (path, text) =>
    `diff --git a/${path} b/${path}\n+++ b/${path}\n@@ -1 +1 @@\n${text.replace(/^/gm, '+')}\n`;
  const diff =
    file(
      'till.py',
      'def refund(\n    sale: Sale,\n    strict: bool = False,\n) -> int:\n    paid_sum = total(sale.items, rounding=UP)\n    raise Refused(f"No refund for {sale.id} after closing time")',
    ) +
    file(
      'test_till.py',
      'def test_no_refund_at_night(paid_sum):\n    assert error(refund) == "No refund for 7 after closing time"',
    );
  const task = { testFiles: ['test_till.py'], check: { newNames: ['mayRefund'] } };

  test('finds the names, signatures, texts and cases that the tests need', () => {
    expect(sharedNames(task, diff).filter((name) => /refund|paid/.test(name))).toEqual(['refund']);
    const lines = ['def refund(', 'sale: Sale,', ') -> int:', 'return 1'];
    expect(declarationOf('refund', new Map([['till.py', lines]]))).toBe(
      '`def refund(sale: Sale) -> int`, in till.py',
    );
    expect(sharedTexts(task, diff)[0].shown).toBe('No refund for {sale.id} after closing time');
    expect(testTitles(task, diff)).toEqual(['no refund at night']);
  });

  test('is an instruction, whose time follows the limit', () => {
    const needs = { names: [{ name: 'refund' }], texts: [], cases: ['no refund at night'] };
    const prompt = instructionFor('Allow refunds', needs, 1800);
    expect(prompt).toMatch(/Allow refunds[^]*- no refund at night[^]*`refund`[^]*Hidden tests.*30 minutes/);
    expect(withTimeLimit(prompt, 90)).toMatch(/You have 90 seconds\.$/);
    expect(requestIn(prompt)).toBe('Allow refunds');
  });

  test.each([
    ['Fix the bug in the code', ['thin']],
    ['Refuse refunds at night', []],
    ['Sum with `total(sale.items, rounding=UP)` first', ['givesAway']],
  ])('"%s" is flagged as %j', (request, flags) => {
    const prompt = instructionFor(request, { names: [{ name: 'mayRefund' }], texts: [], cases: [] }, 60);
    expect(promptWarnings({ ...task, prompt }, diff).map(({ reason }) => reason)).toEqual(flags);
  });

  test('is flagged for an instruction file that has come to describe the fix', () => {
    const line = 'Ask mayRefund before paying.';
    expect(tellingIn(`Be kind.\n${line}`, 'Be kind.', task, diff)).toBe(line);
    expect(tellingIn(`Be kind.\n${line}`, line, task, diff)).toBeUndefined();
    expect(['api/AGENTS.md', '.claude/CLAUDE.md', 'docs/agents.md'].map(scopeOf)).toEqual([
      'api/',
      '',
      undefined,
    ]);
  });
});
