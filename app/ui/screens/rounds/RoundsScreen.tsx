import { useMemo } from 'react';
import { formatDay, messageOf, plural } from '../../../core/base';
import { roundBlocks } from '../../../report/brief/record-section';
import { openRound } from '../../../report/file/report';
import type { Round } from '../../../report/model/round';
import { Brief } from '../../brief/Brief';
import { Button } from '../../components/Button';
import { Headline } from '../../components/layout';
import { Mark } from '../../components/Mark';
import { useSharing } from '../../store/sharing';
import { store, useStore } from '../../store/store';
import { BlockCard, Paper } from '../shared/BlockCard';
import { ExportMenu } from '../shared/ExportMenu';

const SinceButton = ({ round }: { round: number }) => (
  <Button onClick={() => store().show({ name: 'since', round })}>What has changed since?</Button>
);

function OneRound({ round, at }: { round: Round; at: number }) {
  const { appendix } = useSharing();
  const saved = useMemo(() => {
    try {
      return openRound(store().report, round);
    } catch (error) {
      return messageOf(error);
    }
  }, [round]);
  if (typeof saved === 'string') return <Mark kind="fail">{saved}</Mark>;
  return (
    <div className="screen report">
      <header className="toolbar">
        <p className="muted grow">
          Round {at + 1}, as it stood on {formatDay(saved.savedOn)}
        </p>
        <Button onClick={() => store().show({ name: 'rounds' })}>All rounds</Button>
        <SinceButton round={at} />
        <ExportMenu />
      </header>
      <Paper>{(width) => <Brief saved={saved} width={width} appendix={appendix} inTurn />}</Paper>
    </div>
  );
}

export function RoundsScreen({ round }: { round?: number }) {
  const rounds = useStore((state) => state.report.rounds);
  const chosen = round === undefined ? undefined : rounds[round];
  if (chosen && round !== undefined) return <OneRound round={chosen} at={round} />;
  return (
    <div className="screen">
      <Headline
        title={
          rounds.length > 0
            ? `${plural(rounds.length, 'round is', 'rounds are')} closed`
            : 'No round is closed yet'
        }
      >
        Recording a decision closes a round, which this report then keeps as it stood. The other screens show
        the next round.
      </Headline>
      {rounds
        .map((each, at) => (
          <BlockCard key={at} {...roundBlocks(each, at)}>
            {each.file === null ? (
              <p className="muted">This copy holds only its record.</p>
            ) : (
              <>
                <SinceButton round={at} />
                <Button onClick={() => store().show({ name: 'rounds', round: at })}>Open its memo</Button>
              </>
            )}
          </BlockCard>
        ))
        .reverse()}
    </div>
  );
}
