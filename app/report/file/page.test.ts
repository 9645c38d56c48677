import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sampleReport, savedOf } from '../../../testing/reports';
import { packReport, unpackReport } from './pack';
import { embedReport, readReportFile, writeReportFile } from './report';
import { hashesOf } from './report-hashes';

const saved = savedOf(await sampleReport());
const check = (text) => readReportFile('a.html', text);
const frozen = (name) => readFileSync(`fixtures/frozen/release-1/${name}`, 'utf8');

const SHOWN =
  '<title>Shop</title><main><p title="Up to 78.0%">Alder 2 &amp; co\nscore <b>74.4%</b></p><svg><text>70.6%</text></svg></main>';
const page = `<!doctype html>\n${SHOWN}\n${embedReport(saved, SHOWN)}\n`;

test.each([
  ['a figure', (text) => text.replace('74.4%', '94.4%')],
  ['a chart’s label', (text) => text.replace('70.6%', '70.7%')],
  ['what a pointer shows', (text) => text.replace('78.0%', '98.0%')],
  ['a name', (text) => text.replace('Alder 2', 'Elm 3')],
  ['a paragraph at the end', (text) => `${text}<p>Buy it.</p>`],
  ['a figure, and the text’s hash', (text) => text.replace('74.4%', '94.4%').replace(/"page":/, '"gone":')],
])('a page is edited after a change to %s', (_, edit) => {
  expect(check(edit(page)).integrity).toMatchObject({
    status: 'edited',
    differences: [expect.stringContaining('visible text')],
  });
});

test.each([
  ['nothing changed', (text) => text],
  ['Windows line endings', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['old Mac line endings', (text) => text.replaceAll('\n', '\r')],
  [
    'a browser’s own spelling',
    (text) => text.replace('&amp;', '&#38;').replace('<main>', '<!-- saved --> <main>'),
  ],
])('a page is intact with %s', (_, resave) => {
  expect(check(resave(page))).toMatchObject({ integrity: { status: 'intact' }, pageText: 'hashed' });
});

test('a page of version 1 has its report checked, and says that its text was not', () => {
  expect(check(frozen('page.html'))).toMatchObject({
    integrity: { status: 'intact' },
    pageText: 'unchecked',
  });
  expect(check(frozen('page.html').replace(/("title": ?")/, '$1A')).integrity.status).toBe('edited');
});

function rehashed(text, edit) {
  const { hashes: _, ...content } = structuredClone(unpackReport('a', JSON.parse(text)));
  edit(content.results);
  return check(JSON.stringify({ ...packReport(content), hashes: hashesOf(content) })).integrity;
}

test('a changed or deleted result is edited under fresh hashes', () => {
  const text = writeReportFile(savedOf(check(frozen('prices.carryover')).report));
  expect(rehashed(text, () => null).status).toBe('intact');
  const edits = [
    ({ costs }) => (costs[0].cheapestTied = 'Elm 3'),
    ({ costs }) => (costs[0].bills[0].name = 'Elm 3'),
    ({ comparison }) => (comparison.models[0].model = 'Elm 9'),
    ({ costs }) => delete costs[0].cheapestTied,
    ({ boards }) => delete boards[0].rows[0].band,
    ({ boards }) => delete boards[0].verdict,
    (results) => delete results.costs,
  ];
  expect(edits.map((edit) => rehashed(text, edit).status)).toEqual(edits.map(() => 'edited'));
});

test('deleted findings, and a deleted trial, are edited too', () => {
  const findings = ({ boards }) => delete boards[0].questions[0].checks[0].findings;
  expect(rehashed(writeReportFile(saved), findings).status).toBe('edited');
  expect(
    rehashed(
      writeReportFile(savedOf(check(frozen('trial.carryover')).report)),
      (results) => delete results.trial,
    ).status,
  ).toBe('edited');
});
