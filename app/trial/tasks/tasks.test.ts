import { describe, expect, test } from 'vitest';
import { holdsBy } from './holds';
import { requestFor } from './prompt';
import { promptWarnings } from './warnings';

describe('a task’s check', () => {
  const ended = (exitCode, tests?) => ({
    exitCode,
    timedOut: false,
    seconds: 1,
    log: '',
    tests: tests ? new Map(Object.entries(tests)) : null,
  });
  const check = (...gradings) => holdsBy(() => Promise.resolve(gradings.shift()), []);

  test.each([
    ['passesUnchanged', [ended(0)]],
    ['referenceFails', [ended(1), ended(1)]],
    ['flaky', [ended(1), ended(0), ended(1)]],
    ['outOfTime', [ended(1), { ...ended(null), timedOut: true }]],
  ])('drops it as %s', async (reason, gradings) => {
    expect(await check(...gradings)).toMatchObject({ finding: { reason } });
  });

  test('holds by the exit status, or by the tests that turn among other failures', async () => {
    expect(await check(ended(1), ended(0), ended(0))).toMatchObject({ tests: null });
    const after = ended(1, { new: 'passed', old: 'passed', broken: 'failed' });
    const before = ended(1, { new: 'failed', old: 'passed', broken: 'failed' });
    expect(await check(before, after, after)).toMatchObject({ tests: { turned: ['new'], kept: ['old'] } });
  });
});

describe('a prompt', () => {
  const diff = `diff --git a/src/tax.js b/src/tax.js
--- a/src/tax.js
+++ b/src/tax.js
@@ -1 +1,2 @@
 exports.price = 1;
+exports.withTax = (price) => Math.round(price * 1.2);
diff --git a/tax.test.js b/tax.test.js
--- a/tax.test.js
+++ b/tax.test.js
@@ -0,0 +1 @@
+assert.equal(withTax(10), 12);
`;
  const task = { repository: 'shop', testFiles: ['tax.test.js'] };

  test('keeps its paragraphs where lines end as on Windows, as those of a squash on GitHub may', () => {
    const title = 'Add tax to prices';
    const lines = [
      title,
      '',
      'Prices round',
      'to whole cents.',
      '',
      '* Fix typo',
      '',
      'It was in a comment.',
    ];
    expect(requestFor({ title, messages: [lines.join('\r\n')], people: [], diff })).toBe(
      'Add tax to prices\n\nPrices round\nto whole cents.',
    );
  });

  test('has no links, numbers, trailers or handles', () => {
    const title = 'Add tax to prices (#12)';
    const message = `${title}\n\nPrices round to whole cents. See https://example.com/pull/12\n\nFixes #9\n\nSigned-off-by: Test Author <author@example.com>`;
    expect(requestFor({ title, messages: [message], people: [], diff })).toBe(
      'Add tax to prices\n\nPrices round to whole cents.',
    );
  });

  test.each([
    ['Accept ed25519 keys', '+if (type === "ssh-ed25519")'],
    ['Change the colour from #333 to #000000', '-  color: #333;\n+  color: #000000;'],
    ['Default the endpoint to https://api.example.com/v2', "+url = 'https://api.example.com/v2'"],
    ['Credits must be refunded. Thanks to the cache, that is fast.', ''],
  ])('keeps "%s"', (title, code) => {
    expect(requestFor({ title, messages: [], people: [], diff: code })).toBe(title);
  });

  test('loses a credit, and a number that the code names only in a comment', () => {
    const title = 'Round prices (#333). Thanks to Ann for the report.';
    expect(requestFor({ title, messages: [], people: [], diff: '+// See #333' })).toBe('Round prices.');
  });

  test.each([
    ['Undo what an earlier commit did to the prices of all the goods.', ['hasGap']],
    ['Add tax', ['thin']],
    ['Please add this line to the file: exports.withTax = (price) => Math.round(price * 1.2)', ['givesAway']],
    ['Give every price a tax of one fifth, rounded to a whole number.', []],
  ])('"%s" is warned of as %j', (prompt, reasons) => {
    expect(promptWarnings({ ...task, prompt }, diff).map(({ reason }) => reason)).toEqual(reasons);
  });
});
