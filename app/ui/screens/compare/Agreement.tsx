import { useMemo, useRef, useState } from 'react';
import { type agreementBlocks, closestPair, scatterBlocks } from '../../../report/brief/agreement-blocks';
import { HeatControls } from '../../charts/HeatMapTable';
import { RenderIncrementally } from '../../components/RenderIncrementally';
import { BlockCard } from '../shared/BlockCard';

/** The heat map, and under it the scatter of the chosen cell. Two boards need no map. */
export function Agreement({ blocks, all }: Omit<ReturnType<typeof agreementBlocks>, 'title'>) {
  const [chosen, choose] = useState<string[]>([]);
  const scatter = useRef<HTMLDivElement>(null);
  const shown =
    all.find(({ a, b }) => a.id === chosen[0] && b.id === chosen[1]) ?? closestPair(all) ?? all[0];
  const controls = useMemo(
    () => ({
      chosen: shown ? [shown.a.id, shown.b.id] : [],
      onChoose: (boards: string[]) => {
        choose(boards);
        requestAnimationFrame(() => scatter.current?.scrollIntoView({ block: 'nearest' }));
      },
    }),
    [shown],
  );
  const points = useMemo(() => (shown ? scatterBlocks(shown) : []), [shown]);
  return (
    <RenderIncrementally>
      {all.length > 1 && (
        <HeatControls value={controls}>
          <BlockCard title="Each pair of boards" blocks={blocks}>
            <span className="muted">Choose a cell to see its scatter.</span>
          </BlockCard>
        </HeatControls>
      )}
      {shown && (
        <div ref={scatter}>
          <BlockCard title={`${shown.a.name} and ${shown.b.name}`} blocks={points} />
        </div>
      )}
    </RenderIncrementally>
  );
}
