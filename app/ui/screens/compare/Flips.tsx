import { useMemo, useState } from 'react';
import { formatCount } from '../../../core/base';
import { flipsByModel } from '../../../core/method/compare/flips';
import { displayName } from '../../../core/names';
import type { WordedBoardComparison } from '../../../core/words/worded-board';
import type { Block } from '../../../report/brief/blocks';
import { flipBlocks, flipsOfModel } from '../../../report/brief/compare-section';
import { LinkButton } from '../../components/Button';
import { SelectField } from '../../components/fields';
import { BlockCard } from '../shared/BlockCard';

const FIRST_MODELS = 8;

export function Flips({ comparison, isNamed }: { comparison: WordedBoardComparison; isNamed: boolean }) {
  const [showsAll, showAll] = useState(false);
  const [chosen, choose] = useState<string | null>(null);
  const models = useMemo(() => flipsByModel(comparison.flips).map(({ model }) => model), [comparison]);
  const summary = flipBlocks(comparison, showsAll ? Infinity : FIRST_MODELS);
  const isGrouped = summary.some(({ type }) => type === 'table');
  const model = isGrouped && chosen !== null && models.includes(chosen) ? chosen : null;
  const blocks: Block[] = model === null ? summary : [flipsOfModel(comparison, model)];
  return (
    <BlockCard title={isNamed ? 'Flips among your options' : 'Flips'} blocks={blocks}>
      {isGrouped && model === null && models.length > FIRST_MODELS && (
        <LinkButton onClick={() => showAll(!showsAll)}>
          Show {showsAll ? 'fewer' : `all ${formatCount(models.length)}`}
        </LinkButton>
      )}
      {isGrouped && (
        <SelectField
          layout="inline"
          label="Of"
          none="Every model"
          options={models.map((each) => [each, displayName(each)] as const)}
          value={model}
          onChange={choose}
        />
      )}
    </BlockCard>
  );
}
