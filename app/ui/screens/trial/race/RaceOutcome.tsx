import type { RaceResult } from '../../../../core/findings/race';
import { raceAnswer, type RaceAnswer, type RaceSetting } from '../../../../core/words/race';
import { failureCostCard, type RaceCard, trustCard } from '../../../../core/words/race-cards';
import { todayOf } from '../../../../core/words/race-figures';
import { raceDoubts } from '../../../../report/brief/trial-race-blocks';
import type { Results } from '../../../../report/results/results';
import { raceSettingOf } from '../../../../trial/words/race';
import { reviewCard, reviewCaveat } from '../../../../trial/words/review';
import { Button } from '../../../components/Button';
import { Card } from '../../../components/layout';
import { Caution } from '../../../components/Mark';
import { store, useResults, useStore } from '../../../store/store';
import { RecordButton } from '../../shared/RecordButton';
import { RaceCharts } from './RaceCharts';

/** The Decision's banner has a look for each of these actions. */
const LOOKS: Record<RaceAnswer['kind'], string> = {
  clear: 'switch',
  leans: 'switch',
  keep: 'keep',
  level: 'keep',
  unfinished: 'trial',
  tooFewTasks: 'need-evidence',
  notValid: 'need-evidence',
};

const ToTheRun = ({ children }: { children: string }) => (
  <Button primary onClick={() => store().show({ name: 'trial', tab: 'run' })}>
    {children}
  </Button>
);

function NextStep({ answer: { kind, mayGoOn }, setting }: { answer: RaceAnswer; setting: RaceSetting }) {
  const isOpen = useResults().decision.race?.bearing === 'answers';
  if (setting.isRunning) return <ToTheRun>Watch the run</ToTheRun>;
  if (kind === 'unfinished') return <ToTheRun>Resume the race</ToTheRun>;
  if (kind === 'notValid') return <ToTheRun>See the attempts</ToTheRun>;
  const onward = (isPrimary: boolean) =>
    isOpen ? (
      <RecordButton isPrimary={isPrimary} />
    ) : (
      <Button primary={isPrimary} onClick={() => store().show({ name: 'decision' })}>
        Go to the Decision
      </Button>
    );
  if (!mayGoOn) return onward(true);
  return (
    <>
      <ToTheRun>Go on with more budget</ToTheRun>
      {onward(false)}
    </>
  );
}

const FigureCard = ({ title, figure, sentence }: RaceCard) => (
  <Card title={title}>
    <p className="race-figure">{figure}</p>
    <p className="muted">{sentence}</p>
  </Card>
);

/** A race's answer, its two charts, and how far the answer goes. */
export function RaceOutcome({ race, judged }: { race: RaceResult; judged: NonNullable<Results['trial']> }) {
  const isRunning = useStore(({ run, report }) => !!run && run.locked.lock.hash === report.trial.lock?.hash);
  const tasksAMonth = useResults().decision.race?.saving?.tasks;
  const setting = { ...raceSettingOf(judged), isRunning, tasksAMonth };
  const answer = raceAnswer(race, setting);
  const reviewed = reviewCaveat(judged.review, answer.winner, todayOf(race));
  const cautions = [...answer.caveats, ...raceDoubts(judged, judged.detail), ...(reviewed ? [reviewed] : [])];
  const look = setting.isExploratory && race.endedBy ? 'need-evidence' : LOOKS[answer.kind];
  return (
    <>
      <section
        className="card action"
        data-action={look}
        data-bet={answer.kind === 'leans'}
        aria-label="The answer"
      >
        <div className="stack" aria-live="polite">
          <p className="action-label">{answer.label}</p>
          <h1>{answer.headline}</h1>
          <p className="lede">{answer.lede}</p>
          {cautions.map((caution) => (
            <Caution key={caution}>{caution}</Caution>
          ))}
        </div>
        <div className="action-step">
          <NextStep answer={answer} setting={setting} />
        </div>
      </section>
      <RaceCharts race={race} answer={answer} />
      {race.endedBy && answer.kind !== 'notValid' && (
        <div className="cards race-cards">
          <FigureCard {...trustCard(race, setting)} />
          <FigureCard {...failureCostCard(race)} />
          <FigureCard {...reviewCard(judged.review, answer.winner)} />
        </div>
      )}
    </>
  );
}
