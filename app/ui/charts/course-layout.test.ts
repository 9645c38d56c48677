import { expect, test } from 'vitest';
import { judgedRace } from '../../../testing/races';
import { seededUniform } from '../../core/stats';
import { raceAnswer } from '../../core/words/race';
import { courseChart } from '../../report/brief/trial-race-charts';
import { COURSE, layOutCourse } from './course-layout';

const meet = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.01 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.01;

test('every option is named inside the chart, and no name covers another', () => {
  const random = seededUniform(1);
  const upTo = (most) => 1 + Math.floor(random() * most);
  for (let round = 0; round < 40; round++) {
    const names = Array.from({ length: 1 + upTo(5) }, (_, at) => `${'Model name '.repeat(upTo(6))}${at}`);
    const made = 10 + upTo(150);
    const passed = names.map(() => {
      const rate = random() < 0.5 ? 1 : random();
      return Array.from({ length: made }, () => Number(random() < rate)).join('');
    });
    const { race } = judgedRace({ F: 50, costs: names.map(() => upTo(4)), passed }, { names });
    for (const width of [340, 600, 900]) {
      const boxes = layOutCourse(courseChart(race, raceAnswer(race)), width).lines.map(
        ({ label }) => label.box,
      );
      expect(boxes).toHaveLength(names.length);
      expect(
        boxes.filter((box) => box.top < 0 || box.bottom > COURSE.height || box.right > width + 0.01),
      ).toEqual([]);
      expect(boxes.filter((box, at) => boxes.slice(0, at).some((other) => meet(box, other)))).toEqual([]);
    }
  }
});
