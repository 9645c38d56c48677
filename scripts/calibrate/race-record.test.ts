import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hasSharedData, sharedJson, sharedPath } from '../../testing/shared-data';
import { measureRaceRecord, RACE_RECORD_FILE } from './race-record';

test.runIf(hasSharedData)(
  'replays of both rules agree with the reference, and with the record that the app quotes',
  async () => {
    const { record, lines, copies } = await measureRaceRecord(sharedPath(''), 2000, 1);
    const { replays } = sharedJson('reference-race.json');
    expect(lines.map(({ options, tasks }) => [options, tasks])).toEqual(
      replays.map(({ options, tasks }) => [options, tasks]),
    );
    for (const [at, line] of lines.entries())
      for (const rule of ['fixed', 'race']) {
        expect(Math.abs(line[rule].taken - replays[at][rule].captured)).toBeLessThan(0.05);
        expect(Math.abs(line[rule].spend / replays[at][rule].spend - 1)).toBeLessThan(0.05);
      }
    for (const { calledClear } of copies) expect(calledClear).toBeLessThan(0.04);
    expect(JSON.parse(readFileSync(RACE_RECORD_FILE, 'utf8'))).toEqual(record);
  },
);
