import { mergeBlocks } from '../../../../report/brief/review-blocks';
import type { TrialAnalysis } from '../../../../trial/findings/analysis';
import { reviewCard } from '../../../../trial/words/review';
import { Card } from '../../../components/layout';
import { reviewable } from '../../../store/review';
import { useStore } from '../../../store/store';
import { BlockCard } from '../../shared/BlockCard';
import { ReviewButton } from './ReviewButton';

/** Every option's figures from the review, or the offer of one. */
export function ReviewCard({ judged }: { judged: Pick<TrialAnalysis, 'review' | 'candidates'> }) {
  const hasPatches = useStore(({ report }) => reviewable(report.trial) !== undefined);
  const { title, sentence } = reviewCard(judged.review);
  if (judged.review)
    return (
      <BlockCard title={title} blocks={mergeBlocks(judged).slice(1)}>
        <ReviewButton />
      </BlockCard>
    );
  return (
    hasPatches && (
      <Card title={title} controls={<ReviewButton />}>
        <p className="muted">{sentence}</p>
      </Card>
    )
  );
}
