import { useState } from 'react';
import { isPriced } from '../../../core/method/cost/cost';
import { priceFactorsOf } from '../../../core/method/rule/context';
import { displayName } from '../../../core/names';
import type { WordedBoard } from '../../../core/words/worded-board';
import { setPriceFactor } from '../../../report/edits/money';
import { LinkButton } from '../../components/Button';
import { NumberField, SelectField } from '../../components/fields';
import { Card } from '../../components/layout';
import { store, useStore } from '../../store/store';

const LEAST_FACTOR = 0.01;
const MOST_FACTOR = 100;

/** Scales a model's published costs, for boards whose tokens cannot be priced. */
export function PriceChanges({ board }: { board: WordedBoard }) {
  const changes = priceFactorsOf(useStore((state) => state.report));
  const models = [...new Set(board.rows.filter(isPriced).map(({ model }) => model))];
  const [chosen, choose] = useState<string | null>(null);
  const model = models.find((each) => each === chosen) ?? models[0];
  if (model === undefined && changes.length === 0) return null;
  return (
    <Card title="A price has changed">
      <p className="muted">
        Scale a model’s published costs on every board: 0.8 is a cut of 20%. Costs that you typed, measured in
        a trial or worked out from tokens stay as they are.
      </p>
      {model !== undefined && (
        <div className="buttons">
          <SelectField
            layout="inline"
            label="Model"
            options={models.map((each) => [each, displayName(each)] as const)}
            value={model}
            onChange={choose}
          />
          <NumberField
            key={model}
            layout="inline"
            label="Multiply its cost by"
            placeholder="1"
            min={LEAST_FACTOR}
            max={MOST_FACTOR}
            value={changes.find((change) => change.model === model)?.factor ?? null}
            onChange={(factor) => store().edit(setPriceFactor, model, factor)}
          />
        </div>
      )}
      {changes.map((change) => (
        <p key={change.model}>
          {displayName(change.model)} ×{change.factor}{' '}
          <LinkButton
            aria-label={`Remove the price change for ${displayName(change.model)}`}
            onClick={() => store().edit(setPriceFactor, change.model, null)}
          >
            Remove
          </LinkButton>
        </p>
      ))}
    </Card>
  );
}
