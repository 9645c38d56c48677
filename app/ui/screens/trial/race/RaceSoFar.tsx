import type { RaceResult } from '../../../../core/findings/race';
import { raceAnswer, type RaceSetting } from '../../../../core/words/race';
import { stopLines } from '../../../../trial/words/race';
import { Bullets, Card } from '../../../components/layout';
import { RaceCharts } from './RaceCharts';

/** The race as its runner has it, which may be ahead of the report. */
export function RaceSoFar({ race, setting }: { race: RaceResult; setting: RaceSetting }) {
  const stops = stopLines(race);
  return (
    <>
      <RaceCharts race={race} answer={raceAnswer(race, setting)} />
      {stops.length > 0 && (
        <Card title="Who has stopped, and why">
          <div aria-live="polite">
            <Bullets items={stops} />
          </div>
        </Card>
      )}
    </>
  );
}
