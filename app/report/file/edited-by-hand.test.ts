import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { runningPlan } from '../../../testing/trials';
import { shapeOf } from '../../core/profile';
import { decodeBytes } from '../../core/tables';
import { isUneditedDraft, readDraftFile, readPlanFile, writeDraftFile, writePlanFile } from './plan';
import { readProfileFile } from './profile';

const locked = runningPlan(['shop']);
const draft = writeDraftFile(locked.plan);
const profile = readFileSync('fixtures/frozen/profile-v1.json', 'utf8');
const read = (text) => readDraftFile('d.json', text);
const edited = (edit, text = draft) => {
  const data = JSON.parse(text);
  edit(data);
  return JSON.stringify(data, null, 2);
};

test.each([
  ['windows-1252', false],
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16be', true],
  ['utf-16le', false],
])('a draft saved as %s (marked: %s) keeps its prompts', async (encoding, addBOM) => {
  const prompt = 'Café’s “menu” costs €5 – fix it';
  const text = edited(({ plan }) => (plan.tasks[0].details.prompt = prompt)).replaceAll('\n', '\r\n');
  expect(read(await decodeBytes(iconv.encode(text, encoding, { addBOM }))).tasks[0].details.prompt).toBe(
    prompt,
  );
});

describe('a key that is not known', () => {
  test.each([
    ['"wrapper"', '"Wrapper"', /plan\.running\.Wrapper: .*"wrapper"/],
    ['"timeLimit"', '"timelimit"', /plan\.running\.timelimit: .*"timeLimit"/],
    ['"prompt"', '"promt"', /plan\.tasks\[0\]\.details\.promt: .*"prompt"/],
    ['"effort"', '"efort"', /plan\.running\.agents\[0\]\.efort: .*"effort"/],
    ['"turned"', '"truned"', /check\.tests\.truned: .*"turned"/],
    ['"plan"', '"plans"', /d\.json, plans: .*"plan"/],
  ])('%s as %s is named, with the right one', (right, wrong, message) => {
    expect(() => read(draft.replace(right, wrong))).toThrow(message);
  });

  test('is refused beside the right one, in a locked plan, and in a profile', () => {
    expect(() => read(edited(({ plan }) => (plan.running.allow_hosts = ['a'])))).toThrow('"allowHosts"');
    const plan = edited(({ plan }) => (plan.margins = 5), writePlanFile(locked));
    expect(() => readPlanFile('p.json', plan)).toThrow(/plan\.margins: .*"margin"/);
    expect(() => readProfileFile('w.json', profile.replace('"mostLines"', '"maxLines"'))).toThrow(
      /intent\.maxLines: .*"mostLines"/,
    );
  });

  test('is told where it belongs, or else what belongs there', () => {
    expect(() => read(edited(({ plan }) => (plan.wrapper = 'docker')))).toThrow('Move it into "running"');
    expect(() => read(edited(({ plan }) => (plan.running.commands[0].xyz = 1)))).toThrow(
      'The keys here are "repository", "setup", "grading"',
    );
  });

  test('given twice is refused, since one would be lost', () => {
    expect(() => read('{"format":"carryover-plan",\n "lock":null,\n "lock":null}')).toThrow(
      'd.json, line 3, column 2: The key "lock" is given twice',
    );
  });
});

test.each([
  ['{"format": "carryover-plan",\n  "lock": null,\n}', 'line 2, column 15', 'comma'],
  ['{"format": "carryover-plan",\r\n  "a": [1,\r\n]}', 'line 2, column 10', 'comma'],
  ['{"format": "carryover-plan"\n  "lock": null}', 'line 2, column 3', 'comma is missing'],
  ['{"format": "carryover-plan",\n  // why\n  "lock": null}', 'line 2, column 3', 'comment'],
  ['{"format": "carryover-plan",\n  "a": "C:\\work"}', 'line 2, column 8', 'backslash'],
  ['{"format": "carryover-plan",\n  "a": “b”}', 'line 2, column 8', 'straight double quotes'],
])('broken JSON is named by line and column (%#)', (text, place, cause) => {
  expect(() => read(text)).toThrow(new RegExp(`d\\.json, ${place}: .*${cause}`));
  expect(() => read(text)).not.toThrow('cut short');
});

describe('the grading command', () => {
  test('is written once', () => {
    const text = writeDraftFile({ ...locked.plan, grading: 'hush-grader {tests}' });
    expect(text.match(/"grading"/g)).toHaveLength(1);
  });

  test('is never kept where it would be ignored', () => {
    expect(() => read(edited(({ plan }) => (plan.grading = 'make other')))).toThrow(
      /d\.json, plan\.grading: .*plan\.running\.commands/,
    );
    expect(read(edited(({ plan }) => (plan.grading = 'hush-grader {tests}'))).grading).toBe('');
  });
});

test('a draft knows whether it was edited, however it is laid out', () => {
  const texts = [
    draft,
    JSON.stringify(JSON.parse(draft)),
    edited(({ plan }) => (plan.margin = 5)),
    `${draft},`,
  ];
  expect(texts.map(isUneditedDraft)).toEqual([true, true, false, false]);
});

test('a language typed into a profile is known in any case and spacing', () => {
  const text = edited((data) => {
    data.corrections.languages = { 'Python ': 3, ' go': 1 };
  }, profile);
  expect(shapeOf(readProfileFile('w.json', text)).languages).toEqual({ Python: 0.75, Go: 0.25 });
  const scanned = profile.replace(/"Python"/g, '"Python "');
  expect(readProfileFile('w.json', scanned)).toEqual(readProfileFile('w.json', profile));
});
