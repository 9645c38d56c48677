import { describe, expect, it } from 'vitest';
import { sampleReport, savedOf } from '../../../testing/reports';
import { newReport } from '../model/report';
import { fitWords, slideWords } from './slide-type';
import { slidesOf } from './slides';

const titlesOf = (report) => slidesOf(savedOf(report)).map(({ title }) => title.paragraphs[0].text);

describe('the talk', () => {
  it('leaves out every slide that has nothing to show', () => {
    expect(titlesOf(newReport('2026-01-01'))).toHaveLength(1);
  });

  it('has the decision record only once there is one', async () => {
    const report = await sampleReport();
    expect(titlesOf(report)).toContain('What was decided');
    const undecided = titlesOf({ ...report, decision: '', notes: '' });
    expect(undecided).not.toContain('What was decided');
    expect(undecided.at(-1)).toBe('Our work');
  });
});

describe('words in a box', () => {
  it('shrink before they are shortened', () => {
    const [{ text, size }] = fitWords([slideWords('Alder 2', { size: 40 })], 100, 30);
    expect(text).toBe('Alder 2');
    expect(size).toBeLessThanOrEqual(25);
  });

  it('stop at 18 pt, and then keep both ends of a name', () => {
    const [{ text, size }] = fitWords([slideWords(`Alder-${'x'.repeat(200)}-mini`, { size: 40 })], 220, 22);
    expect(size).toBe(18);
    expect(text).toMatch(/^Alder-x*…x*-mini$/);
  });

  it('lose the characters that a PowerPoint file may not hold', () => {
    expect(slideWords('a\u0000b\n\u001bc').text).toBe('a b c');
  });
});
