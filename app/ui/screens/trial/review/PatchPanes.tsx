import type { Ref } from 'react';
import type { Mark as PatchMark } from '../../../../trial/review/record';
import type { BlindTask } from '../../../../trial/review/view';
import { useHasPainted } from '../../../components/after-paint';
import { Mark } from '../../../components/Mark';
import { DiffFiles } from '../../../diff/DiffFiles';

const Verdict = ({ accepted }: PatchMark) =>
  accepted !== null && <Mark kind={accepted ? 'pass' : 'fail'}>{accepted ? 'Accepted' : 'Rejected'}</Mark>;

interface Props {
  ref: Ref<HTMLDivElement>;
  patches: BlindTask['patches'];
  marks: PatchMark[];
  chosen: number | null;
  onChoose: (patch: number) => void;
}

/** One task's patches, side by side. Those far from the chosen one are out of view, and are drawn a moment later. */
export function PatchPanes({ ref, patches, marks, chosen, onChoose }: Props) {
  const hasPainted = useHasPainted();
  return (
    <div ref={ref} className="review-patches sideways">
      {patches.map(({ files }, at) => (
        <section
          key={at}
          className={at === chosen ? 'review-pane chosen' : 'review-pane'}
          aria-label={`Patch ${at + 1}`}
          onFocus={() => onChoose(at)}
          onClick={() => onChoose(at)}
          // The time must go to the patch that is being read.
          onWheel={({ deltaX, deltaY }) => Math.abs(deltaY) > Math.abs(deltaX) && onChoose(at)}
        >
          <h2>
            Patch {at + 1} {marks[at] && <Verdict {...marks[at]} />}
          </h2>
          <div className="diff" tabIndex={0} role="group" aria-label={`The changes of patch ${at + 1}`}>
            {(hasPainted || Math.abs(at - (chosen ?? 0)) <= 1) && <DiffFiles files={files} />}
          </div>
        </section>
      ))}
    </div>
  );
}
