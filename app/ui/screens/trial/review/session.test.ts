import { expect, test } from 'vitest';
import { startSession } from './session';

/** Each task is its patches' judgements so far. */
function begin(...tasks) {
  const saved = new Map();
  let seconds = 0;
  const session = startSession(
    tasks.map((marks, at) => ({
      place: 10 + at,
      patches: marks.map((accepted) => ({ accepted, seconds: 0, files: [] })),
    })),
    ({ task, patch, ...mark }) => saved.set(`${task}.${patch}`, mark),
    () => 1000 * seconds,
  );
  const place = () => [session.getState().task, session.getState().patch];
  return { ...session.getState(), saved, place, wait: (more) => (seconds += more) };
}

test('a judgement is saved at once with its time, and the next open patch follows', () => {
  const review = begin([null, null], [null]);
  review.wait(5);
  review.step(1);
  review.wait(30);
  review.judge(false);
  expect(review.saved.get('10.1')).toEqual({ accepted: false, seconds: 30 });
  expect(review.place()).toEqual([0, 0]);
  review.wait(7);
  review.judge(true);
  expect(review.saved.get('10.0')).toEqual({ accepted: true, seconds: 12 });
  expect(review.place()).toEqual([1, 0]);
});

test('time away, idle time past two minutes, and time after the last judgement are not counted', () => {
  const review = begin([null]);
  review.wait(10);
  review.rest();
  review.wait(50);
  review.stir();
  for (let tick = 0; tick < 360; tick++) {
    review.wait(10);
    review.saveTime();
  }
  review.stir();
  review.wait(5);
  review.judge(true);
  review.wait(60);
  review.stop();
  review.undo();
  review.wait(9);
  review.rest();
  expect(review.saved.get('10.0')).toEqual({ accepted: true, seconds: 10 + 120 + 5 });
});

test('it resumes at the first open patch, and undo reaches back past the restart', () => {
  const review = begin([true, false], [null]);
  expect(review.place()).toEqual([1, 0]);
  review.go(0, 0);
  review.judge(false);
  review.undo();
  expect(review.saved.get('10.0').accepted).toBe(true);
  review.undo();
  expect(review.saved.get('10.1').accepted).toBeNull();
  expect(review.place()).toEqual([0, 1]);
});
