import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readDraftFile, readPlanFile, writeDraftFile, writePlanFile } from './plan';

const text = readFileSync('fixtures/frozen/plan-v1.json', 'utf8');
const read = (given = text) => readPlanFile('plan.json', given);
const edited = (edit) => {
  const data = JSON.parse(text);
  edit(data);
  return JSON.stringify(data);
};

describe('a plan file', () => {
  it('of version 1 still opens, with its hash', () => {
    expect(read().lock.hash).toBe('49d66b0e0aca64367a99a0e09ef0dc3918fb848aa7a059fe605edb5e7a83d50d');
    expect(read().plan).toMatchObject({ baseline: 'Alpha', challengers: ['Beta'], margin: 5, attempts: 2 });
    expect(JSON.parse(writePlanFile(read()))).toMatchObject({ ...JSON.parse(text), version: 3 });
  });

  it('survives Windows and reformatting', () => {
    expect(read(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(read());
    expect(
      read(edited((data) => (data.plan = Object.fromEntries(Object.entries(data.plan).reverse())))),
    ).toEqual(read());
  });

  it.each([
    ['the margin', ({ plan }) => (plan.margin = 0)],
    ['a dropped task', ({ plan }) => plan.tasks.pop()],
    ['a task’s part', ({ plan }) => (plan.tasks[1].part = 'held-out')],
    ['a task’s commit', ({ plan }) => (plan.tasks[0].details.base = 'abc')],
    ['the time', ({ lock }) => (lock.at = '2026-03-01T09:30:00.000Z')],
  ])('is refused after a change to %s', (_what, edit) => {
    expect(() => read(edited(edit))).toThrow('plan.json: The plan was changed after it was locked');
  });

  it.each([
    ['', 'The file is empty'],
    ['{"format":"carryover-profile","version":1}', 'not a Carryover trial plan'],
    [text.slice(0, 300), 'cut short'],
    [edited((data) => (data.version = 4)), 'A newer Carryover'],
    [edited(({ lock }) => (lock.version = 5)), 'a newer Carryover made this lock'],
    [edited(({ plan }) => (plan.attempts = 0)), 'plan.json, plan.attempts'],
  ])('says what is wrong with bad file %#', (given, message) => {
    expect(() => read(given)).toThrow(message);
  });

  it('keeps drafts and locked plans apart', () => {
    const draft = writeDraftFile(read().plan);
    expect(JSON.parse(draft)).toMatchObject({ format: 'carryover-plan', version: 3, lock: null });
    expect(readDraftFile('draft.json', draft)).toEqual(read().plan);
    expect(() => read(draft)).toThrow('Lock it');
    expect(() => readDraftFile('plan.json', text)).toThrow('already locked');
  });
});
