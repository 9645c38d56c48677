import { useMemo, useState } from 'react';
import { capitalise } from '../../../core/base';
import { type Block, blocks, list } from '../../../report/brief/blocks';
import {
  boardVersusTrialBlocks,
  byRepositoryBlocks,
  candidateBlocks,
  reviewBlocks,
  verdictBlocks,
  versionBlocks,
} from '../../../report/brief/trial-blocks';
import { type Counted, countedAttempts } from '../../../trial/results/attempts';
import { decidingAttempts } from '../../../trial/results/judge';
import { sealOf } from '../../../trial/results/ledger';
import { stopLines } from '../../../trial/words/race';
import { Headline } from '../../components/layout';
import { useSnapshot } from '../../store/store';
import { BlockCard } from '../shared/BlockCard';
import { SealMark } from '../shared/SealMark';
import { Threshold } from '../shared/Threshold';
import { AttemptGrid, Ledger } from './Attempts';
import { RaceOutcome } from './race/RaceOutcome';
import { Reclassify } from './Reclassify';
import { AddResults } from './ResultsTools';
import { ReviewCard } from './review/ReviewCard';
import { RunFiles } from './RunFiles';

/** Blocks under their own heading, or nothing where there are none. */
function HeadedCard({ blocks: [first, ...rest] }: { blocks: Block[] }) {
  return first?.type === 'heading' && <BlockCard title={first.text} blocks={rest} />;
}

export function ResultsView() {
  const { report, results } = useSnapshot();
  const { trial } = report;
  const judged = results.trial;
  const attempts = useMemo(() => decidingAttempts(trial, countedAttempts(trial)), [trial]);
  const [chosen, choose] = useState<Counted[] | null>(null);
  const [isOpen, setOpen] = useState(false);
  if (!judged) {
    return (
      <Headline title="No results yet">
        {trial.plan?.running
          ? 'They appear here as the trial runs. You can also add a runs folder, or another harness’s results.'
          : 'Add or drop the filled results sheet, SWE-bench harness reports, Harbor job folders, Inspect logs or promptfoo output.'}
        {!trial.lock && ' Without a locked plan they are judged too, as exploratory.'}
      </Headline>
    );
  }
  const { race, detail, versusBoards: reality } = judged;
  const names = judged.candidates.map(({ name }) => name);
  const inDetail = (
    <>
      <BlockCard
        title={trial.plan && !race ? 'Each candidate, on the held-out tasks' : 'Each candidate'}
        blocks={blocks(
          ...candidateBlocks(judged),
          race ? list(stopLines(race)) : null,
          ...versionBlocks(detail),
        )}
      />
      {(!race || judged.review) && <ReviewCard judged={judged} />}
      <HeadedCard blocks={byRepositoryBlocks(detail)} />
      <HeadedCard blocks={reviewBlocks(detail)} />
      <HeadedCard blocks={boardVersusTrialBlocks(judged, reality)} />
      <RunFiles trial={trial} candidates={names}>
        <Threshold name="mostUngraded" />
        <Threshold name="fewestTrialTasks" />
        {race && (
          <div className="buttons">
            <AddResults />
          </div>
        )}
      </RunFiles>
      <Ledger attempts={attempts} onChoose={choose} />
      <AttemptGrid attempts={attempts} candidates={names} onChoose={choose} />
    </>
  );
  return (
    <>
      {race ? (
        <>
          <RaceOutcome race={race} judged={judged} />
          <details className="race-detail" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
            <summary>Attempts, failures and files</summary>
            {isOpen && <div className="stack">{inDetail}</div>}
          </details>
        </>
      ) : (
        <>
          <Headline live title={judged.headline} />
          <SealMark sealed={sealOf(attempts)} />
          <BlockCard title={capitalise(judged.grade)} blocks={verdictBlocks(judged, detail)} />
          {inDetail}
        </>
      )}
      {chosen && <Reclassify attempts={chosen} onClose={() => choose(null)} />}
    </>
  );
}
