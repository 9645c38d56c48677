// Do closed rounds cost little more than what changed in them?
import { savedOf } from '../../testing/reports';
import { afterRounds } from '../../testing/rounds';
import { exampleReport } from '../../app/report/edits/example';
import { writeReportFile } from '../../app/report/file/report';
import { type Figure, ratio } from './measure';

const kilobytesAfter = (rounds: number) =>
  Buffer.byteLength(writeReportFile(savedOf(afterRounds(exampleReport('2026-12-01'), rounds)))) / 1000;

export default function measure(): Figure[] {
  return [
    ratio(
      'File size for 24 rounds on the same boards, against 1',
      [kilobytesAfter(24), kilobytesAfter(1)],
      3,
      'kB',
    ),
  ];
}
