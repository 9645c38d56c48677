import { useMemo, useState } from 'react';
import { capitalise } from '../../../core/base';
import type { Block } from '../../../report/brief/blocks';
import {
  boardVersusTrialBlocks,
  byRepositoryBlocks,
  candidateBlocks,
  reviewBlocks,
  verdictBlocks,
  versionBlocks,
} from '../../../report/brief/trial-blocks';
import { allSealed } from '../../../trial/attempts/run-status';
import { type Counted, countedAttempts } from '../../../trial/results/attempts';
import { decidingAttempts } from '../../../trial/results/judge';
import { Headline } from '../../components/layout';
import { useSnapshot } from '../../store/store';
import { BlockCard } from '../shared/BlockCard';
import { SealMark } from '../shared/SealMark';
import { Threshold } from '../shared/Threshold';
import { AttemptGrid, Ledger } from './Attempts';
import { Reclassify } from './Reclassify';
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
  const { detail, versusBoards: reality } = judged;
  const graded = attempts.filter(({ outcome }) => outcome !== 'fault' && outcome !== 'not-run');
  return (
    <>
      <Headline live title={judged.headline} />
      <SealMark sealed={allSealed(graded.map(({ sealed }) => sealed))} />
      <BlockCard title={capitalise(judged.grade)} blocks={verdictBlocks(judged, detail)} />
      <BlockCard
        title={trial.plan ? 'Each candidate, on the held-out tasks' : 'Each candidate'}
        blocks={[...candidateBlocks(judged), ...versionBlocks(detail)]}
      />
      <ReviewCard judged={judged} />
      <HeadedCard blocks={byRepositoryBlocks(detail)} />
      <HeadedCard blocks={reviewBlocks(detail)} />
      <HeadedCard blocks={boardVersusTrialBlocks(judged, reality)} />
      <RunFiles trial={trial} candidates={judged.candidates.map(({ name }) => name)}>
        <Threshold name="mostUngraded" />
        <Threshold name="fewestTrialTasks" />
      </RunFiles>
      <Ledger attempts={attempts} onChoose={choose} />
      <AttemptGrid
        attempts={attempts}
        candidates={judged.candidates.map(({ name }) => name)}
        onChoose={choose}
      />
      {chosen && <Reclassify attempts={chosen} onClose={() => choose(null)} />}
    </>
  );
}
